// The keyboard on a picture pane: a cursor that inspects and paints.

import { clamp } from "../core/regions.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LEAP = 10;

export function listenToKeys(canvas, app, isPainting) {
  const { tools, view, editor } = app;
  const start = () => (view.zoom > 1 ? view.centre.map(Math.floor) : [0, 0]);

  function move([down, right], event) {
    const from = app.focus;
    const by = event.ctrlKey || event.metaKey ? LEAP : 1;
    const cell = from
      ? [
          clamp(from[0] + down * by, 0, editor.rows - 1),
          clamp(from[1] + right * by, 0, editor.cols - 1),
        ]
      : start();
    if (event.shiftKey && isPainting() && !tools.active) tools.press(from ?? cell);
    tools.drag(cell);
    view.follow(cell);
    app.pin(cell);
  }

  function apply() {
    const cell = app.focus;
    if (!cell) return app.pin(start());
    if (!isPainting()) return app.pick(cell);
    if (tools.active) return tools.release();
    tools.press(cell);
    if (!tools.spans) tools.release();
  }

  function leave() {
    if (tools.active) tools.cancel();
    else app.pin(null);
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.altKey || !editor.rows) return;
    if (event.key in MOVES) move(MOVES[event.key], event);
    else if (event.key === " " || event.key === "Enter") apply();
    else if (event.key === "Escape" && (tools.active || app.focus)) leave();
    else return;
    event.preventDefault();
    event.stopPropagation();
    app.changed();
  });
  const release = () => {
    tools.release();
    app.changed();
  };
  canvas.addEventListener("keyup", (event) => event.key === "Shift" && release());
  canvas.addEventListener("blur", release);
}
