// Typed calls to the engine, over the host's transport.

import { words } from "../core/words.js";
import { readPacket, writePacket } from "./packet.js";

const RETRY_AFTER = 350; // milliseconds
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
  /** @param {Transport} transport */
  constructor(transport) {
    this.transport = transport;
    this.base = transport.base;
  }

  get isAway() {
    return this.transport.isAway;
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
    if (awaits && this.isAway) throw awayError();
    const body = writePacket({ lang: words.lang, ...request });
    try {
      signal?.throwIfAborted();
      return readPacket(await this.transport.send(name, body, { signal, awaits }));
    } catch (error) {
      throw signal?.aborted ? new CallError("cancelled", "") : error;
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
    do await sleep(RETRY_AFTER);
    while (this.isAway);
  }
}

/** The catalogue comes by a call too, so it may not be here yet. */
export const awayError = () =>
  new CallError("away", words.has("board.away") ? words.say("board.away") : "");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
