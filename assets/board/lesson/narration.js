// One sentence on the step in hand.

import { termsOf } from "../core/evidence.js";
import { beside, cellAt } from "../core/regions.js";
import { grouped, place } from "../core/words.js";
import { assemble, button, el, follower, tracking } from "../ui/dom.js";
import { sumOf } from "../ui/explanation.js";

export function narration(app) {
  const { answer, lesson, words } = app;
  const element = el("p", { class: "wb-explanation", "data-testid": "narration" });
  const line = follower(
    element,
    () => [words.lang, lesson.sceneKey, lesson.tooLarge, answer.refusal],
    () => {
      element.setAttribute("aria-live", lesson.playing ? "off" : "polite");
      if (answer.refusal) return [answer.refusal];
      if (lesson.tooLarge) return [words.say("lesson.too_large", { limit: lesson.tooLarge })];
      return lesson.trace ? [...sentence(app), strideNote(app)] : ["…"];
    },
  );
  const isLast = () => !app.settings.lesson.chapters[lesson.chapter + 1];
  const next = button(
    "lesson.next_chapter",
    "forward",
    () => isLast() || lesson.open(lesson.chapter + 1),
  );
  return assemble(
    el("div", { class: "wb-row wb-narration" }),
    line,
    tracking(next, () => ({ "aria-disabled": isLast() })),
  );
}

/** The groups beside a wall, from the labels that came with the trace. */
export function termsAt({ editor, lesson }, wall) {
  const { labels, sizes } = lesson.trace;
  const labelAt = (cell) => (editor.has(cell) ? labels[cell[0] * editor.cols + cell[1]] : 0);
  return termsOf(wall, labelAt, (cell) => sizes[labelAt(cell)]);
}

function sentence(app) {
  const { answer, editor, lesson, problem, words } = app;
  const { chapter, state, trace, cell } = lesson;
  const values = {
    ...state,
    cell: cell && place(cell),
    count: state.number,
    total: el("b", {}, grouped(state.number)),
    printed: el("b", {}, state.number % problem.modulus),
    previous: state.number - 1,
    label: trace.labels?.[state.cell],
    first: trace.order.length ? place(cellAt(trace.order[0], editor.cols)) : "",
    side: words.say(`lesson.side.${state.side}`),
  };
  let event = state.event;
  if (event === "ready" && trace.length === 1) event = "empty";
  if (event === "scan" && !state.number) event = "scan_wall";
  if (event === "finish" && !state.number) event = "finish_all";
  if (cell && trace.labels && !trace.labels[state.cell]) {
    const terms = termsAt(app, cell);
    const upTo = { wall: -1, add: state.side, repeat: state.side, nothing: state.side }[event] ?? 3;
    const seen = terms.filter(({ side }) => side <= upTo);
    const right = terms.reduce((sum, { size, repeat }) => sum + (repeat ? 0 : size), 1);
    Object.assign(values, { label: seen.at(-1)?.label, size: seen.at(-1)?.size });
    Object.assign(values, { sum: sumOf(app, seen), right: el("b", {}, grouped(right)) });
    if (event === "nothing" && !editor.has(beside(cell)[state.side])) event = "edge";
  }
  if (event === "empty" && chapter !== 5 && chapter !== 6) {
    return [
      words.say(answer.summary.walls && chapter === 3 ? "lesson.no_open_cell" : "lesson.no_wall"),
    ];
  }
  return words.parts(`lesson.${chapter}.${event}`, { ...values, walls: trace.length - 1 });
}

function strideNote({ lesson, words }) {
  const { trace, state } = lesson;
  // Chapter 2 follows its first floods cell by cell, and only then strides.
  const isStriding = trace.isCoarse || (trace.stride && !state.tail && lesson.step);
  if (!isStriding) return null;
  const { unit } = lesson.about;
  return el(
    "small",
    { class: "wb-aside" },
    " ",
    words.say(`lesson.stride.${unit}`, { count: trace.stride }),
  );
}
