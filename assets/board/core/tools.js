// What pressing, dragging and releasing do with each tool, whatever the device.

import { between, sameCell } from "./regions.js";
import { flood, line } from "./shapes.js";

export const BRUSH_SIZES = [1, 2, 3, 5, 9, 17, 33, 65];

export class Tools {
  name = "brush";
  size = 1;
  preview = null; // a line or box not yet drawn: { regions, value }
  #stroke = null;

  constructor(editor) {
    this.editor = editor;
  }

  get active() {
    return this.#stroke !== null;
  }

  get dragging() {
    return this.active && !sameCell(this.#stroke.start, this.#stroke.last);
  }

  /** A line or a box is only drawn on release, so by keyboard it takes two presses. */
  get spans() {
    return this.name === "line" || this.name === "box";
  }

  get stamps() {
    return ["brush", "eraser", "line"].includes(this.name);
  }

  choose(name) {
    this.release();
    this.name = name;
  }

  changeSize(by) {
    this.size = BRUSH_SIZES[BRUSH_SIZES.indexOf(this.size) + by] ?? this.size;
  }

  press(cell) {
    // The first cell decides whether a stroke builds walls or opens them.
    const value = this.name === "eraser" || this.editor.isWall(cell) ? 0 : 1;
    this.#stroke = { start: cell, last: cell, value };
    if (this.name === "fill") this.editor.paint(flood(this.editor, cell), value);
    else this.drag(cell);
  }

  drag(cell) {
    if (!this.#stroke) return;
    const { start, last, value } = this.#stroke;
    if (this.name === "target") this.editor.moveTarget(cell);
    else if (this.name === "line") this.preview = { regions: line(start, cell, this.size), value };
    else if (this.name === "box") this.preview = { regions: [between(start, cell)], value };
    else if (this.stamps) this.editor.paint(line(last, cell, this.size), value);
    this.#stroke.last = cell;
  }

  release() {
    if (this.preview) this.editor.paint(this.preview.regions, this.preview.value);
    this.#stroke = this.preview = null;
    this.editor.finish();
  }

  cancel() {
    this.#stroke = this.preview = null;
    this.editor.cancel();
  }
}
