// The best walls: a list to point at, and frames on the map.

import { between, cellAt, sameCell } from "../../core/regions.js";
import { place, words } from "../../core/words.js";
import { button, el } from "../../ui/dom.js";
import { answerTo, aside } from "./answers.js";

/** @type {import("./explore.js").MakeQuestion} */
export function bestWalls({ state, actions, queries }, isWanted) {
  const { editor } = state;
  const query = queries.follow(
    "best_walls",
    () => (isWanted() ? [editor.revision] : null),
    () => editor.request,
  );

  /** @param {Protocol.WallRow} row @param {string} key */
  function item({ cell, count, worth, detail }, key) {
    /** @param {() => void} action */
    const ifCurrent = (action) => () => query.isCurrent && action();
    const alike =
      count > 1 && el("small", {}, words.say("explore.walls.alike", { count: count - 1 }));
    const show = el(
      "button",
      {
        type: "button",
        class: "wb-go",
        "data-key": `show-${key}`,
        "aria-label": words.say("explore.walls.show", { cell: place(cell) }),
        onclick: ifCurrent(() => actions.goTo(cell)),
      },
      place(cell),
    );
    /** @param {MouseEvent} event */
    const open = (event) => {
      // By a double click's second half, the next best wall has this button's place.
      if (event.detail > 1 || !query.isCurrent) return;
      editor.draw([between(cell)], 0);
      actions.hover(null);
    };
    return el(
      "li",
      {
        onpointermove: ifCurrent(() => actions.hover(cell)),
        onpointerleave: () => actions.hover(null),
      },
      el("span", {}, el("b", {}, worth), " ", el("span", { class: "wb-aside" }, detail), alike),
      show,
      button("explore.walls.break", null, open, {
        "data-key": `break-${key}`,
        "aria-label": words.say("explore.walls.break_one", { cell: place(cell) }),
      }),
    );
  }

  /** @param {Protocol.RankingData} ranking @param {number} at */
  const section = ({ title, rows, ifEmpty }, at) => [
    el("h3", {}, title),
    rows.length
      ? el("ol", {}, ...rows.map((row, rank) => item(row, `${at}-${rank}`)))
      : aside(ifEmpty ?? ""),
  ];

  /** @param {import("../../panes/pen.js").Pen} pen */
  function frameWalls(pen) {
    const colour = state.theme.colours.wrong;
    for (const { cell, alike } of query.current?.flatMap(({ rows }) => rows) ?? []) {
      pen.frame(between(cell), colour);
      if (!sameCell(cell, state.focus)) continue;
      for (const index of alike) pen.frame(between(cellAt(index, editor.cols)), colour, true);
    }
  }

  return {
    ...answerTo("best-walls", query, (rankings) =>
      rankings.length ? rankings.flatMap(section) : [aside(words.say("explore.walls.none"))],
    ),
    look: (usual) => ({
      ...usual,
      decorate(pen) {
        frameWalls(pen);
        usual.decorate?.(pen);
      },
    }),
  };
}
