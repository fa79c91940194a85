// Runs jobs one at a time, in a frame that has neither the network nor the page's origin.

import { Interpreter } from "./interpreter.js";

/**
 * What a job gave. The harness fills it in, unless the job was `silent` or `broken`.
 * @typedef {object} Result
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} status
 * @property {number} seconds
 * @property {number | null} line
 * @property {boolean} [stopped] it reached the limit of lines
 * @property {boolean} [flooded]
 * @property {boolean} [wasRead]
 * @property {boolean} [outOfStack] the browser's stack ran out, which the judge's need not
 * @property {boolean} [silent] it was ended, because patience ran out
 * @property {boolean} [broken] Python itself died
 * @property {{line: number, kind: string, count: number}[]} [work]
 * @property {any} [trace]
 */

const SPARE_AFTER = 2000; // milliseconds, in which a quick search has the processor to itself

/** @template Value @param {Promise<Value>} promise @param {AbortSignal} signal @returns {Promise<Value>} */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export class Sandbox {
  #frame;
  #parts;
  #loaded;
  /** @type {ReturnType<typeof setTimeout> | null} */
  #spareTimer = null;
  /** @type {Interpreter[]} the one in use, then a spare that takes over at once */
  #interpreters = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("./runtime.js").Kit} kit
   * @param {Record<string, ArrayBuffer>} files
   * @param {Element} parent for the frame, which would reload if it left the page
   */
  constructor(kit, files, parent) {
    this.#parts = { worker: kit.worker, harness: kit.harness, files };
    this.#frame = parent.ownerDocument.createElement("iframe");
    this.#frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.#frame, { hidden: true, title: "Python", srcdoc: kit.frame });
    this.#loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    parent.append(this.#frame);
  }

  /** Resolves once a job could start. */
  async ready() {
    await this.#loaded;
    this.#keep(1);
    const [first] = this.#interpreters;
    await first.ready;
    this.#spareTimer ??= setTimeout(() => this.#keep(2), SPARE_AFTER);
    return first;
  }

  /**
   * @param {import("./interpreter.js").Job} job
   * @param {AbortSignal} signal ends the job, and rejects with the signal's reason
   * @returns {Promise<Result>}
   */
  run(job, signal) {
    const result = this.#queue.then(() => this.#runNow(job, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  close() {
    for (const interpreter of this.#interpreters) interpreter.end();
    this.#frame.remove();
  }

  /**
   * @param {import("./interpreter.js").Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async #runNow(job, signal) {
    signal.throwIfAborted();
    const interpreter = await unlessAborted(this.ready(), signal);
    const started = performance.now();
    const end = () => interpreter.end();
    signal.addEventListener("abort", end);
    const { type, result, reason = "" } = await interpreter.run(job);
    signal.removeEventListener("abort", end);
    signal.throwIfAborted();
    if (type === "result") return JSON.parse(String(result));
    const silent = type === "silent";
    return {
      stdout: "",
      stderr: String(reason),
      status: silent ? 0 : 1,
      seconds: (performance.now() - started) / 1000,
      line: null,
      silent,
      broken: !silent,
      outOfStack: /call stack|too much recursion/i.test(reason),
    };
  }

  /** @param {number} count */
  #keep(count) {
    if (count > 1) this.#spareTimer = null;
    this.#interpreters = this.#interpreters.filter((each) => each.alive);
    const frame = this.#frame.contentWindow;
    while (frame && this.#interpreters.length < count) {
      this.#interpreters.push(new Interpreter(frame, this.#parts));
    }
  }
}
