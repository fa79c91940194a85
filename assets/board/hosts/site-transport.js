// The transport to an engine in a worker. The worker takes one call at a time and cannot be
// interrupted, only replaced. That loses nothing, since the board owns the map.

import { randomId } from "../core/bits.js";
import { words } from "../core/words.js";
import { CallError } from "../sync/api.js";
import { readPacket } from "../sync/packet.js";

const LONG_AFTER = 2500; // milliseconds, before a call is offered for cancelling
const ABANDONED_GRACE = 1500; // for a call that nobody wants: a new worker would take longer

/**
 * @typedef {object} Content
 * @property {string} base
 * @property {string} worker its source
 * @property {Record<string, string>} files the paths of what it starts with, by name
 * @property {number} bytes of those files
 * @property {Record<string, string>} onDemand the paths of packages, by name
 * @property {{ name: string, fields: object, reply: string }[]} answers replies, in Base64
 */
/**
 * @typedef {object} Call
 * @property {string} name
 * @property {Bytes | Blob} body
 * @property {(reply: ArrayBuffer) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [awaits]
 * @property {boolean} [isLastTry] a worker has died of it once
 */

/** @implements {Transport} */
export class WorkerTransport {
  isAway = false;
  onchange = () => {};
  /** @type {"down" | "starting" | "ready"} */
  #state = "starting";
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | null} */
  #running = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Record<string, ArrayBuffer>} kept, so that a restart needs no network */
  #files = {};
  /** @type {import("../core/notices.js").Notices | null} */
  #notices = null;

  /** @param {Content} content */
  constructor(content) {
    this.content = content;
    this.base = new URL(content.base, location.href);
    addEventListener("online", () => this.#state === "down" && this.#start());
  }

  /** @param {import("../core/notices.js").Notices} notices */
  start(notices) {
    this.#notices = notices;
    this.#start();
  }

  /** @type {Transport["send"]} */
  send(name, body, { signal, awaits }) {
    return new Promise((resolve, reject) => {
      const reply = this.#state !== "ready" && this.#prebuiltReply(name, body);
      if (reply) resolve(reply);
      // The engine must see the first view too, or the first stroke would recolour the groups.
      if (reply && name !== "view") return;
      const call = { name, body, resolve, reject, awaits };
      this.#waiting.push(call);
      signal?.addEventListener("abort", () => this.#abandon(call));
      if (awaits && this.#state === "down") this.#start();
      this.#sendNext();
    });
  }

  /** @param {string} name @param {Bytes | Blob} body */
  #prebuiltReply(name, body) {
    if (body instanceof Blob || body.length > 2000) return null;
    const request = readPacket(body.buffer);
    request.bits &&= [...request.bits];
    /** @param {[string, unknown]} field */
    const matches = ([key, value]) => JSON.stringify(request[key]) === JSON.stringify(value);
    const found = this.content.answers.find(
      (answer) => answer.name === name && Object.entries(answer.fields).every(matches),
    );
    return found && Uint8Array.from(atob(found.reply), (char) => char.charCodeAt(0)).buffer;
  }

  async #start() {
    this.#worker?.terminate();
    [this.#worker, this.#running, this.#state] = [null, null, "starting"];
    try {
      if (!this.#files.engine) this.#files = await this.#download();
    } catch (error) {
      return this.#failToStart(error);
    }
    this.#notices?.show("engine", "site.starting");
    const script = new Blob([this.content.worker], { type: "text/javascript" });
    const [worker, lock] = [new Worker(URL.createObjectURL(script)), randomId()];
    /** @param {unknown} reason */
    const died = (reason) => worker === this.#worker && this.#recover(reason);
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      died(event.message);
    };
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.broken) return died(data.broken);
      // A worker that the browser ends sends no event, but its lock is released.
      if (this.#state === "starting") navigator.locks?.request(lock, died);
      if (data.failure)
        this.#running?.reject(new CallError(data.failure.kind, data.failure.message));
      else this.#running?.resolve(data.reply);
      [this.#running, this.#state] = [null, "ready"];
      this.#notices?.dismiss("engine");
      this.#sendNext();
    };
    const { onDemand } = this.content;
    worker.postMessage({ files: this.#files, onDemand, page: location.href, lock });
  }

  async #download() {
    const { files, bytes } = this.content;
    const total = Math.round(bytes / 1e6);
    const stop = new AbortController();
    let [received, shown] = [0, -1];
    /** @param {number} length */
    const count = (length) => {
      received += length;
      const done = Math.floor(received / 1e6);
      if (done > shown) this.#notices?.show("engine", "site.loading", { values: { done, total } });
      shown = done;
    };
    count(0);
    const downloads = Object.entries(files).map(async ([name, path]) => {
      const response = await fetch(path, { signal: stop.signal });
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      const counter = new TransformStream({
        transform(chunk, output) {
          stop.signal.throwIfAborted();
          count(chunk.length);
          output.enqueue(chunk);
        },
      });
      return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
    });
    return Object.fromEntries(await Promise.all(downloads).finally(() => stop.abort()));
  }

  #sendNext() {
    if (this.#state !== "ready" || this.#running) return;
    const strokeFirst = this.#waiting.findIndex(({ name }) => name === "view");
    const [call] = this.#waiting.splice(Math.max(strokeFirst, 0), 1);
    if (!call) return;
    this.#running = call;
    this.#worker?.postMessage({ name: call.name, body: call.body });
    const cancel = () => {
      call.reject(new CallError("cancelled", words.say("site.cancelled")));
      if (this.#running === call) this.#start();
    };
    setTimeout(() => {
      if (this.#running !== call) return;
      this.#notices?.show("engine", "site.working", { action: ["site.cancel", cancel] });
    }, LONG_AFTER);
  }

  /** @param {Call} call */
  #abandon(call) {
    call.reject(new CallError("cancelled", ""));
    this.#waiting = this.#waiting.filter((each) => each !== call);
    setTimeout(() => this.#running === call && this.#start(), ABANDONED_GRACE);
  }

  /** The worker has died. @param {unknown} reason */
  #recover(reason) {
    if (this.#state === "starting") return this.#failToStart(reason);
    const call = this.#running;
    if (call?.isLastTry) call.reject(new CallError("broken", words.say("site.crashed")));
    else if (call) this.#waiting.unshift(Object.assign(call, { isLastTry: true }));
    this.#start();
  }

  /** What follows the map goes on waiting. A click fails, so that nothing fires much later.
   * @param {unknown} reason */
  #failToStart(reason) {
    this.#worker?.terminate();
    [this.#worker, this.#files, this.#state] = [null, {}, "down"];
    for (const call of this.#waiting.filter(({ awaits }) => awaits)) this.#abandon(call);
    const key = location.protocol === "file:" ? "site.needs_server" : "site.cannot_load";
    const values = { reason: String(reason).slice(-200) };
    const retry = () => this.#start();
    this.#notices?.show("engine", key, { values, tone: "error", action: ["board.retry", retry] });
  }
}
