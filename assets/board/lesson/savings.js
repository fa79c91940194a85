// Chapter 6: the visits of both ways on this map, and against the map's size on log-log axes.

import { grouped } from "../core/words.js";
import { pane } from "../panes/pane.js";
import { el, follower, svg } from "../ui/dom.js";

const BOX = { width: 560, height: 290, left: 58, right: 14, top: 10, bottom: 42 };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const JUDGE_ALLOWS = Math.log10(2e8); // two seconds, by the rule of thumb
const WAYS = { obvious: 1, labelled: 2 }; // their places in Python's `Work`, after the cells

export function savingsPane(app) {
  const { lesson, words } = app;
  const body = follower(
    el("div", { class: "wb-savings", "data-testid": "savings" }),
    () => [words.lang, lesson.trace],
    () =>
      lesson.trace
        ? [totals(words, lesson.trace.work.at(-1)), plot(words, lesson.trace), key(words)]
        : [],
  );
  return pane(app, "wide", () => "lesson.6.pane", [], body);
}

function totals(words, [, obvious, labelled]) {
  const tally = (name, text) =>
    el("div", { class: `wb-tally wb-${name}` }, words.say(`lesson.6.${name}`), el("b", {}, text));
  const ratio = obvious / labelled;
  const times = ratio < 100 ? ratio.toFixed(1) : grouped(Math.round(ratio));
  return el(
    "div",
    { class: "wb-totals" },
    tally("obvious", grouped(obvious)),
    tally("labelled", grouped(labelled)),
    ratio > 0 && labelled > 0 && tally("ratio", words.say("lesson.6.times", { times })),
  );
}

function plot(words, { work, snake }) {
  const all = [...work, ...snake];
  const decades = (column) => Math.ceil(Math.log10(Math.max(...all.map((each) => each[column]))));
  const [across, up] = [decades(0), decades(WAYS.obvious)];
  const { width, height, left, right, top, bottom } = BOX;
  const x = (power) => left + (power / across) * (width - left - right);
  const y = (power) => height - bottom - (power / up) * (height - top - bottom);
  const label = (text, attributes) => svg("text", { "text-anchor": "middle", ...attributes }, text);
  const powers = (last, step) =>
    Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);
  const rules = [
    ...powers(across, 1).flatMap((power) => [
      svg("path", { class: "wb-rule", d: `M${x(power)} ${y(0)}V${y(up)}` }),
      label(tenTo(power), { x: x(power), y: y(0) + 17 }),
    ]),
    ...powers(up, 2).flatMap((power) => [
      svg("path", { class: "wb-rule", d: `M${x(0)} ${y(power)}H${x(across)}` }),
      label(tenTo(power), { x: left - 7, y: y(power) + 4, "text-anchor": "end" }),
    ]),
  ];
  const curves = (series, kind) =>
    Object.entries(WAYS).map(([way, column]) => {
      const points = series
        .filter((each) => each[column] > 0)
        .map((each) => [x(Math.log10(each[0])), y(Math.log10(each[column]))]);
      const markers = kind === "own" ? points.map((point) => marker(way, point)) : [];
      return svg(
        "g",
        { class: `wb-curve wb-${way} wb-${kind}` },
        svg("polyline", { points: points.join(" ") }),
        ...markers,
      );
    });
  return svg(
    "svg",
    {
      class: "wb-plot",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": words.say("lesson.6.plot"),
    },
    ...rules,
    label(words.say("lesson.6.across"), { x: x(across / 2), y: height - 5 }),
    label(words.say("lesson.6.up"), { transform: `translate(13 ${y(up / 2)}) rotate(-90)` }),
    svg("path", { class: "wb-allowed", d: `M${x(0)} ${y(JUDGE_ALLOWS)}H${x(across)}` }),
    svg("text", { x: x(0) + 6, y: y(JUDGE_ALLOWS) - 6 }, words.say("lesson.6.allowed")),
    ...curves(snake, "snake"),
    ...curves(work, "own"),
  );
}

const marker = (way, [x, y]) =>
  way === "obvious"
    ? svg("rect", { x: x - 4, y: y - 4, width: 8, height: 8 })
    : svg("circle", { cx: x, cy: y, r: 4 });

const tenTo = (power) =>
  power ? `10${[...String(power)].map((digit) => SUPERSCRIPTS[digit]).join("")}` : "1";

function key(words) {
  const entry = (symbol, name) =>
    el(
      "span",
      { class: "wb-key" },
      el("b", { class: `wb-${name}`, "aria-hidden": "true" }, symbol),
      words.say(`lesson.6.key.${name}`),
    );
  return el(
    "div",
    { class: "wb-legend" },
    entry("■", "obvious"),
    entry("●", "labelled"),
    entry("╌╌", "snake"),
  );
}
