// What the program holds at this step: its count of visits, its queue and its size table.

import { cellAt } from "../core/regions.js";
import { grouped, place } from "../core/words.js";
import { pane } from "../panes/pane.js";
import { el, follower } from "../ui/dom.js";
import { termsAt } from "./narration.js";

const QUEUE_SHOWN = 11;
const SIZES_SHOWN = 14;

export function statePane(app) {
  const { lesson, words } = app;
  const body = follower(
    el("div", { class: "wb-state", tabindex: 0, role: "region", "data-label": "lesson.state" }),
    () => [words.lang, lesson.sceneKey],
    () => {
      if (!lesson.trace) return [];
      const searches = lesson.about.sizes !== "known";
      return [
        ...(searches ? [visits(app), ...queue(app)] : []),
        ...(lesson.about.sizes ? sizeTable(app) : []),
      ];
    },
  );
  return pane(app, "state", () => "lesson.state", [], body);
}

function visits({ lesson, words }) {
  const count = el("b", { "data-testid": "visits" }, grouped(lesson.state.visits));
  return el("div", { class: "wb-tally" }, words.say("lesson.visits"), count);
}

function queue({ editor, lesson, words }) {
  const { head, tail } = lesson.state;
  const waiting = [...lesson.trace.order.subarray(head, Math.min(tail, head + QUEUE_SHOWN))];
  const more = tail - head - waiting.length;
  return [
    el("h3", {}, words.say("lesson.queue", { count: tail - head })),
    el(
      "div",
      { class: "wb-queue", "data-testid": "queue" },
      ...waiting.map((index) =>
        el("span", { class: "wb-chip" }, place(cellAt(index, editor.cols))),
      ),
      more > 0 && el("span", { class: "wb-aside" }, `+${grouped(more)}`),
      !waiting.length && el("span", { class: "wb-aside" }, words.say("lesson.empty")),
    ),
  ];
}

function sizeTable(app) {
  const { answer, lesson, settings, words } = app;
  const { state, trace } = lesson;
  const isGrowing = lesson.about.sizes === "growing";
  const inHand = isGrowing && ["start", "take", "push"].includes(state.event) ? state.done + 1 : 0;
  const known = isGrowing ? inHand || state.done : trace.sizes.length - 1;
  const inUse = isGrowing
    ? [inHand]
    : lesson.cell
      ? termsAt(app, lesson.cell).map(({ label }) => label)
      : [];
  const labels = nearby(known, inUse, isGrowing ? known : (inUse[0] ?? 1));
  const entry = (label) => {
    const colour = settings.palette.groups[answer.plane[firstCell(trace, label)]];
    const size =
      label === inHand ? `${grouped(state.head - state.base)}…` : grouped(trace.sizes[label]);
    return el(
      "span",
      { class: `wb-size ${inUse.includes(label) ? "wb-in-use" : ""}`, style: `--colour:${colour}` },
      el("i", {}, label),
      el("b", {}, size),
    );
  };
  return [
    el("h3", {}, words.say("lesson.sizes", { count: known })),
    el(
      "div",
      { class: "wb-sizes", "data-testid": "sizes" },
      ...labels.map(entry),
      !labels.length && el("span", { class: "wb-aside" }, words.say("lesson.empty")),
    ),
  ];
}

/** As many of the labels up to `known` as fit: those in use, and those round `centre`. */
function nearby(known, inUse, centre) {
  const first = Math.max(1, Math.min(centre - (SIZES_SHOWN >> 1), known - SIZES_SHOWN + 1));
  const run = Array.from({ length: Math.min(known, SIZES_SHOWN) }, (_, i) => first + i);
  return [...new Set([...run, ...inUse.filter(Boolean)])].sort((a, b) => a - b);
}

function firstCell(trace, label) {
  if (!trace.starts) {
    trace.starts = new Int32Array(trace.sizes.length);
    for (let i = trace.labels.length - 1; i >= 0; i--) trace.starts[trace.labels[i]] = i;
  }
  return trace.starts[label];
}
