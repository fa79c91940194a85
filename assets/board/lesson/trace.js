// A trace from solver/lesson/trace.py. Every step stands alone, so going back costs no more than
// going forward.

export class Trace {
  #walls = null;

  constructor(content, { columns, events }) {
    Object.assign(this, content, { columns, events });
    this.length = content.rows.length / columns.length;
  }

  /** The state after a step, with the fields of Python's `State`. */
  at(step) {
    const start = step * this.columns.length;
    const state = Object.fromEntries(this.columns.map((name, i) => [name, this.rows[start + i]]));
    return { ...state, event: this.events[state.event] };
  }

  /** The nearest step in a direction that finishes a group, wall or ring. */
  nextUnit(step, direction) {
    const closes = this.columns.indexOf("closes");
    let next = step + direction;
    while (next > 0 && next < this.length - 1 && !this.rows[next * this.columns.length + closes]) {
      next += direction;
    }
    return next;
  }

  /** Whether every step is a whole group, wall or ring. */
  get isCoarse() {
    return this.stride > 0 && this.at(Math.min(2, this.length - 1)).closes === 1;
  }

  /** The walls' indices in reading order, where the trace came with labels. */
  get walls() {
    if (!this.#walls) {
      const walls = new Int32Array(this.labels.length);
      let count = 0;
      for (let i = 0; i < walls.length; i++) if (!this.labels[i]) walls[count++] = i;
      this.#walls = walls.slice(0, count);
    }
    return this.#walls;
  }
}
