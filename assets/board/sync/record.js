// A saved map, as docs/formats.md specifies it. Every version must open for ever.

import { bitAt, fromBase64, toBase64 } from "../core/bits.js";
import { contains, whole } from "../core/regions.js";

const VERSION = 1;

export function writeRecord(id, { rows, cols, bits, target, problem, origin, edited }) {
  const walls = toBase64(bits);
  const savedAt = Date.now();
  return { version: VERSION, id, savedAt, rows, cols, walls, target, problem, origin, edited };
}

/** The snapshot in a record, or null if it is damaged or from a later version. */
export function readRecord(record, { problems, maxSide }) {
  try {
    const { version, rows, cols, walls, target, problem, origin, edited } = record;
    const bits = fromBase64(walls);
    const sound =
      version === VERSION &&
      [rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= maxSide) &&
      bits.length === (rows * cols + 7) >> 3 &&
      Object.hasOwn(problems, problem) &&
      typeof origin.name === "string" &&
      Object.values(origin.address).every((value) => typeof value === "string") &&
      (target === null || isOpenCell(target, { rows, cols, bits }));
    return sound ? { rows, cols, bits, target, problem, origin, edited: !!edited } : null;
  } catch {
    return null;
  }
}

function isOpenCell(cell, map) {
  const index = cell[0] * map.cols + cell[1];
  return cell.every(Number.isInteger) && contains(whole(map), cell) && !bitAt(map.bits, index);
}
