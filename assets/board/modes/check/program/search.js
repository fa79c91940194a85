// The search for a failing map. The engine chooses the inputs and judges; the sandbox runs them.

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
  /** What the engine needs to go on, or to say its verdict again in another language. */
  state = "";
  /** @type {Map<string, number | null>} where each run failed or was stopped, by its key */
  lines = new Map();
  #stop = new AbortController();
  #cancel = new AbortController();

  /** @param {Pick<Board, "api" | "changed">} board @param {string} problem @param {string} source */
  constructor({ api, changed }, problem, source) {
    this.api = api;
    this.changed = changed;
    this.problem = problem;
    this.source = source;
  }

  get isStopped() {
    return this.#stop.signal.aborted;
  }

  /** The request that repeats the last answer. */
  get request() {
    return { problem: this.problem, state: this.state, results: [], stop: this.isStopped };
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
    /** @type {Protocol.JobResult[]} */
    let results = [];
    for (;;) {
      const request = { ...this.request, results };
      const step = await this.api.retry("search_step", request, this.#cancel.signal);
      this.state = step.state;
      if (step.verdict) return step.verdict;
      [this.share, this.label] = [step.share, step.label];
      this.changed();
      results = await this.#runSome(sandbox, step.jobs);
    }
  }

  /**
   * The engine guesses that they will pass, so those after a mishap would be wasted.
   * @param {import("../python/sandbox.js").Sandbox} sandbox @param {Protocol.Job[]} jobs
   */
  async #runSome(sandbox, jobs) {
    const results = [];
    const started = performance.now();
    try {
      for (const job of jobs) {
        const result = await sandbox.run({ ...job, source: this.source }, this.#stop.signal);
        this.lines.set(job.key, result.line);
        results.push(reportOf(job, result));
        const isMishap = result.status || result.stopped || result.flooded || result.silent;
        if (isMishap || performance.now() - started > BATCH_MILLISECONDS) break;
      }
    } catch (error) {
      if (!this.isStopped) throw error;
    }
    return results;
  }
}
