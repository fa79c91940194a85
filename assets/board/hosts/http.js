// The transport to an engine on a server. It pings, to tell a slow call from a lost one.

import { words } from "../core/words.js";
import { awayError, CallError, sleep } from "../sync/api.js";
import { writePacket } from "../sync/packet.js";

const PING_AFTER = 700; // milliseconds
const PING_TIMEOUT = 2500;
const GRACE = 8000; // for a call that was out when a ping failed, and a second for each 50 KB

/** @implements {Transport} */
export class HttpTransport {
  isAway = false;
  onchange = () => {};
  /** @type {Set<{ stop: AbortController, grace: number, timer?: ReturnType<typeof setTimeout> }>} */
  #calls = new Set();
  #isPinging = false;

  /** @param {URL} base where the routes are @param {() => string} token */
  constructor(base, token = () => "") {
    this.base = base;
    this.token = token;
  }

  /** @type {Transport["send"]} */
  async send(name, body, { signal, awaits }) {
    const size = body instanceof Blob ? body.size : body.length;
    const call = { stop: new AbortController(), grace: awaits ? 0 : GRACE + size / 50 };
    const cancel = () => call.stop.abort();
    signal?.addEventListener("abort", cancel);
    this.#calls.add(call);
    const pingTimer = setTimeout(() => this.#ping(), PING_AFTER);
    try {
      return await this.#post(name, body, call.stop.signal);
    } catch (error) {
      if (signal?.aborted || error instanceof CallError) throw error;
      this.#ping();
      throw awayError();
    } finally {
      clearTimeout(pingTimer);
      this.#calls.delete(call);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** @param {string} name @param {BodyInit} body @param {AbortSignal} signal */
  async #post(name, body, signal) {
    const response = await fetch(new URL(`api/${name}`, this.base), {
      method: "POST",
      headers: { "Content-Type": "application/x-wallbreak", "X-Wallbreak-Token": this.token() },
      body,
      signal,
      keepalive: name === "leave", // sent as the tab closes
    });
    if (response.ok) return response.arrayBuffer();
    /** @type {Protocol.Failure | null} */
    const failure = await response.json().catch(() => null);
    if (failure?.kind) throw new CallError(failure.kind, failure.message);
    if (response.status === 413) throw new CallError("too_large", words.say("board.proxy_limit"));
    throw new Error(`HTTP ${response.status}`); // from a proxy whose server is down
  }

  /** Ping for as long as the server is away or a call is out. */
  async #ping() {
    if (this.#isPinging) return;
    this.#isPinging = true;
    do {
      const ping = this.#post("ping", writePacket({}), AbortSignal.timeout(PING_TIMEOUT));
      const isAway = await ping.then(
        () => false,
        (error) => !(error instanceof CallError),
      );
      for (const call of isAway ? this.#calls : []) {
        call.timer ??= setTimeout(() => call.stop.abort(), call.grace);
      }
      if (isAway !== this.isAway) {
        this.isAway = isAway;
        this.onchange();
      }
      await sleep(PING_AFTER);
    } while (this.isAway || this.#calls.size);
    this.#isPinging = false;
  }
}
