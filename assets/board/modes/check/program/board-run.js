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
 * @property {string} [size] of the map
 * @property {string} [source]
 * @property {string | null} [trouble] why there is no output to judge
 * @property {boolean} [isMapUnfit] the trouble is the map's, not the program's
 * @property {Protocol.VerdictData | null} [report]
 * @property {ArrayLike<number> | null} [theirs] what was printed for each cell
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {number | null} [line] of an error
 * @property {import("../watch/recording.js").Recording | null} [recording]
 */

/** @typedef {{ sandbox: import("../python/sandbox.js").Sandbox, source: string, watch: boolean }} Wanted */

export class BoardRun {
  /** @type {Shown | null} */
  #latest = null;
  /** @type {unknown[]} */
  #answered = [];
  /** @type {AbortController | null} */
  #out = null;

  /**
   * @param {Board} board @param {import("../../../core/playback.js").Playback} playback
   * @param {() => Wanted | null} wanted
   */
  constructor(board, playback, wanted) {
    this.board = board;
    this.wanted = wanted;
    this.playback = playback;
  }

  get #size() {
    const { rows, cols } = this.board.state.editor;
    return `${rows} ${cols}`;
  }

  /** The latest run, which may be of the moment before an edit, but not of another size. */
  get current() {
    return this.#latest?.size === this.#size ? this.#latest : null;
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
    [this.#latest, this.#answered] = [null, []];
  }

  /** One run at a time: when it ends, the newest map is next. */
  async sendIfNeeded() {
    const [wanted, inputs] = [this.wanted(), this.#inputs];
    if (this.#out || !wanted || !inputs || !this.isPending) return;
    this.#out = new AbortController();
    const { signal } = this.#out;
    const base = { size: this.#size, source: wanted.source };
    try {
      const shown = await this.#run(wanted, signal).catch((error) =>
        signal.aborted ? {} : { trouble: explainFailure(error)() },
      );
      if (signal.aborted) return;
      [this.#latest, this.#answered] = [{ ...base, ...shown }, inputs];
      // A player that was at the end stays there, so that painting shows the new result.
      const { playback } = this;
      const wasAtEnd = playback.step > 0 && playback.step === playback.last;
      playback.last = this.#latest?.recording?.last ?? 0;
      playback.seek(wasAtEnd ? playback.last : playback.step);
    } finally {
      this.#out = null;
      this.board.changed();
    }
  }

  /** @param {Wanted} wanted @param {AbortSignal} signal @returns {Promise<Shown>} */
  async #run({ sandbox, source, watch }, signal) {
    const { api, state } = this.board;
    const { request } = state.editor;
    const job = await api.retry("plan_run", { ...request, watch }, signal);
    if (typeof job === "string") return { trouble: job, isMapUnfit: true };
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

/** Its words, in the language of the moment. A fault of ours is thrown on. @param {unknown} error */
export function explainFailure(error) {
  if (error instanceof CallError) return () => error.message;
  if (!(error instanceof RuntimeFailure)) throw error;
  return () => words.say("run.failed", { reason: error.message });
}

/** @param {Protocol.MapData} map */
function rowsOf({ rows, cols, bits }) {
  const cells = [...unpack(bits, rows * cols)];
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
