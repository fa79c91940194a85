// Mouse, pen and touch on a picture pane. One pointer paints or pans; two fingers pinch.

import { clamp } from "../core/regions.js";

const TAP_WITHIN = 5; // pixels
const REACH = 64; // cells beyond the map that a stroke is followed

export function listenToPointers(canvas, app, isPainting) {
  const { view, tools, editor } = app;
  const pointers = new Map();
  let gesture = null; // "paint", "tap", "pan" or "pinch"

  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const cellOnMap = (point) => {
    const cell = view.cellAt(...point);
    return editor.has(cell) ? cell : null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    const cell = cellOnMap(point);
    pointers.set(event.pointerId, point);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (pointers.size > 1) {
      if (gesture === "paint") tools.cancel(); // the first finger of a pinch meant no stroke
      gesture = "pinch";
    } else if (event.button === 0 && isPainting() && cell) {
      gesture = "paint";
      app.pin(event.pointerType === "mouse" ? null : cell);
      app.hover(cell);
      tools.release();
      tools.press(cell);
    } else {
      gesture = "tap";
    }
    app.changed();
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const before = pointers.get(event.pointerId);
    if (!before) return app.hover(cellOnMap(point));
    if (gesture === "tap" && distance(before, point) < TAP_WITHIN) return;
    if (gesture === "paint") {
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) {
        const [row, col] = view.cellAt(...pointOf(move));
        tools.drag([clamp(row, -REACH, view.rows + REACH), clamp(col, -REACH, view.cols + REACH)]);
      }
      app.hover(cellOnMap(point));
    } else if (gesture === "pinch") {
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) pinch(view, other, before, point);
    } else {
      gesture = "pan";
      view.panBy(point[0] - before[0], point[1] - before[1]);
    }
    pointers.set(event.pointerId, point);
    app.changed();
  });

  const lift = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (gesture === "paint") tools.release();
    if (gesture === "tap" && event.type === "pointerup") app.pick(cellOnMap(pointOf(event)));
    if (!pointers.size) gesture = null;
    app.changed();
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", () => app.hover(null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY > 0 && view.zoom === 1 && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 33 : 1) * (event.ctrlKey ? 4 : 1);
      view.zoomBy(Math.exp(-clamp(pixels, -400, 400) / 350), ...pointOf(event));
      app.changed();
    },
    { passive: false },
  );
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pinch(view, still, from, to) {
  view.panBy((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
  view.zoomBy(factor, (still[0] + to[0]) / 2, (still[1] + to[1]) / 2);
}
