// The board's own map pane, which can be painted on, showing the lesson's trace.

import { pack } from "../../core/bits.js";
import { NO_MARKS } from "../../core/marks.js";
import { lookOf, screenLegend, screenTitle } from "../../lesson/screens.js";
import { lastOf, makeTable, pixel } from "../../panes/colours.js";
import { mapPane } from "../../panes/map-panes.js";

/** A stroke shows before its trace comes: the editor's walls stand in for the trace's. */
const strokeTable = lastOf(
  /** @param {Protocol.Palette} palette @param {Protocol.ThemeData} theme @param {boolean} isBare */
  ({ wall, blank }, theme, isBare) =>
    makeTable((shade, isWall) => {
      const open = isBare || shade === wall ? blank : shade;
      return pixel(theme.shades[isWall ? wall : open]);
    }),
);

/** Walls and open cells, over `shades` if there are any. @param {Board["state"]} state @param {Look | null} under @returns {Look} */
const wallsLook = ({ editor, setup, theme }, under = null) => ({
  shades: null,
  ...under,
  table: strokeTable(setup.palette, theme, !under),
  walls: editor.walls,
  logs: [editor.log],
});

/**
 * @param {Board} board @param {import("../../lesson/view.js").Showing & { isCurrent: boolean }} lesson
 * @param {import("../../lesson/view.js").Context} context
 */
export function lessonMap(board, lesson, context) {
  const { state } = board;
  return mapPane(board, {
    title: screenTitle(lesson, 0),
    legend: screenLegend(lesson, 0, context),
    buttons: [],
    look() {
      const trace = lesson.reader?.trace;
      const fits = trace?.rows === state.editor.rows && trace.cols === state.editor.cols;
      const look = fits ? lookOf(lesson, 0, state.theme) : null;
      return look && lesson.isCurrent ? look : wallsLook(state, look);
    },
  });
}

/** A map that was painted for a question, as a call carries it. @param {Size} size @param {Uint8Array} walls */
export const paintedMap = ({ rows, cols }, walls) => ({
  rows,
  cols,
  bits: pack(walls),
  marks: NO_MARKS,
});
