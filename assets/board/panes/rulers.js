// Row and column numbers along the map's edges, on two strips of canvas. One canvas behind the
// whole picture would double what the browser has to blend in each frame.

import { clamp } from "../core/regions.js";
import { el, set } from "../ui/dom.js";
import { FONT } from "./pen.js";

const TYPE = 11; // pixels
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/**
 * Where the cells are on the screen.
 * @typedef {Pick<import("../core/view.js").View, "rows" | "cols" | "width" | "height" | "key"
 *   | "visible" | "cellWidth" | "cellHeight" | "x" | "y">} Placing
 */

export class Rulers {
  #across = el("canvas");
  #down = el("canvas");
  element = el("div", { class: "wb-rulers", "aria-hidden": "true" }, this.#across, this.#down);
  #drawn = "";

  /** The room that they need beside the picture. @param {Size} size */
  static room = ({ rows }) => ({ left: 6 * String(rows - 1).length + 7, top: TYPE + 4 });

  /** Leave that room in the element that holds them. @param {Size} size */
  makeRoom(size) {
    const { top, left } = Rulers.room(size);
    const holder = this.element.parentElement;
    if (holder) set(holder, { style: `padding:${top}px 0 0 ${left}px` });
  }

  /** @param {Placing} view @param {Cell | null} focus */
  draw(view, focus) {
    const key = [view.key, view.width, view.height, focus, devicePixelRatio].join();
    if (key === this.#drawn) return;
    this.#drawn = key;
    const room = Rulers.room(view);
    const { top, left, bottom, right } = view.visible;

    const above = strip(this.#across, room.left, Math.max(0, view.y(0)), view.width, room.top);
    Object.assign(above, { textAlign: "center", textBaseline: "bottom" });
    const across = 6 * String(view.cols - 1).length + 6;
    for (const [col, isFocus] of chosen(left, right, across / view.cellWidth, focus?.[1])) {
      const [x, half] = [view.x(col + 0.5), 3 * String(col).length];
      if (x >= 0 && x <= view.width)
        write(above, col, clamp(x, half, view.width - half), room.top - 1, isFocus);
    }

    const beside = strip(this.#down, Math.max(0, view.x(0)), room.top, room.left, view.height);
    Object.assign(beside, { textAlign: "right", textBaseline: "middle" });
    for (const [row, isFocus] of chosen(top, bottom, (TYPE + 3) / view.cellHeight, focus?.[0])) {
      const y = view.y(row + 0.5);
      if (y >= 0 && y <= view.height)
        write(beside, row, room.left - 6, clamp(y, 5, view.height - 5), isFocus);
    }
  }
}

/** @param {HTMLCanvasElement} canvas @param {number} x @param {number} y @param {number} width @param {number} height */
function strip(canvas, x, y, width, height) {
  const place = `left:${Math.round(x)}px;top:${Math.round(y)}px`;
  set(canvas, { style: `${place};width:${width}px;height:${height}px` });
  return sized(canvas, width, height);
}

/**
 * Round numbers that stand far enough apart, and the highlighted one in place of its neighbours.
 * @param {number} from @param {number} to @param {number} spacing @param {number | undefined} focus
 * @returns {[number, boolean][]}
 */
function chosen(from, to, spacing, focus) {
  const step = STEPS.find((each) => each >= (spacing > 1 ? spacing * 1.5 : spacing)) ?? to;
  /** @type {[number, boolean][]} */
  const numbers = focus === undefined ? [] : [[focus, true]];
  for (let at = Math.ceil(from / step) * step; at < to; at += step) {
    if (focus === undefined || Math.abs(at - focus) >= Math.max(1, spacing))
      numbers.push([at, false]);
  }
  return numbers;
}

/**
 * Both colours read on light and dark paper.
 * @param {CanvasRenderingContext2D} context @param {number} number @param {number} x @param {number} y
 * @param {boolean} isFocus
 */
function write(context, number, x, y, isFocus) {
  context.font = `${isFocus ? 800 : 400} ${TYPE}px ${FONT}`;
  context.fillStyle = isFocus ? "#6d6af2" : "#7a8399";
  context.fillText(String(number), x, y);
}

/**
 * A cleared context that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} cssWidth @param {number} cssHeight
 */
export function sized(canvas, cssWidth, cssHeight) {
  const [width, height] = [cssWidth, cssHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(width / cssWidth, 0, 0, height / cssHeight, 0, 0);
  context.clearRect(0, 0, cssWidth, cssHeight);
  return context;
}
