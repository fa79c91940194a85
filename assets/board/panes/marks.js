// What is drawn over the cells: lines, numbers, outlines and markers.

import { bitAt } from "../core/bits.js";
import { clamp, forEachCell } from "../core/regions.js";

export const OUTLINED_FROM = 7; // pixels a cell
export const NUMBERED_FROM = 14;
const SMALLEST_TYPE = 8;

export class Pen {
  constructor(context, view) {
    this.context = context;
    this.view = view;
  }

  gridLines() {
    const { context, view } = this;
    const { top, left, bottom, right } = view.visible;
    context.beginPath();
    for (let row = top; row <= bottom; row++) this.#segment(row, left, row, right);
    for (let col = left; col <= right; col++) this.#segment(top, col, bottom, col);
    this.#stroke("rgb(120 128 150 / 0.28)", 1);
  }

  /** `textAt` gives a cell's text, or nothing. Text too long to read at this zoom is left out. */
  numbers(textAt, inkAt) {
    const { context, view } = this;
    context.textAlign = "center";
    context.textBaseline = "middle";
    let font = 0;
    forEachCell(view.visible, (row, col) => {
      const text = String(textAt([row, col]) ?? "");
      const size = Math.floor(Math.min(40, view.scale * 0.62, (view.scale * 1.65) / text.length));
      if (!text || size < SMALLEST_TYPE) return;
      if (size !== font) context.font = `600 ${size}px "Source Sans", sans-serif`;
      font = size;
      context.fillStyle = inkAt(row * view.cols + col);
      context.fillText(text, view.x(col + 0.5), view.y(row + 0.5) + size * 0.06);
    });
  }

  /** The border of a set of cells. */
  outline(bits, colour) {
    const has = this.#member(bits);
    this.context.beginPath();
    forEachCell(this.view.visible, (row, col) => {
      if (!has(row, col)) return;
      if (!has(row - 1, col)) this.#segment(row, col, row, col + 1);
      if (!has(row + 1, col)) this.#segment(row + 1, col, row + 1, col + 1);
      if (!has(row, col - 1)) this.#segment(row, col, row + 1, col);
      if (!has(row, col + 1)) this.#segment(row, col + 1, row + 1, col + 1);
    });
    this.#stroke(colour, clamp(this.view.scale / 14, 1.5, 3));
  }

  /** A shortest path never touches itself, so its cells join wherever they are neighbours. */
  path(bits, colour) {
    const has = this.#member(bits);
    const gap = this.view.scale >= NUMBERED_FROM * 1.5 ? 0.38 : 0; // room for the numbers
    this.context.beginPath();
    forEachCell(this.view.visible, (row, col) => {
      if (!has(row, col)) return;
      const [y, x] = [row + 0.5, col + 0.5];
      if (has(row + 1, col)) this.#segment(y + gap, x, y + 1 - gap, x);
      if (has(row, col + 1)) this.#segment(y, x + gap, y, x + 1 - gap);
    });
    this.#haloed(colour, clamp(this.view.scale / 8, 2, 5));
  }

  /** A box with a cut corner, so that it is told from the cursor by shape too. */
  flags(bits, colour) {
    const { context, view } = this;
    const has = this.#member(bits);
    context.beginPath();
    forEachCell(view.visible, (row, col) => {
      if (!has(row, col)) return;
      const inset = view.scale * 0.08;
      const side = view.scale - 2 * inset;
      context.rect(view.x(col) + inset, view.y(row) + inset, side, side);
      this.#segment(row + 0.08, col + 0.68, row + 0.32, col + 0.92);
    });
    this.#haloed(colour, clamp(view.scale / 14, 1.5, 3));
  }

  /** A dot in the corner of each cell. */
  dots(cells, colour) {
    const { context, view } = this;
    context.beginPath();
    for (const [row, col] of cells) {
      context.moveTo(view.x(col + 0.2), view.y(row + 0.2));
      context.arc(view.x(col + 0.2), view.y(row + 0.2), view.scale * 0.11, 0, 2 * Math.PI);
    }
    context.fillStyle = colour;
    context.fill();
  }

  target([row, col], colour) {
    const { context, view } = this;
    const radius = Math.max(5, view.scale * 0.38);
    context.beginPath();
    context.arc(view.x(col + 0.5), view.y(row + 0.5), radius, 0, 2 * Math.PI);
    this.#haloed(colour, clamp(view.scale / 10, 2, 5));
  }

  /** A frame round a region, large enough to find however small the cells are. */
  frame({ top, left, bottom, right }, colour, dashed = false) {
    const { context, view } = this;
    const spare = Math.max(0, 8 - (bottom - top) * view.scale) / 2;
    const [width, height] = [(right - left) * view.scale, (bottom - top) * view.scale];
    context.beginPath();
    context.rect(view.x(left) - spare, view.y(top) - spare, width + 2 * spare, height + 2 * spare);
    this.#haloed(colour, clamp(view.scale / 14, 1.5, 4), dashed);
  }

  fill(regions, colour) {
    const { context, view } = this;
    context.beginPath();
    for (const { top, left, bottom, right } of regions) {
      const [width, height] = [(right - left) * view.scale, (bottom - top) * view.scale];
      context.rect(view.x(left), view.y(top), Math.max(1, width), Math.max(1, height));
    }
    context.fillStyle = colour;
    context.fill();
  }

  #member(bits) {
    const { rows, cols } = this.view;
    return (row, col) =>
      row >= 0 && col >= 0 && row < rows && col < cols && bitAt(bits, row * cols + col);
  }

  #segment(fromRow, fromCol, toRow, toCol) {
    this.context.moveTo(this.view.x(fromCol), this.view.y(fromRow));
    this.context.lineTo(this.view.x(toCol), this.view.y(toRow));
  }

  /** White beneath the colour, so that it shows on walls and open cells alike. */
  #haloed(colour, width, dashed = false) {
    this.#stroke("#ffffff", width + 2);
    this.context.setLineDash(dashed ? [width * 1.5, width * 2.5] : []);
    this.#stroke(colour, width);
    this.context.setLineDash([]);
  }

  #stroke(colour, width) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    this.context.stroke();
  }
}
