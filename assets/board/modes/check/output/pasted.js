// The output that the user has brought: typed, pasted, opened, linked, or kept from before a reload.

import { words } from "../../../core/words.js";
import { CallError } from "../../../sync/api.js";
import { SavedOutput } from "../saved.js";

/** @typedef {import("../saved.js").Submission} Submission */

export const LONGEST_IN_BOX = 50_000; // characters; a browser's text box is slow beyond
const MAX_MEGABYTES = 64;

export class PastedOutput {
  /** @type {Submission | null} */
  submission = null;
  /** Rises whenever the text box must be filled anew. */
  refills = 0;
  /** How many outputs are being read or stored. */
  waits = 0;
  #turn = 0; // of the latest output given, which alone may arrive

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.saved = new SavedOutput(board.storage);
    this.#receive(this.saved.load(), false);
  }

  /** @param {string} text as it stands in the box */
  type(text) {
    this.#turn++;
    this.#take(text ? this.#forBoard(new TextEncoder().encode(text), null) : null);
  }

  clear() {
    this.type("");
    this.refills++;
    this.board.actions.pin(null);
  }

  /** For the map that is on the board now. */
  checkAgain(anySize = false) {
    const { submission } = this;
    if (submission) this.#take({ ...this.#forBoard(submission.bytes, submission.name), anySize });
  }

  /** @param {Blob} file @param {string | null} name null for a paste */
  open(file, name) {
    /** @param {string} key */
    const refuse = (key) => {
      const values = { name, limit: MAX_MEGABYTES };
      this.board.state.notices.show("output", key, { values, tone: "error" });
      return null;
    };
    if (file.size > MAX_MEGABYTES << 20) return refuse("check.page.too_large");
    // The map of this moment, and a copy: the program's next run will overwrite the file.
    const given = this.#forBoard(
      new Uint8Array(),
      name ?? (file.size > LONGEST_IN_BOX ? "" : null),
    );
    const reading = file.arrayBuffer().then((data) => ({ ...given, bytes: new Uint8Array(data) }));
    this.#receive(reading.catch(() => refuse("check.page.unreadable")));
  }

  /** @param {string} value a link's `output` */
  follow(value) {
    const { api, state } = this.board;
    const given = this.#forBoard(new Uint8Array(), null);
    const reading = api.retry("linked_output", { value }).then(
      (bytes) => {
        const name = bytes.length > LONGEST_IN_BOX ? words.say("check.page.linked") : null;
        return { ...given, bytes: bytes.slice(), name };
      },
      (error) => {
        if (!(error instanceof CallError)) throw error;
        state.notices.showText("link", error.message, { tone: "error" });
        return null;
      },
    );
    this.#receive(reading);
  }

  /** @param {Bytes} bytes @param {string | null} name @returns {Submission} */
  #forBoard(bytes, name) {
    const { request, origin } = this.board.state.editor;
    const map = { ...request.map, marks: { ...request.map.marks } };
    return { bytes, name, incoming: { map, problem: request.problem, origin } };
  }

  /** @param {Promise<Submission | null>} reading */
  #receive(reading, saves = true) {
    const turn = ++this.#turn;
    const taking = reading.then((submission) => {
      if (!submission || turn !== this.#turn) return;
      this.#take(submission, saves);
      this.refills++;
    });
    this.#wait(taking);
  }

  /** @param {Submission | null} submission */
  async #take(submission, saves = true) {
    const { notices } = this.board.state;
    this.submission = submission;
    notices.dismiss("output");
    const isLost = saves && !(await this.#wait(this.saved.save(submission)));
    if (isLost && this.submission === submission) notices.show("output", "check.page.not_kept");
  }

  /** @template Value @param {Promise<Value>} work */
  async #wait(work) {
    this.waits++;
    try {
      return await work;
    } finally {
      this.waits--;
      this.board.changed();
    }
  }
}
