// A map's start and target. Each stands on an open cell, or is not there.

import { contains, sameCell, whole } from "./regions.js";

/** @typedef {Size & { walls: Uint8Array }} Walls */

/** @type {MarkName[]} */
export const MARKS = ["start", "target"];
/** @type {Protocol.Marks} */
export const NO_MARKS = { start: null, target: null };

/** @param {Walls} map @param {Cell} cell */
export const isOpen = (map, cell) =>
  contains(whole(map), cell) && !map.walls[cell[0] * map.cols + cell[1]];

/** Where the judge has the ends of a way. @param {Size} size @returns {Record<MarkName, Cell>} */
export const corners = ({ rows, cols }) => ({ start: [0, 0], target: [rows - 1, cols - 1] });

/**
 * Move each mark that is cut off or walled over to the nearest open cell. The two share a cell
 * only if there is no other.
 * @param {Walls} map @param {Protocol.Marks} wanted @returns {Protocol.Marks}
 */
export function onOpenCells(map, wanted) {
  const marks = { ...wanted };
  for (const name of MARKS) {
    const [cell, other] = [marks[name], marks[name === "start" ? "target" : "start"]];
    if (!cell || isOpen(map, cell)) continue;
    marks[name] = nearestOpen(map, cell, other) ?? (other && isOpen(map, other) ? other : null);
  }
  return marks;
}

/**
 * By rows plus columns. Of equally near cells, the first in reading order.
 * @param {Walls} map @param {Cell} from which may lie beyond the map @param {Cell | null} taken
 */
function nearestOpen({ rows, cols, walls }, from, taken) {
  /** @type {Cell | null} */
  let nearest = null;
  let least = Number.POSITIVE_INFINITY;
  for (let row = 0; row < rows && row - from[0] < least; row++) {
    const line = walls.slice(row * cols, (row + 1) * cols);
    if (taken?.[0] === row) line[taken[1]] = 1;
    for (const col of [line.lastIndexOf(0, from[1]), line.indexOf(0, from[1])]) {
      const distance = Math.abs(row - from[0]) + Math.abs(col - from[1]);
      if (col >= 0 && distance < least) [nearest, least] = [[row, col], distance];
    }
  }
  return nearest;
}

/** Whether a mark stands elsewhere than in a corner of its own. @param {Size & { marks: Protocol.Marks }} map */
export function hasMovedEnds(map) {
  const { start, target } = map.marks;
  const ends = Object.values(corners(map));
  /** @param {Cell} first @param {Cell} last */
  const areAt = (first, last) => sameCell(start ?? first, first) && sameCell(target ?? last, last);
  return !areAt(ends[0], ends[1]) && !areAt(ends[1], ends[0]);
}
