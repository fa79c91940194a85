// The zoom and pan that the panes share. Zoom 1 fits the whole map, centred.

import { clamp } from "./regions.js";

const LARGEST_CELL = 96; // pixels
const READABLE_CELL = 44;

export class View {
  rows = 1;
  cols = 1;
  width = 1;
  height = 1;
  zoom = 1;
  centre = [0.5, 0.5]; // in cells, as [row, col]

  /** Pixels a cell. */
  get scale() {
    return this.#fitted * this.zoom;
  }

  get #fitted() {
    return Math.min(this.width / this.cols, this.height / this.rows);
  }

  get canZoomIn() {
    return this.scale < LARGEST_CELL - 0.01;
  }

  /** Changes whenever anything moves. */
  get key() {
    return [this.rows, this.cols, this.width, this.height, this.zoom, this.centre].join();
  }

  get visible() {
    const [top, left] = this.pointAt(0, 0);
    const [bottom, right] = this.pointAt(this.width, this.height);
    return {
      top: Math.max(0, Math.floor(top)),
      left: Math.max(0, Math.floor(left)),
      bottom: Math.min(this.rows, Math.ceil(bottom)),
      right: Math.min(this.cols, Math.ceil(right)),
    };
  }

  x(col) {
    return this.width / 2 + (col - this.centre[1]) * this.scale;
  }

  y(row) {
    return this.height / 2 + (row - this.centre[0]) * this.scale;
  }

  pointAt(x, y) {
    return [
      this.centre[0] + (y - this.height / 2) / this.scale,
      this.centre[1] + (x - this.width / 2) / this.scale,
    ];
  }

  cellAt(x, y) {
    return this.pointAt(x, y).map(Math.floor);
  }

  setMap(rows, cols) {
    if (rows === this.rows && cols === this.cols) return;
    Object.assign(this, { rows, cols });
    this.fit();
  }

  setSize(width, height) {
    Object.assign(this, { width, height });
    this.moveTo(this.centre);
  }

  fit() {
    this.zoom = 1;
    this.moveTo(this.centre);
  }

  /** The map's edges stay at or beyond the pane's, and a map that fits stays centred. */
  moveTo([row, col]) {
    const limit = (at, cells, pixels) => {
      const half = Math.min(cells, pixels / this.scale) / 2;
      return clamp(at, half, cells - half);
    };
    this.centre = [limit(row, this.rows, this.height), limit(col, this.cols, this.width)];
  }

  panBy(dx, dy) {
    this.moveTo([this.centre[0] - dy / this.scale, this.centre[1] - dx / this.scale]);
  }

  /** Zoom, keeping the point under (x, y) where it is. */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const [row, col] = this.pointAt(x, y);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(1, LARGEST_CELL / this.#fitted));
    this.panBy(x - this.x(col), y - this.y(row));
  }

  /** Pan no more than it takes to show a cell and its neighbours. */
  follow([row, col]) {
    const near = (at, cell, pixels) => {
      const reach = Math.max(0, pixels / this.scale / 2 - 1.5);
      return clamp(at, cell + 0.5 - reach, cell + 0.5 + reach);
    };
    this.moveTo([near(this.centre[0], row, this.height), near(this.centre[1], col, this.width)]);
  }

  /** Centre a cell, near enough to read its numbers. */
  goTo([row, col]) {
    if (this.scale < READABLE_CELL / 2) this.zoomBy(READABLE_CELL / this.scale);
    this.moveTo([row + 0.5, col + 0.5]);
  }
}
