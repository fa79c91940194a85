// Notices about the marks: that one has moved, and that the judge's corners are open.

import { corners, hasMovedEnds, MARKS } from "./marks.js";
import { place } from "./words.js";

/** @param {import("./state.js").State} state */
export function tellOfMarks(state) {
  const { editor, notices } = state;
  /** @type {string | null} the problem and size at which the corners were last open, or "" */
  let openAt = null;

  editor.on("changed", () => notices.dismiss("marks", ...MARKS));
  editor.on("replaced", () => {
    openAt = null; // a map that comes with other ends was meant to have them
  });
  editor.on("displaced", () => {
    for (const name of editor.displaced) {
      const cell = editor.marks[name];
      const key = `board.${cell ? "moved" : "removed"}.${name}`;
      notices.show(name, key, { values: { cell: cell && place(cell) }, fleeting: true });
    }
  });
  editor.on("finished", () => {
    const { problem, rows, cols } = editor;
    const ends = Object.values(corners(editor));
    const areOpen = problem.marks.includes("start") && ends.every((cell) => editor.isOpen(cell));
    const before = openAt;
    openAt = areOpen ? `${problem.name} ${rows} ${cols}` : "";
    if (!areOpen || !hasMovedEnds(editor)) return notices.dismiss("corners");
    if (before === null || before === openAt || state.isOpening) return;
    notices.show("corners", "board.corners_open", {
      values: { cell: place(ends[1]) },
      action: ["board.corners_use", () => editor.moveEndsToCorners()],
    });
  });
}
