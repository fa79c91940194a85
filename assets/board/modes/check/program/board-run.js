// The program's run on the map that is on the board. It is made again as the map is painted.

import { unpack } from "../../../core/bits.js";
import { words } from "../../../core/words.js";
import { CallError } from "../../../sync/api.js";
import { RuntimeFailure } from "../python/runtime.js";
import { readRecording } from "../watch/recording.js";
import { reportOf } from "./search.js";

const RECORDING_PATIENCE = 30; // seconds; working out the variables' shapes gives no sign of life

/**
 * @typedef {object} Shown
 * @property {number} rows
 * @property {number} cols
 * @property {string} source
 * @property {string | null} [trouble] why there is no output to judge
 * @property {Protocol.IncomingMap | null} [instead] a map that would do
 * @property {Protocol.ReportData | null} [report]
 * @property {ArrayLike<number> | null} [theirs] what was printed for each cell
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {number | null} [line] of an error
 * @property {import("../watch/recording.js").Recording | null} [recording]
 */

/** @typedef {{ sandbox: import("../python/sandbox.js").Sandbox, source: string, watch: boolean }} Wanted */

export class BoardRun {
  /** @type {Shown | null} the latest, which may be of the moment before an edit */
  latest = null;
  /** @type {unknown[]} */
  #answered = [];
  /** @type {AbortController | null} */
  #out = null;

  /** @param {Board} board @param {() => Wanted | null} wanted @param {() => void} arrived */
  constructor(board, wanted, arrived) {
    this.board = board;
    this.wanted = wanted;
    this.arrived = arrived;
  }

  get #inputs() {
    const wanted = this.wanted();
    return wanted && [this.board.state.editor.revision, wanted.source, wanted.watch, words.lang];
  }

  get isPending() {
    return !!this.#inputs?.some((input, i) => input !== this.#answered[i]);
  }

  clear() {
    this.#out?.abort();
    [this.latest, this.#answered] = [null, []];
  }

  /** One run at a time: when it ends, the newest map is next. */
  async sendIfNeeded() {
    const [wanted, inputs] = [this.wanted(), this.#inputs];
    if (this.#out || !wanted || !inputs || !this.isPending) return;
    this.#out = new AbortController();
    const { signal } = this.#out;
    const { rows, cols } = this.board.state.editor;
    const base = { rows, cols, source: wanted.source };
    try {
      const shown = await this.#run(wanted, signal).catch((error) => {
        if (signal.aborted) return {};
        if (error instanceof CallError) return { trouble: error.message };
        if (!(error instanceof RuntimeFailure)) throw error;
        return { trouble: words.say("run.failed", { reason: error.message }) };
      });
      if (signal.aborted) return;
      [this.latest, this.#answered] = [{ ...base, ...shown }, inputs];
      this.arrived();
    } finally {
      this.#out = null;
      this.board.changed();
    }
  }

  /** @param {Wanted} wanted @param {AbortSignal} signal @returns {Promise<Partial<Shown>>} */
  async #run({ sandbox, source, watch }, signal) {
    const { api, state } = this.board;
    const { request } = state.editor;
    const { job, refusal, instead } = await api.retry("plan_run", { ...request, watch }, signal);
    if (!job) return { trouble: refusal, instead };
    const walls = watch ? rowsOf(request.map) : undefined;
    const patience = watch ? RECORDING_PATIENCE : job.patience;
    const result = await sandbox.run({ ...job, source, walls, patience }, signal);
    const judging = { ...request, result: reportOf(job, result) };
    const { trouble, ...judged } = await api.retry("judge_run", judging, signal);
    const { stdout, stderr, line } = result;
    const recording = await readRecording(result);
    return { trouble: recording?.cut ? null : trouble, ...judged, stdout, stderr, line, recording };
  }
}

/** @param {Protocol.MapData} map */
function rowsOf({ rows, cols, bits }) {
  const cells = [...unpack(bits, rows * cols)];
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
