// Calls to the engine, and whether it is there. A slow call is told from a lost one by pinging.

import { words } from "../core/words.js";
import { readPacket, writePacket } from "./packet.js";

const PING_AFTER = 700; // milliseconds
const PING_PATIENCE = 2500;
const GRACE = 8000; // for a call that was out when a ping failed, and a second for each 50 KB
const PASSING = ["away", "busy"];

/** @typedef {keyof Protocol.Calls} CallName */
/**
 * A request's own bytes may also be a file.
 * @template {CallName} Name
 * @typedef {{ [Key in keyof Protocol.Calls[Name]["request"]]:
 *   Protocol.Calls[Name]["request"][Key] extends infer Value
 *     ? Value extends Uint8Array ? Value | Blob : Value : never }} RequestOf
 */

/** Its message is for the user, in their language. */
export class CallError extends Error {
  /** @param {Protocol.Failure["kind"] | "away" | "cancelled"} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }

  /** Whether the same call may well work in a moment. */
  get willPass() {
    return PASSING.includes(this.kind);
  }
}

export class Api {
  isAway = false;
  /** @type {Set<{ stop: AbortController, grace: number, timer?: ReturnType<typeof setTimeout> }>} */
  #calls = new Set();
  #isWatching = false;

  /** @param {URL} base where the routes are @param {() => void} changed */
  constructor(base, changed) {
    this.base = base;
    this.changed = changed;
  }

  /**
   * Rejects with a `CallError`. A call that a click `awaits` fails as soon as the server seems to
   * be away, so that it cannot take effect long after the click.
   * @template {CallName} Name
   * @param {Name} name @param {RequestOf<Name>} request
   * @param {{ signal?: AbortSignal, awaits?: boolean }} options
   * @returns {Promise<Protocol.Calls[Name]["reply"]>}
   */
  async call(name, request, { signal, awaits = false } = {}) {
    if (awaits && this.isAway) throw away();
    const body = writePacket({ lang: words.lang, ...request });
    const size = body instanceof Blob ? body.size : body.length;
    const call = { stop: new AbortController(), grace: awaits ? 0 : GRACE + size / 50 };
    const cancel = () => call.stop.abort();
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#calls.add(call);
    const watcher = setTimeout(() => this.#watch(), PING_AFTER);
    try {
      return await this.#post(name, body, call.stop.signal);
    } catch (error) {
      if (signal?.aborted) throw new CallError("cancelled", "");
      if (error instanceof CallError) throw error;
      this.#watch();
      throw away();
    } finally {
      clearTimeout(watcher);
      this.#calls.delete(call);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /**
   * The same, tried again for as long as the server is away or busy.
   * @template {CallName} Name
   * @param {Name} name @param {RequestOf<Name>} request @param {AbortSignal} [signal]
   * @returns {Promise<Protocol.Calls[Name]["reply"]>}
   */
  async retry(name, request, signal) {
    for (;;) {
      try {
        return await this.call(name, request, { signal });
      } catch (error) {
        if (!(error instanceof CallError && error.willPass)) throw error;
        await this.whenBack();
      }
    }
  }

  /** Resolves after a short rest, once the server answers. */
  async whenBack() {
    do await sleep(PING_AFTER / 2);
    while (this.isAway);
  }

  /**
   * A last word from a closing tab.
   * @template {CallName} Name @param {Name} name @param {RequestOf<Name>} request
   */
  sendOnLeaving(name, request) {
    this.#fetch(name, { body: writePacket(request), keepalive: true }).catch(() => {});
  }

  /** @param {string} name @param {RequestInit} options */
  #fetch(name, options) {
    const headers = { "Content-Type": "application/x-wallbreak" };
    return fetch(new URL(`api/${name}`, this.base), { method: "POST", headers, ...options });
  }

  /** @param {string} name @param {BodyInit} body @param {AbortSignal} signal */
  async #post(name, body, signal) {
    const response = await this.#fetch(name, { body, signal });
    if (response.ok) return readPacket(await response.arrayBuffer());
    /** @type {Protocol.Failure | null} */
    const failure = await response.json().catch(() => null);
    if (failure?.kind) throw new CallError(failure.kind, failure.message);
    if (response.status === 413) throw new CallError("too_large", words.say("board.proxy_limit"));
    throw new Error(`HTTP ${response.status}`); // from a proxy, with nobody behind it
  }

  /** Ping for as long as the server is away or a call is out. */
  async #watch() {
    if (this.#isWatching) return;
    this.#isWatching = true;
    do {
      const ping = this.#post("ping", writePacket({}), AbortSignal.timeout(PING_PATIENCE));
      const isAway = await ping.then(
        () => false,
        (error) => !(error instanceof CallError),
      );
      for (const call of isAway ? this.#calls : []) {
        call.timer ??= setTimeout(() => call.stop.abort(), call.grace);
      }
      if (isAway !== this.isAway) {
        this.isAway = isAway;
        this.changed();
      }
      await sleep(PING_AFTER);
    } while (this.isAway || this.#calls.size);
    this.#isWatching = false;
  }
}

// The words themselves come by a call.
const away = () => new CallError("away", words.has("board.away") ? words.say("board.away") : "");

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
