// The map, and every way to change it. The browser owns it; Python only answers it.

import { pack, unpack } from "./bits.js";
import { History } from "./history.js";
import { contains, overlap, sameCell, union, whole } from "./regions.js";

export class Editor {
  rows = 0;
  cols = 0;
  walls = new Uint8Array();
  target = null;
  problem = "break";
  origin = { name: "map", address: {} };
  edited = false; // by hand, since it was taken
  revision = 0;
  history = new History();
  #bits = null;
  #before = null; // the snapshot at the start of the edit in hand
  #gesture = null;

  /**
   * The listener hears `changed(region)` at once, with the cells to redraw if there are any;
   * `replacing()` before another map is taken; and `finished()` when there is a state to save.
   */
  constructor(listener) {
    this.listener = listener;
  }

  get bits() {
    this.#bits ??= pack(this.walls);
    return this.#bits;
  }

  get snapshot() {
    const { rows, cols, bits, target, problem, origin, edited } = this;
    return { rows, cols, bits, target, problem, origin, edited };
  }

  has(cell) {
    return contains(whole(this), cell);
  }

  isWall(cell) {
    return this.walls[cell[0] * this.cols + cell[1]] === 1;
  }

  /** Replace the map as one undo step. Maps taken with the same `gesture` share that step. */
  take(map, gesture = null) {
    this.finish();
    if (this.rows && (gesture === null || gesture !== this.#gesture)) {
      this.listener.replacing();
      this.history.remember({ ...this.snapshot, replaced: true });
    }
    this.#show({ edited: false, ...map, problem: map.problem ?? this.problem });
    this.#gesture = gesture;
  }

  /** Paint regions as part of the edit in hand, which `finish` or `cancel` ends. */
  paint(regions, value) {
    let changed = null;
    for (const each of regions) {
      const region = overlap(each, whole(this));
      if (region.left >= region.right) continue;
      for (let row = region.top; row < region.bottom; row++) {
        const run = this.walls.subarray(
          row * this.cols + region.left,
          row * this.cols + region.right,
        );
        if (!run.includes(1 - value)) continue;
        this.#before ??= this.snapshot;
        run.fill(value);
        changed = changed ? union(changed, region) : region;
      }
    }
    if (changed) this.#wallsChanged(changed);
  }

  finish() {
    if (!this.#before) return;
    this.history.remember(this.#before);
    this.#before = this.#gesture = null;
    this.listener.finished();
  }

  cancel() {
    const before = this.#before;
    this.#before = null;
    if (before) this.#show(before);
  }

  /** Paint regions as one whole edit. */
  draw(regions, value) {
    this.paint(regions, value);
    this.finish();
  }

  invert() {
    this.#rebuild(
      this.rows,
      this.cols,
      this.walls.map((wall) => 1 - wall),
    );
  }

  /** What was drawn keeps its place, from the top left. New cells are open. */
  resize(rows, cols) {
    if (rows === this.rows && cols === this.cols) return;
    const walls = new Uint8Array(rows * cols);
    const width = Math.min(cols, this.cols);
    for (let row = 0; row < Math.min(rows, this.rows); row++) {
      walls.set(this.walls.subarray(row * this.cols, row * this.cols + width), row * cols);
    }
    this.#rebuild(rows, cols, walls);
  }

  /** Part of the edit in hand. A wall takes no target. */
  moveTarget(cell) {
    if (!this.has(cell) || this.isWall(cell) || sameCell(cell, this.target)) return;
    this.#before ??= this.snapshot;
    this.target = cell;
    this.edited = true;
    this.#changed(null);
  }

  /** The target that Python chose for this very revision: no edit, and nothing to answer. */
  adoptTarget(cell) {
    this.target = cell;
  }

  setProblem(problem) {
    if (problem === this.problem) return;
    this.finish();
    this.problem = problem;
    this.#changed(null);
    this.listener.finished();
  }

  undo() {
    this.finish();
    this.#restore(this.history.undo(this.snapshot));
  }

  redo() {
    this.finish();
    this.#restore(this.history.redo(this.snapshot));
  }

  #restore(snapshot) {
    if (!snapshot) return;
    this.#gesture = null;
    if (snapshot.replaced) this.listener.replacing();
    // The problem came with a map that was taken, so it goes with it. A stroke leaves it alone.
    this.#show({ ...snapshot, problem: snapshot.replaced ? snapshot.problem : this.problem });
  }

  #show({ rows, cols, bits, target, problem, origin, edited }) {
    Object.assign(this, { rows, cols, target, problem, origin, edited });
    this.walls = unpack(bits, rows * cols);
    this.#bits = bits;
    this.#changed(whole(this));
    this.listener.finished();
  }

  #rebuild(rows, cols, walls) {
    this.#before ??= this.snapshot;
    Object.assign(this, { rows, cols, walls });
    this.#wallsChanged(whole(this));
    this.finish();
  }

  #wallsChanged(region) {
    this.#bits = null;
    this.edited = true;
    this.origin = { name: this.origin.name, address: {} };
    if (this.target && (!this.has(this.target) || this.isWall(this.target))) this.target = null;
    this.#changed(region);
  }

  #changed(region) {
    this.revision++;
    this.listener.changed(region);
  }
}
