// A saved map, as docs/links.md specifies it. Every version must open for ever.

import { bitAt, fromBase64, randomId, toBase64 } from "../core/bits.js";
import { contains, whole } from "../core/regions.js";

const VERSION = 3;

/** @typedef {Omit<Snapshot, "bits"> & { version: number, savedAt: number, walls: string }} SavedMap */

/** @param {Snapshot} snapshot @returns {SavedMap} */
export function writeRecord({ bits, ...rest }, savedAt = Date.now()) {
  return { version: VERSION, savedAt, ...rest, walls: toBase64(bits) };
}

/**
 * The snapshot in a record. A bad field gets its default, so this is null only if the walls
 * themselves are damaged, or a later release wrote them.
 * @param {any} record @param {Pick<Protocol.Setup, "problems" | "maxSide">} setup
 * @returns {Snapshot | null}
 */
export function readRecord(record, { problems, maxSide }) {
  const bits = readWalls(record, maxSide);
  if (!bits || record.version > VERSION) return null;
  const { id, rows, cols, marks, origin } = record;
  /** @param {any} cell */
  const isOpen = (cell) =>
    Array.isArray(cell) &&
    cell.length === 2 &&
    cell.every(Number.isInteger) &&
    contains(whole(record), [cell[0], cell[1]]) &&
    !bitAt(bits, cell[0] * cols + cell[1]);
  // Version 1 has `target` alone. Version 2 showed a `placed` mark where `marks` had no open one.
  /** @param {MarkName} name */
  const mark = (name) => [marks?.[name], record.placed?.[name], record[name]].find(isOpen) ?? null;
  return {
    id: isText(id) ? id : randomId(),
    rows,
    cols,
    bits,
    marks: { start: mark("start"), target: mark("target") },
    problem: (problems.find(({ name }) => name === record.problem) ?? problems[0]).name,
    origin: {
      name: isText(origin?.name) ? origin.name : "map",
      address: isAddress(origin?.address) ? origin.address : {},
    },
    edited: record.edited !== false,
    visited: record.visited === true,
  };
}

/** @param {any} record @param {number} maxSide */
function readWalls(record, maxSide) {
  try {
    const { rows, cols, walls } = record;
    const bits = fromBase64(walls);
    const fits = [rows, cols].every(
      (side) => Number.isInteger(side) && side > 0 && side <= maxSide,
    );
    return fits && isText(walls) && bits.length === (rows * cols + 7) >> 3 ? bits : null;
  } catch {
    return null;
  }
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} value */
const isAddress = (value) => value?.constructor === Object && Object.values(value).every(isText);
