// A recorded run, which can be put at any step. The format is in harness/timeline.py.

/**
 * @typedef {[index: number, text: string | null]} CellChange
 * @typedef {[text: string, index: number | null]} Item
 * @typedef {[variable: number, text: string | null, cells?: CellChange[], length?: number, items?: Item[]]} Change
 * @typedef {{ name: string, kind: "value" | "table" | "cells" | "queue" | "stack" }} Declared
 * @typedef {{ variables: Declared[], steps: [line: number, printed: number, changes: Change[]][], cut: boolean }} Timeline
 */

/**
 * @typedef {object} Value
 * @property {string | null} text null while the variable does not exist
 * @property {Map<number, string>} cells
 * @property {Map<number, string>} first what each cell held to begin with
 * @property {number} length of a queue or stack
 * @property {Item[]} items the next to be taken first
 * @property {number} changedAt a step
 * @typedef {Declared & Value} Variable
 */

/** @param {{ trace?: any, stdout: string }} result of a job with `walls` */
export async function readRecording({ trace, stdout }) {
  return trace?.steps.length ? new Recording(trace, trace, stdout) : null;
}

export class Recording {
  /** @type {Variable[]} as they stand at the step last asked for */
  variables = [];
  #step = Infinity;
  #output;

  /** @param {Timeline} timeline @param {Size} size @param {string} stdout */
  constructor(timeline, { rows, cols }, stdout) {
    this.timeline = timeline;
    this.cut = timeline.cut;
    this.rows = rows;
    this.cols = cols;
    this.stdout = stdout;
    this.last = timeline.steps.length - 1;
    this.#output = new TextEncoder().encode(stdout);
  }

  /** The state once a step's line has run. @param {number} wanted */
  at(wanted) {
    const { steps } = this.timeline;
    const step = Math.min(wanted, this.last);
    if (step < this.#step) this.#rewind();
    while (this.#step < step) {
      this.#step++;
      for (const change of steps[this.#step][2]) this.#apply(change);
    }
    const [line, printed, changes] = steps[step];
    return { step, line, changes, variables: this.variables, printed };
  }

  /** @param {number} step */
  lineAt(step) {
    return this.at(step).line;
  }

  /** @param {number} bytes */
  outputUpTo(bytes) {
    return new TextDecoder().decode(this.#output.subarray(0, bytes));
  }

  #rewind() {
    this.#step = -1;
    this.variables = this.timeline.variables.map((declared) => ({
      ...declared,
      text: null,
      cells: new Map(),
      first: new Map(),
      length: 0,
      items: [],
      changedAt: -1,
    }));
  }

  /** @param {Change} change */
  #apply([number, text, cells = [], length = 0, items = []]) {
    const variable = this.variables[number];
    Object.assign(variable, { text, length, items, changedAt: this.#step });
    for (const [index, value] of cells) {
      if (value === null) variable.cells.delete(index);
      else variable.cells.set(index, value);
      if (value !== null && !variable.first.has(index)) variable.first.set(index, value);
    }
  }
}
