// The map, and every way to change it. The browser owns it; the engine only answers it.

import { countSet, pack, randomId, unpack } from "./bits.js";
import { ChangeLog } from "./change-log.js";
import { History } from "./history.js";
import { corners, isOpen, MARKS, NO_MARKS, onOpenCells } from "./marks.js";
import { contains, isEmpty, overlap, sameCell, union, whole } from "./regions.js";

const WIPES_FROM = 8; // cells; a smaller edit never counts as wiping out a drawing

/**
 * `changed` comes at once; `finished` when there is a state to save; `replaced` before another map
 * takes this one's place; and `displaced` after a change that pushed a mark off its cell.
 * @typedef {"changed" | "finished" | "replaced" | "displaced"} EditorEvent
 */

export class Editor {
  rows = 0;
  cols = 0;
  /** @type {Uint8Array} 1 at a wall */
  walls = new Uint8Array();
  /** @type {Protocol.Origin} */
  origin = { name: "map", address: {} };
  edited = false;
  /** Rises with every change of the walls, the marks or the problem. */
  revision = 0;
  history = new History();
  log = new ChangeLog();
  /** Always on open cells, whether or not the problem uses them. */
  marks = NO_MARKS;
  /** @type {Partial<Protocol.Marks>} the cells that this edit has pushed marks off */
  #pushedOff = {};
  #visited = false;
  #id = "";
  #bits = new Uint8Array();
  /** @type {Region | null} where `#bits` are out of date */
  #stale = null;
  /** @type {Snapshot | null} at the start of the current edit */
  #before = null;
  #flipped = [0, 0]; // cells that it has opened, and built on
  /** @type {unknown} */
  #trial = null;
  /** @type {Record<EditorEvent, (() => void)[]>} */
  #listeners = { changed: [], finished: [], replaced: [], displaced: [] };

  /** @param {Protocol.ProblemData[]} problems */
  constructor(problems) {
    this.problems = problems;
    this.problem = problems[0];
  }

