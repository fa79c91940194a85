// The engine's answer for the map: a shade for every cell, and numbers for a few windows.

import { ChangeLog } from "./change-log.js";
import { contains, covers, sameCell } from "./regions.js";

/** @typedef {Protocol.WindowRequest["fields"][number]} Field */

/** An array that replies change in place. */
class Plane {
  values = new Uint8Array();
  log = new ChangeLog();

  /** @param {Protocol.PlaneChange} change @param {number} cols */
  update({ at, values }, cols, cellsPerValue = 1) {
    if (!at) {
      this.values = values;
      return;
    }
    for (let i = 0; i < at.length; i++) this.values[at[i]] = values[i];
    this.log.noteIndices(at, cols, cellsPerValue);
  }
}

export class Answer {
  /** The editor's revision that it answers. */
  revision = -1;
  rows = 0;
  cols = 0;
  problem = "";
  lang = "";
  /** @type {string | null} why the problem has no answer on this map */
  refusal = null;
  /** @type {Protocol.Summary | null} */
  summary = null;
  groups = new Plane();
  heat = new Plane();
  lit = new Plane();
  /** @type {Protocol.WindowData[]} */
  windows = [];
  /**
   * Of one cell, or of none for the map as a whole. It may lag behind the rest by a moment.
   * @type {Protocol.ExplanationData & { cell: Cell | null, revision: number, lang: string,
   *   lights: boolean } | null}
   */
  explanation = null;

  /** @param {Protocol.ViewRequest} request @param {number} revision @param {Protocol.ViewReply} reply */
  update(request, revision, reply) {
    const { rows, cols, problem, lang = "" } = request;
    const isSame = revision === this.revision && reply.summary.heat === this.summary?.heat;
    if (!this.#isOf(request, problem) || reply.refusal) this.explanation = null;
    Object.assign(this, { rows, cols, problem, lang, revision });
    this.refusal = reply.refusal;
    this.summary = reply.summary;
    this.groups.update(reply.groups, cols);
    this.heat.update(reply.heat, cols);
    if (reply.lit) this.lit.update(reply.lit, cols, 8);
    if (reply.windows.length || !isSame) this.windows = reply.windows;
    if (reply.explanation) {
      const [cell, lights] = [request.focus, !!reply.lit];
      this.explanation = { ...reply.explanation, cell, revision, lang, lights };
    }
  }

  /**
   * Whether it is for this size and problem. It may predate the latest stroke.
   * @param {import("./editor.js").Editor} editor
   */
  fits(editor) {
    return this.#isOf(editor, editor.problem.name);
  }

  /** @param {Size} size @param {string} problem */
  #isOf({ rows, cols }, problem) {
    return rows === this.rows && cols === this.cols && problem === this.problem;
  }

  /** @param {Cell | null} cell */
  explains(cell) {
    const { explanation, revision, lang } = this;
    const isCurrent = explanation?.revision === revision && explanation.lang === lang;
    return isCurrent && sameCell(explanation.cell, cell);
  }

  /** @param {Protocol.WindowRequest} wanted */
  covers(wanted) {
    return this.windows.some(
      (window) =>
        covers(window, wanted) && wanted.fields.every((field) => window.fields.includes(field)),
    );
  }

  /** A cell's number, if a window holds it. @param {Field} field @param {Cell} cell */
  at(field, cell) {
    const window = this.windows.find((each) => each[field] && contains(each, cell));
    if (!window) return undefined;
    const width = window.right - window.left;
    return window[field]?.[(cell[0] - window.top) * width + cell[1] - window.left];
  }
}
