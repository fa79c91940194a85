// The current step of an animation, and the timer that plays it.

import { clamp } from "./regions.js";

export const SPEEDS = [1, 2, 4, 8, 20, 60, 200, 1000]; // steps a second

export class Playback {
  step = 0;
  last = 0;
  playing = false;
  speed = 4;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {() => void} changed
   * @param {(step: number, direction: number, isLeap: boolean) => number} next where one move leads
   */
  constructor(changed, next = (step, direction) => step + direction) {
    this.changed = changed;
    this.next = next;
  }

  /** Stop, at a step. @param {number} step */
  seek(step) {
    this.pause();
    this.step = clamp(step, 0, this.last);
  }

  /** @param {number} direction 1 or -1 */
  move(direction, isLeap = false) {
    this.seek(this.next(this.step, direction, isLeap));
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
    this.changed();
  }

  toggle() {
    if (this.playing) return this.pause();
    if (this.step >= this.last) this.step = 0;
    this.playing = true;
    this.#tick();
  }

  #tick() {
    const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const moves = Math.ceil(this.speed / (prefersStill ? 2 : 50)); // for that many pictures a second
    for (let i = 0; i < moves && this.step < this.last; i++) {
      this.step = Math.min(this.last, this.next(this.step, 1, false));
    }
    if (this.step >= this.last) return this.pause();
    this.#timer = setTimeout(() => this.#tick(), (1000 * moves) / this.speed);
    this.changed();
  }
}
