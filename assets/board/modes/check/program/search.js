// The search for a failing map. The engine chooses the inputs and judges; the sandbox runs them.

import { words } from "../../../core/words.js";

const BATCH_MILLISECONDS = 500;

/** @typedef {import("../python/sandbox.js").Result} Result */

/**
 * What the engine is told of a run.
 * @param {Protocol.Job} job @param {Result} result @returns {Protocol.JobResult}
 */
export function reportOf({ key, cells }, { line, trace, work = [], ...rest }) {
  const unusual = { stopped: false, flooded: false, outOfStack: false, silent: false };
  return { ...unusual, broken: false, wasRead: null, ...rest, key, cells, work };
}

export class Search {
  share = 0;
  label = "";
  /** @type {Protocol.VerdictData | null} */
  verdict = null;
  /** What the engine needs to go on, or to say its verdict again in another language. */
  #state = "";
  #lang = ""; // of the latest request
  /** @type {Map<string, number | null>} where each run failed or was stopped, by its key */
  #lines = new Map();
  #stop = new AbortController();
  #cancel = new AbortController();

  /** @param {Board} board @param {string} source */
  constructor({ api, changed, state }, source) {
    this.api = api;
    this.changed = changed;
    this.problem = state.editor.problem.name;
    this.source = source;
  }

  /** @returns {readonly Protocol.LitLine[]} */
  get lines() {
    const line = this.verdict?.growth?.line ?? this.#lines.get(this.verdict?.run?.key ?? "");
    if (this.verdict?.lines.length) return this.verdict.lines;
    return line ? [{ line, share: null }] : [];
  }

  /** End with a verdict from what is known. */
  stop() {
    this.#stop.abort();
  }

  /** End with none: `run` rejects. */
  cancel() {
    this.#cancel.abort();
    this.stop();
  }

  /** @param {import("../python/sandbox.js").Sandbox} sandbox */
  async run(sandbox) {
    let step = await this.#ask([]);
    while (!step.verdict) step = await this.#ask(await this.#runSome(sandbox, step.jobs));
    return step.verdict;
  }

  /** Ask for the verdict again, if the language has changed. Failing that, the old words stay. */
  followLanguage() {
    if (this.verdict && this.#lang !== words.lang) this.#ask([]).catch(() => {});
  }

  /** @param {Protocol.JobResult[]} results */
  async #ask(results) {
    const lang = words.lang;
    this.#lang = lang;
    const stop = this.#stop.signal.aborted;
    const request = { problem: this.problem, state: this.#state, results, stop };
    const step = await this.api.retry("search_step", request, this.#cancel.signal);
    if (lang !== this.#lang) return step;
    [this.#state, this.share, this.label] = [
      step.state,
      step.share,
      words.say("run.searching", { label: step.label }),
    ];
    this.verdict = step.verdict ?? this.verdict;
    this.changed();
    return step;
  }

  /**
   * The engine guesses that they will pass, so those after a failure would be wasted.
   * @param {import("../python/sandbox.js").Sandbox} sandbox @param {Protocol.Job[]} jobs
   */
  async #runSome(sandbox, jobs) {
    const results = [];
    const started = performance.now();
    try {
      for (const job of jobs) {
        const result = await sandbox.run({ ...job, source: this.source }, this.#stop.signal);
        this.#lines.set(job.key, result.line);
        results.push(reportOf(job, result));
        const hasFailed = result.status || result.stopped || result.flooded || result.silent;
        if (hasFailed || performance.now() - started > BATCH_MILLISECONDS) break;
      }
    } catch (error) {
      if (!this.#stop.signal.aborted) throw error;
    }
    return results;
  }
}
