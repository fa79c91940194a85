// A student's go at one question.

import { TraceReader } from "../core/trace-reader.js";

/** @typedef {(question: string, size: Size, walls: Uint8Array) => Promise<Protocol.Painted>} Judge */

export class Attempt {
  /** @type {"open" | "wrong" | "right" | "shown"} */
  status = "open";
  /** @type {Protocol.Question["why"] | null} what is said of the last answer */
  reason = null;
  /** @type {Set<string>} */
  wrongAnswers = new Set();
  /** @type {string | null} why a painted map could not be judged */
  failure = null;
  /** How many painted maps are out to be judged. */
  awaited = 0;
  /** @type {Uint8Array | null} */
  #walls = null;
  /** @type {Promise<Protocol.Painted | null>} of the map as it is now */
  #verdict = Promise.resolve(null);

  /**
   * @param {Protocol.Question} question @param {TraceReader} reader
   * @param {(result: "right" | "wrong" | "shown") => void} answered @param {() => void} changed
   */
  constructor(question, reader, answered, changed) {
    this.question = question;
    this.reader = reader;
    this.answered = answered;
    this.changed = changed;
  }

  get isOver() {
    return this.status === "right" || this.status === "shown";
  }

  /** Giving the same wrong answer twice, as a double click does, costs one try. @param {string} answer */
  give(answer) {
    const { right, reasons, otherwise } = this.question;
    this.#judge(answer, answer === right, answer === right ? null : (reasons[answer] ?? otherwise));
  }

  showAnswer() {
    if (this.isOver) return;
    [this.status, this.reason] = ["shown", null];
    this.answered("shown");
  }

  /** Turn a cell of the question's own map from wall to open, or back. @param {number} cell @param {Judge} judge */
  toggle(cell, judge) {
    const { rows, cols } = this.reader.trace;
    this.#walls ??= new Uint8Array(rows * cols).fill(1);
    this.#walls[cell] ^= 1;
    if (!this.isOver) [this.status, this.reason] = ["open", null];
    const verdict = this.#draw(judge(this.question.id, { rows, cols }, this.#walls.slice()), () => {
      return this.#verdict === verdict;
    });
    this.#verdict = verdict;
  }

  async handIn() {
    const [verdict, map] = [this.#verdict, String(this.#walls)];
    const painted = await verdict;
    if (painted && verdict === this.#verdict) this.#judge(map, painted.right, painted.reason);
    this.changed();
  }

  get isPainted() {
    return !!this.#walls;
  }

  /** @param {Promise<Protocol.Painted>} asked @param {() => boolean} isLatest */
  async #draw(asked, isLatest) {
    this.awaited++;
    try {
      const painted = await asked;
      const reader = await TraceReader.load(painted.trace);
      if (isLatest()) [this.reader, this.failure] = [reader, null];
      return painted;
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      return null;
    } finally {
      this.awaited--;
      this.changed();
    }
  }

  /** @param {string} answer @param {boolean} isRight @param {Protocol.Question["otherwise"]} reason */
  #judge(answer, isRight, reason) {
    if (this.isOver) return;
    [this.status, this.reason] = [isRight ? "right" : "wrong", reason];
    if (this.wrongAnswers.has(answer)) return;
    if (!isRight) this.wrongAnswers.add(answer);
    this.answered(isRight ? "right" : "wrong");
  }
}
