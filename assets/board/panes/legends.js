// The line under each pane that says what it shows.

import { grouped, words } from "../core/words.js";
import { el, rebuilt } from "../ui/dom.js";

/** @typedef {import("../core/state.js").State} State */

/** @param {string} colour any CSS background @param {string} text */
export function swatch(colour, text, shape = "") {
  const box = el("i", { class: `wb-swatch ${shape}`, style: `--colour:${colour}` });
  return el("span", { class: "wb-key" }, box, text);
}

/** @param {State} state */
export function mapLegend(state) {
  const { editor, setup, answer } = state;
  const hasRival = () => answer.explanation?.ways.some(({ style }) => style === "rival");
  return rebuilt(
    el("div", { class: "wb-legend" }),
    () => [state.theme, editor.problem, hasRival()],
    () => {
      const { shades, colours } = state.theme;
      const quarters = [0, 1, 2, 3].map(
        (i) => `${shades[setup.palette.firstGroup + i]} 0 ${25 * (i + 1)}%`,
      );
      return [
        swatch(colours.wall, words.say("board.key.wall")),
        swatch(`conic-gradient(${quarters})`, words.say("board.key.groups")),
        ...editor.problem.marks.map((name) =>
          swatch(colours[name], words.say(`board.key.${name}`), `wb-ring wb-${name}`),
        ),
        hasRival() && swatch(colours.ink, words.say("board.key.rival"), "wb-dashes"),
      ];
    },
  );
}

/** @param {State} state */
export function heatLegend(state) {
  const { answer, setup } = state;
  const { firstGroup, blank, idle, unreachable } = setup.palette;
  /** @type {Record<string, number>} */
  const plainShades = { open: blank, wall: idle, unreachable };
  const shown = () => [answer.summary?.heat, answer.summary?.ticks, answer.summary?.heatKeys];
  return rebuilt(
    el("div", { class: "wb-legend", "data-testid": "heat-legend" }),
    () => [state.theme, JSON.stringify(shown())],
    () => {
      if (!answer.summary) return [];
      const { heat, ticks, heatKeys } = answer.summary;
      const { shades } = state.theme;
      const keys = heatKeys.map((key) =>
        swatch(shades[plainShades[key]], words.say(`board.key.${key}`)),
      );
      const unit = words.say(`heat.${heat}.unit`);
      if (ticks.length > 1) return [scale(shades.slice(0, firstGroup), ticks), stack(unit, keys)];
      const whyEmpty =
        !ticks.length && words.has(`heat.${heat}.none`) && words.say(`heat.${heat}.none`);
      const only = ticks.map(([value, at]) =>
        swatch(shades[Math.round(at * (firstGroup - 1))], grouped(value)),
      );
      return [whyEmpty && el("b", {}, whyEmpty), ...only, ...keys];
    },
  );
}

/** @param {string} unit @param {Element[]} keys */
const stack = (unit, keys) =>
  el(
    "div",
    { class: "wb-scale-notes" },
    el("span", {}, unit),
    el("span", { class: "wb-keys-row" }, ...keys),
  );

/** Only the colours from the first tick to the last. @param {string[]} colours @param {[number, number][]} ticks */
function scale(colours, ticks) {
  const [from, to] = [ticks[0][1], ticks[ticks.length - 1][1]];
  const stops = Array.from(
    { length: 17 },
    (_, i) => colours[Math.round((from + ((to - from) * i) / 16) * (colours.length - 1))],
  );
  const labels = ticks.map(([value, at]) => {
    const share = (100 * (at - from)) / (to - from);
    return el("span", { style: `left:${share}%;translate:${-share}%` }, grouped(value));
  });
  return el(
    "div",
    { class: "wb-scale", style: `--heat:linear-gradient(90deg,${stops})` },
    ...labels,
  );
}
