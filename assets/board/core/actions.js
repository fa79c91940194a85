// The user's actions other than editing. See editor.js and tools.js for those.

import { sameCell } from "./regions.js";

export class Actions {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./modes.js").Modes} modes
   * @param {BoardStorage} storage @param {() => void} changed
   */
  constructor(state, modes, storage, changed) {
    this.state = state;
    this.modes = modes;
    this.storage = storage;
    this.changed = changed;
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    if (sameCell(cell, this.state.hovered)) return;
    this.state.hovered = cell;
    this.changed();
  }

  /** @param {Cell | null} cell */
  pin(cell) {
    Object.assign(this.state, { pinned: cell, hovered: null });
    this.changed();
  }

  /** A click or tap that does not paint. @param {Cell | null} cell */
  pick(cell) {
    this.pin(cell);
    this.modes.current?.pick?.(cell);
  }

  /** Bring a cell into view, and explain it. @param {Cell} cell */
  goTo(cell) {
    if (!this.state.editor.has(cell)) return;
    this.state.view.goTo(cell);
    this.pin(cell);
  }

  /**
   * Put a map on the board, as one undo step. Maps with the same `trial` share that step.
   * @param {Protocol.IncomingMap} incoming @param {unknown} trial
   */
  takeMap(incoming, trial = null) {
    this.state.editor.take(incoming, { trial });
    if (trial === null) this.state.view.fit();
  }

  /** @param {string} name @param {Address | null} address */
  setMode(name, address = null) {
    this.modes.enter(name, address);
    this.changed();
  }

  /**
   * Say which exact numbers a pane has in view, or that it has none.
   * @param {string} pane @param {Protocol.WindowRequest | null} window
   */
  look(pane, window) {
    const { inView } = this.state;
    if (JSON.stringify(inView.get(pane) ?? null) === JSON.stringify(window)) return;
    if (window) inView.set(pane, window);
    else inView.delete(pane);
    this.changed();
  }

  /** Enter or leave the projector view. @param {boolean} projecting */
  project(projecting) {
    this.state.projecting = projecting;
    this.storage.session.set("projecting", projecting); // a lesson plan goes from link to link
    this.changed();
  }

  /** @param {string | null} pane */
  maximise(pane) {
    this.state.maximised = pane;
    this.changed();
  }
}