  /** @param {EditorEvent} event @param {() => void} listener */
  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /** A new array after each change, so whoever holds one can compare it with the next. */
  get bits() {
    if (this.#stale) {
      const start = (this.#stale.top * this.cols) >> 3;
      const end = (this.#stale.bottom * this.cols + 7) >> 3;
      this.#bits = this.#bits.slice();
      this.#bits.set(pack(this.walls.subarray(start * 8, end * 8)), start);
      this.#stale = null;
    }
    return this.#bits;
  }

  /** The marks that this edit has moved or removed, because their cells are gone or walled over. */
  get displaced() {
    return MARKS.filter((name) => name in this.#pushedOff);
  }

  /** The marks that the problem uses. @returns {[MarkName, Cell][]} */
  get marksInUse() {
    const { marks } = this;
    return MARKS.flatMap((name) =>
      marks[name] && this.problem.marks.includes(name) ? [[name, marks[name]]] : [],
    );
  }

  /** What a call about this map carries. @returns {{ map: Protocol.MapData, problem: string }} */
  get request() {
    const { rows, cols, bits, marks } = this;
    return { map: { rows, cols, bits, marks }, problem: this.problem.name };
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { rows, cols, bits, marks, origin, edited } = this;
    const [problem, visited, id] = [this.problem.name, this.#visited, this.#id];
    return { rows, cols, bits, marks, problem, origin, edited, visited, id };
  }

  /** @param {Cell} cell */
  has(cell) {
    return contains(whole(this), cell);
  }

  /** @param {Cell} cell */
  isWall(cell) {
    return this.walls[cell[0] * this.cols + cell[1]] === 1;
  }

  /** @param {Cell} cell */
  isOpen(cell) {
    return isOpen(this, cell);
  }

  /**
   * Open a map, as one undo step. Maps taken in a row with the same `trial` share that step, and
   * one entry in Recent maps.
   * @param {Protocol.IncomingMap} incoming @param {{ trial?: unknown, visited?: boolean }} [options]
   */
  take({ map, origin, problem }, { trial = null, visited = false } = {}) {
    this.finish();
    const id = trial !== null && trial === this.#trial ? this.#id : randomId();
    const name = problem ?? this.problem.name;
    this.open({ ...map, problem: name, origin, edited: false, visited, id });
    this.#trial = trial;
  }

  /** Open a saved map, as one undo step. @param {Snapshot} snapshot */
  open(snapshot) {
    this.finish();
    if (this.rows && snapshot.id !== this.#id) {
      this.#emit("replaced");
      this.history.remember({ ...this.snapshot, replaced: true });
    }
    this.#show(snapshot);
  }

  /**
   * Paint as part of the current edit, which `finish` or `cancel` ends. Marks are never walled.
   * @param {Iterable<Region>} regions @param {number} value 1 for walls, 0 for open cells
   */
  paint(regions, value) {
    const spared = value ? this.marksInUse.map(([, [row, col]]) => row * this.cols + col) : [];
    const { walls, cols } = this;
    /** @type {Region | null} */
    let changed = null;
    for (const each of regions) {
      const region = overlap(each, whole(this));
      if (isEmpty(region)) continue;
      let flipped = 0;
      for (let row = region.top; row < region.bottom; row++) {
        for (let at = row * cols + region.left; at < row * cols + region.right; at++) {
          if (walls[at] === value || at === spared[0] || at === spared[1]) continue;
          this.#before ??= this.snapshot;
          walls[at] = value;
          flipped++;
        }
      }
      this.#flipped[value] += flipped;
      if (flipped) changed = changed ? union(changed, region) : region;
    }
    if (changed) this.#wallsChanged(changed);
  }

  finish() {
    const before = this.#before;
    if (!before) return;
    if (this.#wipes(before)) this.#id = randomId();
    this.history.remember(before);
    this.#before = this.#trial = null;
    this.#flipped = [0, 0];
    this.#finished();
  }

  cancel() {
    const before = this.#before;
    this.#before = null;
    this.#flipped = [0, 0];
    if (before) this.#goBack(before);
  }

  /** Paint as one whole edit. @param {Iterable<Region>} regions @param {number} value */
  draw(regions, value) {
    this.finish();
    this.paint(regions, value);
    this.finish();
  }

  clear() {
    if (this.walls.includes(1)) this.#rebuild(this, new Uint8Array(this.walls.length));
  }

  invert() {
    const walls = this.walls.map((wall) => 1 - wall);
    for (const [, [row, col]] of this.marksInUse) walls[row * this.cols + col] = 0;
    this.#rebuild(this, walls);
  }

  /** What was drawn keeps its place, from the top left. New cells are open. @param {Size} size */
  resize({ rows, cols }) {
    if (rows === this.rows && cols === this.cols) return;
    const walls = new Uint8Array(rows * cols);
    const width = Math.min(cols, this.cols);
    for (let row = 0; row < Math.min(rows, this.rows); row++) {
      walls.set(this.walls.subarray(row * this.cols, row * this.cols + width), row * cols);
    }
    this.#rebuild({ rows, cols }, walls);
  }

  /** Part of the current edit. A wall takes no mark. @param {MarkName} name @param {Cell} cell */
  moveMark(name, cell) {
    if (!this.isOpen(cell) || sameCell(cell, this.marks[name])) return;
    this.#before ??= this.snapshot;
    this.marks = { ...this.marks, [name]: cell };
    delete this.#pushedOff[name];
    this.edited = true;
    this.#changed();
  }

  /** Put the start and the target where the judge has them, as one edit. */
  moveEndsToCorners() {
    this.finish();
    for (const name of MARKS) this.moveMark(name, corners(this)[name]);
    this.finish();
  }

  /**
   * Make the marks that the engine placed on this very revision the map's own. That is not an
   * edit, so the revision stays.
   * @param {Protocol.Marks} marks @returns {boolean} whether any was new
   */
  adoptMarks(marks) {
    const missing = MARKS.filter((name) => marks[name] && !this.marks[name]);
    for (const name of missing) {
      this.marks = { ...this.marks, [name]: marks[name] };
      delete this.#pushedOff[name];
    }
    if (missing.length && !this.#before) this.#emit("finished");
    return missing.length > 0;
  }

  /** @param {string} name */
  setProblem(name) {
    if (name === this.problem.name) return;
    this.finish();
    this.problem = this.#find(name);
    this.#changed();
    this.#emit("finished");
  }

  undo() {
    this.finish();
    this.#restore(this.history.undo(this.snapshot));
  }

  redo() {
    this.finish();
    this.#restore(this.history.redo(this.snapshot));
  }

  /** @param {import("./history.js").Step | undefined} step */
  #restore(step) {
    if (!step) return;
    if (!step.replaced) return this.#goBack(step);
    this.#emit("replaced");
    this.#show({ ...step, problem: this.problem.name });
  }

  /** Show another state of the same map. A mark that was placed since stays. @param {Snapshot} state */
  #goBack(state) {
    const { start, target } = this.marks;
    const marks = { start: state.marks.start ?? start, target: state.marks.target ?? target };
    this.#show({ ...state, marks, problem: this.problem.name });
  }

  /** @param {Snapshot} snapshot */
  #show({ rows, cols, bits, marks, problem, origin, edited, visited, id }) {
    Object.assign(this, { rows, cols, marks, origin, edited, problem: this.#find(problem) });
    [this.#visited, this.#id, this.#pushedOff] = [visited, id, {}];
    this.walls = unpack(bits, rows * cols);
    this.#bits = bits;
    this.#stale = this.#trial = null;
    this.#keepMarksOpen();
    this.#changed();
    this.#finished();
  }

  /** @param {Size} size @param {Uint8Array} walls */
  #rebuild({ rows, cols }, walls) {
    this.finish();
    this.#before = this.snapshot;
    const loses =
      rows < this.rows || cols < this.cols || (rows === this.rows && cols === this.cols);
    if (loses) this.#id = randomId();
    Object.assign(this, { rows, cols, walls });
    this.#bits = new Uint8Array((walls.length + 7) >> 3);
    this.#wallsChanged(whole(this));
    this.finish();
  }

  /**
   * Whether an edit wiped out most of a drawing, which then keeps its own entry in Recent maps.
   * @param {Snapshot} before
   */
  #wipes({ rows, cols, bits }) {
    const [opened, built] = this.#flipped;
    if (opened + built < WIPES_FROM) return false;
    const walls = countSet(bits);
    return opened * 2 > walls || built * 2 > rows * cols - walls;
  }

  /** @param {Region} region */
  #wallsChanged(region) {
    this.#stale = this.#stale ? union(this.#stale, region) : region;
    this.log.note(region);
    this.edited = true;
    this.origin = { name: this.origin.name, address: {} };
    this.#keepMarksOpen();
    this.#changed();
  }

  /** Measured from where a mark stood before this edit, so that a stroke does not sweep it along. */
  #keepMarksOpen() {
    const wanted = { ...this.marks, ...this.#pushedOff };
    this.marks = onOpenCells(this, wanted);
    const pushed = MARKS.filter((name) => !sameCell(wanted[name], this.marks[name]));
    this.#pushedOff = Object.fromEntries(pushed.map((name) => [name, wanted[name]]));
  }

  #finished() {
    if (this.displaced.length) this.#emit("displaced");
    this.#pushedOff = {};
    this.#emit("finished");
  }

  /** @param {string} name */
  #find(name) {
    return this.problems.find((problem) => problem.name === name) ?? this.problem;
  }

  #changed() {
    this.revision++;
    this.#emit("changed");
  }

  /** @param {EditorEvent} event */
  #emit(event) {
    for (const listener of this.#listeners[event]) listener();
  }
}
