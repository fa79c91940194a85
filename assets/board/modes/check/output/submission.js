// An output, with the map that it was given for. Its verdict holds for that map alone.

import { differingRun } from "../../../core/bits.js";
import { sameCell } from "../../../core/regions.js";

/**
 * @typedef {object} Submission
 * @property {Bytes} bytes
 * @property {string | null} name of its file; null for what stands in the text box
 * @property {Protocol.IncomingMap & { problem: string }} incoming
 */

/**
 * @param {import("../../../core/editor.js").Editor} editor
 * @param {Bytes} bytes @param {string | null} name @returns {Submission}
 */
export function submit(editor, bytes, name) {
  const { map, problem } = editor.request;
  return { bytes, name, incoming: { map, problem, origin: editor.origin } };
}

/**
 * A mark that the engine had yet to place would have been placed just as it now is.
 * @param {Submission} submission @param {import("../../../core/editor.js").Editor} editor
 */
export function isForBoard({ incoming: { map, problem } }, editor) {
  if (problem !== editor.problem.name || map.rows !== editor.rows || map.cols !== editor.cols) {
    return false;
  }
  const [start, end] = differingRun(map.bits, editor.bits);
  const marks = /** @type {MarkName[]} */ (editor.problem.marks);
  /** @param {MarkName} name */
  const isSame = (name) =>
    map.marks[name] ? sameCell(map.marks[name], editor.marks[name]) : !editor.ownMarks[name];
  return start === end && marks.every(isSame);
}
