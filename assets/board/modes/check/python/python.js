// Python for the page: loaded when it is first wanted, and from another host only by consent.

import { fetchKit, fetchRuntime, RuntimeFailure } from "./runtime.js";
import { Sandbox } from "./sandbox.js";

/** The server has no copy, and the user has not yet agreed to the CDN, which is the message. */
export class ConsentNeeded extends Error {}

export class Python {
  mayUseCdn = false;
  /** @type {Promise<Sandbox> | null} */
  #loading = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Rejects with `ConsentNeeded` or `RuntimeFailure`, and may then be called again. */
  load() {
    this.#loading ??= this.#load().catch((error) => {
      this.#loading = null;
      throw error;
    });
    return this.#loading;
  }

  /** Get a head start. What goes wrong is told when a program is run. */
  warm() {
    this.load().catch(() => {});
  }

  async #load() {
    const kit = await fetchKit(new URL("runner/kit", this.board.api.base));
    if (!kit.local && !this.mayUseCdn) throw new ConsentNeeded(new URL(kit.cdn).host);
    const root = /** @type {Element} */ (this.board.dialog.element.parentElement);
    const sandbox = new Sandbox(kit, await fetchRuntime(kit), root);
    try {
      await sandbox.ready();
    } catch (error) {
      sandbox.close();
      throw error instanceof RuntimeFailure ? error : new RuntimeFailure(String(error));
    }
    return sandbox;
  }
}
