// Chapter 5's two small maps, each with its wrong sum and its right one.

import { termsOf } from "../core/evidence.js";
import { sameCell } from "../core/regions.js";
import { pane } from "../panes/pane.js";
import { el, follower } from "../ui/dom.js";

export function trapsPane(app) {
  const { lesson, words } = app;
  const body = follower(
    el("div", { class: "wb-traps", tabindex: 0, role: "region", "data-label": "lesson.5.title" }),
    () => [words.lang, app.theme, !!lesson.trace],
    () => lesson.trace?.shown.map((trap) => card(app, trap)) ?? [],
  );
  return pane(app, "wide", () => "lesson.5.pane", [], body);
}

function card(app, trap) {
  const { words } = app;
  const labelAt = ([row, col]) => trap.labels[row]?.[col];
  const terms = termsOf(trap.wall, labelAt, (cell) => trap.sizes[labelAt(cell)]);
  const sizes = terms.map(({ size }) => size);
  const wrong = trap.event === "twice" ? sizes : [...new Set(sizes)];
  const right = terms.filter(({ repeat }) => !repeat).map(({ size }) => size);
  const sum = (tone, parts, total) =>
    el(
      "p",
      { class: `wb-sum wb-${tone}` },
      el("span", {}, words.say(`lesson.5.${trap.event}.${tone}`)),
      el("b", {}, `${[1, ...parts].join(" + ")} = ${total}`),
    );
  const load = async () => {
    app.editor.take(await app.exchange.ask("map", { address: { example: trap.example } }));
  };
  return el(
    "div",
    { class: "wb-trap" },
    el("h3", {}, words.say(`lesson.5.${trap.event}.title`)),
    miniature(app, trap),
    sum("wrong", wrong, trap.wrong),
    sum("right", right, trap.right),
    el("button", { type: "button", onclick: load }, words.say("lesson.5.load")),
  );
}

function miniature({ settings, theme, words }, { labels, wall, example }) {
  const cells = labels.flatMap((line, row) =>
    line.map((label, col) => {
      const isAsked = sameCell([row, col], wall);
      const style = `background:${label ? settings.palette.groups[label - 1] : theme.wall}`;
      return el("i", { style, class: isAsked && "wb-asked" }, isAsked ? "?" : label || "");
    }),
  );
  const about = { role: "img", "aria-label": words.say(`example.${example}.shows`) };
  return el(
    "div",
    { class: "wb-miniature", style: `--cols:${labels[0].length}`, ...about },
    ...cells,
  );
}
