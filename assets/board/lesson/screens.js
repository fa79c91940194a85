// The pictures of a trace.

import { between } from "../core/regions.js";
import { plainTable } from "../panes/colours.js";
import { CURSOR, Picture } from "../panes/picture.js";
import { assemble, el, rebuilt } from "../ui/dom.js";
import { inline, paragraphs, saying } from "./prose.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */
/** @typedef {import("./view.js").Context} Context */
/** @typedef {import("./view.js").Showing} Showing */

/**
 * Null while the trace is of a map of another size.
 * @param {Showing} lesson @param {number} index @param {Size} size @param {Protocol.ThemeData} theme
 * @returns {Look | null}
 */
export function lookOf({ reader, step, attempt }, index, { rows, cols }, theme) {
  if (!reader?.trace.screens[index] || reader.trace.rows !== rows || reader.trace.cols !== cols)
    return null;
  const { shades, version, textAt, outlines, trails } = reader.picture(index, step);
  const { colours } = theme;
  const choices = attempt && !attempt.isOver ? attempt.question.options : [];
  return {
    shades,
    version,
    table: plainTable(theme),
    textAt: ([row, col]) => textAt(row * cols + col),
    decorate(pen) {
      /** @param {number} cell @param {string} colour */
      const frame = (cell, colour, dashed = false) =>
        pen.frame(between(reader.cellAt(cell)), colour, dashed);
      for (const { cells } of trails) pen.way(cells, colours.way);
      for (const [name, cell] of Object.entries(reader.trace.screens[index].marks)) {
        pen.mark(/** @type {MarkName} */ (name), reader.cellAt(cell), colours);
      }
      for (const { style, cell } of outlines) {
        const isChoice = choices.some((choice) => choice.cell === cell);
        if (!isChoice) frame(cell, style === "focus" ? colours.wrong : colours.way);
      }
      for (const { cell } of choices) if (cell >= 0) frame(cell, CURSOR, true);
    },
  };
}

/** @param {Showing} lesson @param {number} index */
const screenOf = (lesson, index) => lesson.reader?.trace.screens[index];

/** @param {Showing} lesson @param {number} index */
export const screenTitle = (lesson, index) =>
  saying(el("h2"), () => screenOf(lesson, index)?.title);

/** @param {Showing} lesson @param {number} index @param {Context} context */
export const screenLegend = (lesson, index, context) =>
  rebuilt(
    el("div", { class: "wb-legend" }),
    () => [screenOf(lesson, index), context.theme()],
    () => {
      const { legend = [], caption = null } = screenOf(lesson, index) ?? {};
      if (caption) return [el("div", { class: "wb-sums" }, ...paragraphs(caption))];
      return legend.map(({ shades, words }) => {
        const colours = shades.map((shade) => context.theme().shades[shade]);
        const stops = colours.map((each, i) => `${each} 0 ${((i + 1) * 100) / colours.length}%`);
        const style = `--colour:linear-gradient(90deg,${stops})`;
        const sample = el("i", { class: "wb-swatch", style });
        return el("span", { class: "wb-key" }, sample, ...inline(words));
      });
    },
  );

/**
 * A picture that is not painted on. Those that share a view zoom together.
 * @param {Lesson} lesson @param {number} index @param {Context} context
 * @param {import("../core/view.js").View} view
 */
export function screenPane(lesson, index, context, view) {
  const picture = new Picture({
    view,
    look: () => lookOf(lesson, index, view, context.theme()),
    changed: lesson.changed,
    label: "lesson.picture",
    testId: `lesson-canvas-${index}`,
    pick: (cell) => cell && lesson.pick(cell, index),
  });
  return assemble(
    el("section", { class: "wb-pane" }),
    assemble(el("div", { class: "wb-pane-head" }), screenTitle(lesson, index)),
    picture,
    screenLegend(lesson, index, context),
  );
}
