// A density sweep, run a density at a time. The engine keeps nothing, so a restart loses nothing.

import { CallError } from "../../sync/api.js";

/**
 * @typedef {{ size: number, trials: number, seed: number }} Plan
 * @typedef {{ plan: Plan, points: Protocol.SweepPoint[] }} Run
 */

/** @type {Plan} */
export const FIRST_PLAN = { size: 100, trials: 40, seed: 0 };

export class Sweep {
  /** @type {(Run & { stop: AbortController }) | null} */
  running = null;
  /** @type {Run | null} */
  finished = null;
  /** @type {string | null} why the last one was refused */
  refusal = null;
  wasCancelled = false;

  /** @param {Pick<Board, "api" | "changed">} board @param {Protocol.ExploreSetup} setup */
  constructor(board, setup) {
    this.board = board;
    this.setup = setup;
  }

  /** The new curve as it grows, and the last whole one otherwise. @returns {Run | null} */
  get shown() {
    return this.running?.points.length ? this.running : this.finished;
  }

  /** What `wallbreak sweep` prints for the finished one. */
  get csv() {
    return this.setup.csvHeader + (this.finished?.points.map(({ csv }) => csv).join("") ?? "");
  }

  /** So that the map has a curve to stand on. */
  runFirst() {
    if (!this.finished && !this.running) this.run(FIRST_PLAN);
  }

  /** @param {Plan} plan */
  async run(plan) {
    const { api, changed } = this.board;
    this.cancel();
    /** @type {Run & { stop: AbortController }} */
    const run = { plan, points: [], stop: new AbortController() };
    Object.assign(this, { running: run, refusal: null, wasCancelled: false });
    try {
      for (const step of this.setup.densities.keys()) {
        const point = await api.retry("sweep_point", { ...plan, step }, run.stop.signal);
        if (this.running !== run) return;
        run.points = [...run.points, point];
        changed();
      }
      this.finished = run;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      if (this.running === run) this.refusal = error.message;
    } finally {
      if (this.running === run) this.running = null;
      changed();
    }
  }

  cancel() {
    this.running?.stop.abort();
    this.wasCancelled = !!this.running;
    this.running = null;
  }
}
