// What Python has said of the map: colours for every cell, and numbers for a few windows.

import { contains, covers, rowsBetween, sameCell } from "./regions.js";

export class Answer {
  revision = null;
  rows = 0;
  cols = 0;
  problem = null;
  refusal = null; // why the problem has no answer on this map
  summary = null;
  plane = null;
  windows = [];
  lit = null; // the evidence for one cell: see `light`
  marks = null; // the name of the wrong cells
  wrong = null; // and their bits

  /** `content` is the answer to `request`. Gives the region whose colours changed, if any did. */
  update(request, content) {
    const { rows, cols, problem } = request.map;
    const keepsLight = this.fits(request.map) && !!this.lit;
    Object.assign(this, { rows, cols, problem, revision: content.revision });
    this.refusal = content.refusal ?? null;
    this.summary = content.summary ?? null;
    this.windows = content.windows ?? [];
    if (content.lit) this.lit = this.light(request.focus, content.lit);
    else if (!keepsLight) this.lit = null;
    this.marks = content.marks ?? null;
    this.wrong = this.marks && (content.wrong ?? this.wrong);
    if (this.refusal) this.plane = null;
    return content.plane ? this.#repaint(content.plane) : null;
  }

  /** A cell's evidence, with what the cell was when that was found. */
  light(cell, bits) {
    const [label, value] = [this.at("labels", cell), this.at("values", cell)];
    return { cell, bits, isWall: label === 0, value, revision: this.revision };
  }

  #repaint({ at, codes }) {
    if (!at) this.plane = codes;
    else for (let i = 0; i < at.length; i++) this.plane[at[i]] = codes[i];
    return at?.length ? rowsBetween(at[0], at.at(-1), this.cols) : null;
  }

  lights(cell) {
    return this.lit?.revision === this.revision && sameCell(this.lit.cell, cell);
  }

  /** Whether it speaks of a map of this size and problem, if perhaps before the latest stroke. */
  fits({ rows, cols, problem }) {
    return !!this.plane && rows === this.rows && cols === this.cols && problem === this.problem;
  }

  covers({ fields, ...region }) {
    const holds = (window) => fields.every((field) => field in window);
    return this.windows.some((window) => covers(window, region) && holds(window));
  }

  /** One of labels, sizes, values, printed and theirs at a cell, if a window holds it. */
  at(field, cell) {
    const window = this.windows.find((each) => field in each && contains(each, cell));
    const width = window && window.right - window.left;
    return window?.[field]?.[(cell[0] - window.top) * width + cell[1] - window.left];
  }
}
