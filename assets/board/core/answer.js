// What Python has said of the map: colours for every cell, and numbers for a few windows.

import { contains, covers } from "./regions.js";

export class Answer {
  revision = null;
  rows = 0;
  cols = 0;
  problem = null;
  refusal = null; // why the problem has no answer on this map
  summary = null;
  plane = null;
  planeVersion = 0;
  windows = [];
  lit = null; // { cell, bits }: the evidence for one cell
  marks = null; // the name of the wrong cells
  wrong = null; // and their bits

  /** `content` is the answer to `request`. */
  update(request, content) {
    const { rows, cols, problem } = request.map;
    Object.assign(this, { rows, cols, problem, revision: content.revision });
    this.refusal = content.refusal ?? null;
    this.summary = content.summary ?? null;
    this.windows = content.windows ?? [];
    this.lit = content.lit ? { cell: request.focus, bits: content.lit } : null;
    this.marks = content.marks ?? null;
    this.wrong = this.marks && (content.wrong ?? this.wrong);
    if (this.refusal) this.plane = null;
    else if (content.plane) this.#repaint(content.plane);
  }

  #repaint({ at, codes }) {
    if (at) for (let i = 0; i < at.length; i++) this.plane[at[i]] = codes[i];
    else this.plane = codes;
    if (codes.length) this.planeVersion++;
  }

  /** Whether it speaks of a map of this size and problem, if perhaps before the latest stroke. */
  fits({ rows, cols, problem }) {
    return !!this.plane && rows === this.rows && cols === this.cols && problem === this.problem;
  }

  covers(region) {
    return this.windows.some((window) => covers(window, region));
  }

  /** One of labels, sizes, values, printed and theirs at a cell, if a window holds it. */
  at(field, cell) {
    const window = this.windows.find((each) => contains(each, cell));
    const width = window && window.right - window.left;
    return window?.[field]?.[(cell[0] - window.top) * width + cell[1] - window.left];
  }
}
