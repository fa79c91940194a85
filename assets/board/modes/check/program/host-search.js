// A search that the browser only follows: one with this computer's compilers, or one in a link.

import { randomId } from "../../../core/bits.js";
import { words } from "../../../core/words.js";

export class HostSearch {
  share = 0;
  label = "";
  /** @type {Protocol.VerdictData | null} */
  verdict = null;
  #id = randomId();
  #lang = ""; // of the latest request
  #isStopped = false;
  #cancel = new AbortController();
  /** @type {() => Promise<Protocol.ProgramStep>} */
  #next = () =>
    this.api.retry("follow_program", { id: this.#id, stop: this.#isStopped }, this.#cancel.signal);

  /** @param {Board} board @param {string | null} source a link has none */
  constructor({ api, changed, state }, source) {
    this.api = api;
    this.changed = changed;
    this.problem = state.editor.problem.name;
    this.source = source;
  }

  get lines() {
    return this.verdict?.lines ?? [];
  }

  /** End with a verdict from what is known. */
  stop() {
    this.#isStopped = true;
  }

  /** End with none: `run` rejects, and the server stops a run that nobody follows. */
  cancel() {
    this.#cancel.abort();
  }

  /** @param {string} language */
  async run(language) {
    const request = { id: this.#id, problem: this.problem, source: this.source ?? "", language };
    // Never sent again, so that nothing runs long after the press.
    const options = { signal: this.#cancel.signal };
    await this.#ask(() => this.api.call("start_program", request, options));
    while (!this.verdict) await this.#ask(this.#next);
    return this.verdict;
  }

  /** @param {string} value a link's `verdict` */
  async open(value) {
    const request = { problem: this.problem, value };
    this.#next = () => this.api.retry("linked_verdict", request, this.#cancel.signal);
    await this.#ask(this.#next);
  }

  /** Ask for the verdict again, if the language has changed. Failing that, the old words stay. */
  followLanguage() {
    if (this.verdict && this.#lang !== words.lang) this.#ask(this.#next).catch(() => {});
  }

  /** @param {() => Promise<Protocol.ProgramStep>} send */
  async #ask(send) {
    const lang = words.lang;
    this.#lang = lang;
    const step = await send();
    if (lang === this.#lang) Object.assign(this, step);
    this.changed();
  }
}
