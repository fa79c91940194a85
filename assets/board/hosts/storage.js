// The storage that a browser gives. Any part may be full or forbidden, and the board must go on.

import { randomId } from "../core/bits.js";
import { Database } from "./database.js";

// "Forget my work" puts a new token under this key. A tab that started with another must not write.
const FORGOTTEN = "forgotten";

/** Small values as JSON, under one prefix of sessionStorage or localStorage. */
class Values {
  /**
   * @param {"sessionStorage" | "localStorage"} area @param {string} prefix
   * @param {() => boolean} isClosed
   */
  constructor(area, prefix, isClosed) {
    this.area = area;
    this.prefix = `${prefix}.`;
    this.isClosed = isClosed;
  }

  /** Null if there is none. @param {string} name @returns {any} */
  get(name) {
    return this.#use((store) => JSON.parse(store.getItem(this.prefix + name) ?? "null"));
  }

  /** @param {string} name @param {unknown} value @returns {boolean} whether it was stored */
  set(name, value) {
    if (this.isClosed()) return false;
    return this.#use((store) => store.setItem(this.prefix + name, JSON.stringify(value))) !== null;
  }

  /** @param {string} name */
  remove(name) {
    this.#use((store) => store.removeItem(this.prefix + name));
  }

  names() {
    const keys = this.#use(Object.keys)?.filter((key) => key.startsWith(this.prefix)) ?? [];
    return keys.map((key) => key.slice(this.prefix.length));
  }

  clear() {
    for (const name of this.names()) this.remove(name);
  }

  /** @template Result @param {(store: Storage) => Result} use @returns {Result | null} */
  #use(use) {
    try {
      return use(window[this.area]);
    } catch {
      return null;
    }
  }
}

export class BrowserStorage {
  /** Called in every open tab once the user's work is forgotten. */
  onforgotten = () => {};
  /** @type {string | null} */
  #token = null;
  #isForgetting = false;

  /** Boards with different names share nothing. */
  constructor(name = "wallbreak") {
    const isClosed = () => this.#isForgotten;
    /** This tab's values, which outlast a reload. */
    this.session = new Values("sessionStorage", name, isClosed);
    /** The values that all tabs share. */
    this.local = new Values("localStorage", name, isClosed);
    this.maps = new Database(name, "maps", isClosed);
    this.outputs = new Database(`${name}-check`, "outputs", isClosed);

    this.#token = this.local.get(FORGOTTEN);
    // A closed tab that is reopened gets its sessionStorage back.
    if (this.#token && this.#token !== this.session.get(FORGOTTEN)) {
      this.session.clear();
      this.session.set(FORGOTTEN, this.#token);
    }
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => !this.#isForgetting && this.#isForgotten && this.#endSession());
    }
  }

  get #isForgotten() {
    const token = this.local.get(FORGOTTEN);
    return token !== null && token !== this.#token;
  }

  /** Whether this tab's `session` is surely its own. A duplicated tab starts with a copy. */
  get isReloaded() {
    const [load] = performance.getEntriesByType("navigation");
    return /** @type {PerformanceNavigationTiming | undefined} */ (load)?.type === "reload";
  }

  /** Ask the browser not to evict what is stored. Plain HTTP has no way to ask. */
  async persist() {
    return (await navigator.storage?.persist().catch(() => false)) ?? false;
  }

  /** Delete everything, and stop every open tab from storing it again. Rejects if maps remain. */
  async forget() {
    this.#isForgetting = true;
    const clearDatabases = () => Promise.all([this.maps.clear(), this.outputs.clear()]);
    try {
      await clearDatabases(); // first, so that a failure leaves every tab working
      this.local.clear();
      this.local.set(FORGOTTEN, randomId());
      await clearDatabases(); // of what another tab saved meanwhile
    } finally {
      this.#isForgetting = false;
    }
    this.#endSession();
  }

  #endSession() {
    this.session.clear();
    this.onforgotten();
  }
}
