// Where the learner is: the chapter, the step, and whether it plays.

import { cellAt, clamp, sameCell } from "../core/regions.js";
import { SCENES } from "./scenes.js";
import { Trace } from "./trace.js";

export const SPEEDS = [1, 2, 4, 10, 30, 100, 300, 1000, 3000]; // steps a second
const USUAL_SPEED = 4;
const USUAL_DURATION = 90; // seconds: a longer trace plays faster, unless a speed was chosen
const CALM_FRAME = 500; // milliseconds between pictures for those who ask for less motion

export class Lesson {
  chapter = 1;
  step = 0;
  byUnit = false;
  playing = false;
  chosenSpeed = null;
  tooLarge = null;
  picks = 0; // cells chosen by a click or by Enter
  #wall = null; // the one that chapter 1 breaks
  #trace = null;
  #loaded = {};
  #scene = {};
  #guessing = false;
  #revealedFor = null;

  constructor(app) {
    this.app = app;
  }

  get isOpen() {
    return this.app.mode === "learn";
  }

  get about() {
    return { ...this.app.settings.lesson.chapters[this.chapter], ...SCENES[this.chapter] };
  }

  get panel() {
    return this.about.panel ?? "search";
  }

  /** The colours that its legend should name. */
  get keys() {
    return this.predicting ? [] : this.about.keys;
  }

  /** Names the trace that is needed now. */
  get key() {
    return this.isOpen ? [this.app.editor.revision, this.chapter, this.#wall].join() : "";
  }

  /** The last trace, for as long as it is of this chapter and of the answer that is shown. */
  get trace() {
    const { answer, editor } = this.app;
    const { chapter, revision } = this.#loaded;
    const isCurrent = chapter === this.chapter && revision === answer.revision;
    return this.isOpen && isCurrent && answer.fits(editor) ? this.#trace : null;
  }

  get state() {
    return this.trace?.at(this.step) ?? null;
  }

  /** The cell that this step is about. */
  get cell() {
    const index = this.predicting ? -1 : (this.state?.cell ?? -1);
    return index < 0 ? null : cellAt(index, this.app.editor.cols);
  }

  /** The cell to keep in view in the output, which a wall's flood leaves alone. */
  get outputCell() {
    return this.chapter <= 2 && ["take", "push"].includes(this.state?.event) ? null : this.cell;
  }

  get sceneKey() {
    if (!this.isOpen) return "";
    return [this.trace?.key, this.step, this.predicting, this.revealed && this.#revealedFor].join();
  }

  get scene() {
    const { trace } = this;
    if (!trace || this.predicting) return null;
    if (this.#scene.key !== this.sceneKey) {
      trace.codes ??= new Uint8Array(this.app.editor.walls.length);
      this.#scene = { key: this.sceneKey, ...this.about.stage(this.app, trace, this.state) };
    }
    return this.#scene;
  }

  /** Whether the output has reached a cell yet. */
  shows(index) {
    if (!this.isOpen) return true;
    const { pinned, editor } = this.app;
    if (this.revealed) return index === pinned[0] * editor.cols + pinned[1];
    return !!this.scene?.shows(index);
  }

  get position() {
    const wall = this.chapter === 1 && this.#wall ? { wall: this.#wall.join() } : {};
    return { chapter: String(this.chapter), step: String(this.step), ...wall };
  }

  get speed() {
    const needed = Math.max(USUAL_SPEED, (this.trace?.length ?? 0) / USUAL_DURATION);
    const usual = this.byUnit ? 2 : (SPEEDS.find((each) => each >= needed) ?? SPEEDS.at(-1));
    return this.chosenSpeed ?? usual;
  }

  get predicting() {
    return this.isOpen && this.#guessing;
  }

  get revealed() {
    return this.predicting && this.#revealedFor === this.question;
  }

  /** Names the cell that is being guessed, on this very map. */
  get question() {
    return `${this.app.editor.revision} ${this.app.pinned}`;
  }

  setPredicting(predicting) {
    this.#guessing = predicting;
    this.playing = false;
    this.app.pin(null);
  }

  reveal() {
    this.#revealedFor = this.question;
  }

  open(chapter, step = 0, wall = null) {
    Object.assign(this, { chapter, step, playing: false });
    this.#wall = wall && this.app.editor.has(wall) ? wall : null;
    this.#guessing = false;
    this.app.editor.setProblem(this.about.problem);
    if (this.trace) this.seek(step);
    this.app.navigation.follow();
    this.app.changed();
  }

  /** The problem was switched, or came with a map: go to a chapter about it. */
  follow() {
    const { editor, settings } = this.app;
    if (!this.isOpen) this.playing = false;
    if (this.#wall && !editor.has(this.#wall)) this.#wall = null;
    if (this.about.problem === editor.problem) return;
    const chapters = Object.entries(settings.lesson.chapters);
    this.chapter = Number(chapters.find(([, { problem }]) => problem === editor.problem)[0]);
    this.rewind();
  }

  rewind() {
    this.step = 0;
    this.playing = false;
    this.#wall = null;
    this.#loaded = {};
  }

  pick(cell) {
    this.picks++;
    const isChoosing = this.isOpen && this.chapter === 1 && !this.predicting;
    if (isChoosing && cell && this.app.editor.isWall(cell) && !sameCell(cell, this.#wall)) {
      this.open(1, 1, cell);
    }
  }

  wanted() {
    if (!this.isOpen || this.key === this.#loaded.key) return null;
    return { key: this.key, chapter: this.chapter, wall: this.#wall };
  }

  load({ key, chapter }, revision, content) {
    // Someone who painted on the finished picture expects the finished picture again.
    const wasAtEnd =
      this.#loaded.chapter === chapter && this.step > 0 && this.step === this.#trace?.length - 1;
    this.tooLarge = content?.tooLarge ?? null;
    this.#trace = content?.rows ? new Trace(content, this.app.settings.lesson) : null;
    this.#loaded = { key, chapter, revision };
    if (this.trace) this.step = Math.min(wasAtEnd ? Infinity : this.step, this.trace.length - 1);
  }

  seek(step) {
    if (!this.trace) return;
    this.step = clamp(step, 0, this.trace.length - 1);
    if (this.cell && !(this.playing && prefersCalm())) this.app.view.follow(this.cell);
    if (!this.playing) this.app.navigation.follow();
    this.app.changed();
  }

  /** One step by hand, which also pauses. */
  move(direction, byUnit) {
    this.playing = false;
    this.seek(this.#after(this.step, direction, byUnit));
  }

  togglePlaying() {
    this.playing = !this.playing && !!this.trace && !this.predicting;
    if (this.playing && this.step === this.trace.length - 1) this.step = 0;
    this.seek(this.step);
    const run = Symbol();
    this.run = run;
    let shown = performance.now();
    const tick = (now) => {
      if (!this.playing || this.run !== run) return;
      const interval = 1000 / this.speed;
      const due = Math.floor(Math.min(now - shown, 1000 + interval) / interval);
      if (due > 0 && (!prefersCalm() || now - shown >= CALM_FRAME)) {
        shown = now - ((now - shown) % interval);
        this.#advance(due);
      }
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  #advance(steps) {
    if (!this.trace) return;
    let step = this.step;
    for (let i = 0; i < steps; i++) step = this.#after(step, 1, this.byUnit);
    this.playing = step < this.trace.length - 1;
    this.seek(step);
  }

  #after(step, direction, byUnit) {
    return byUnit && this.trace ? this.trace.nextUnit(step, direction) : step + direction;
  }
}

const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
