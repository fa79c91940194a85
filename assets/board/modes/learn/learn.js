// Learn: the lesson's player, on the board's own map.

import { pack } from "../../core/bits.js";
import { NO_MARKS } from "../../core/editor.js";
import { parseCell } from "../../core/regions.js";
import { words } from "../../core/words.js";
import { Lesson } from "../../lesson/lesson.js";
import { Progress } from "../../lesson/progress.js";
import { showResult } from "../../lesson/result.js";
import { lessonKeyAction, lessonView } from "../../lesson/view.js";
import { assemble, button, el, slot, text, tracking, when } from "../../ui/dom.js";
import { attempt } from "../../ui/files.js";
import { lessonMap } from "./map.js";
import { Prediction, predictionView } from "./predict.js";
import { showTakeaways } from "./takeaways.js";

/** @param {Board} board @returns {Mode} */
export function learnMode(board) {
  const { state, queries } = board;
  /** @type {Mode | null} */
  let learning = null;
  /** @type {Address | null} */
  let dueAddress = null;
  const contents = queries.follow(
    "lesson_contents",
    () => (state.mode === "learn" && !learning ? [] : null),
    () => ({}),
    (headings) => {
      learning = startLearning(board, headings);
      if (state.mode === "learn") learning.enter?.(dueAddress);
    },
  );
  const failed = assemble(
    el("div", { class: "wb-row" }),
    text("lesson.failed", "p", { class: "wb-wrong" }),
    button("lesson.retry", null, () => contents.retry()),
  );
  const work = slot(
    el("div", { class: "wb-mode" }),
    () => learning ?? (contents.failure && failed),
  );
  return {
    ...work,
    bar: slot(el("div"), () => learning?.bar),
    tool: "inspect",
    enter(address) {
      dueAddress = address;
      learning?.enter?.(address);
    },
    leave: () => learning?.leave?.(),
    position: () => learning?.position?.() ?? placeIn(dueAddress ?? {}),
    pick: (cell) => learning?.pick?.(cell),
    keyAction: (event) => learning?.keyAction?.(event),
    explains: () => !!learning?.explains?.(),
    isBusy: () => !!learning?.isBusy?.(),
  };
}

/** @param {Address} address */
const placeIn = (address) =>
  Object.fromEntries(
    Object.entries(address).filter(([key]) => ["chapter", "beat", "step", "wall"].includes(key)),
  );

/** @param {Board} board @param {Protocol.Heading[]} contents @returns {Mode} */
function startLearning(board, contents) {
  const { state, api, actions, dialog, changed } = board;
  const { editor } = state;
  /** @type {import("../../lesson/lesson.js").Source} */
  const source = {
    fetch: (chapter, wall) =>
      api.retry("lesson_chapter", { map: editor.request.map, chapter, wall }),
    version: () => editor.revision,
    judge: (question, size, walls) =>
      api.retry("lesson_painting", {
        question,
        map: { ...size, bits: pack(walls), marks: NO_MARKS },
      }),
    opened: ({ problem }) => editor.setProblem(problem),
  };
  const lesson = new Lesson(contents, source, new Progress("lesson"), changed);
  const prediction = new Prediction(board);
  const headingOfProblem = () => contents.find(({ problem }) => problem === editor.problem.name);
  /** @type {import("../../lesson/view.js").Host} */
  const host = {
    theme: () => state.theme,
    dialog,
    title: () => words.say("lesson.name"),
    openExample: (example) =>
      attempt(board, async () =>
        actions.takeMap(await api.call("open_map", { address: { example } }, { awaits: true })),
      ),
    note: () =>
      headingOfProblem() ? null : words.say("lesson.none", { name: editor.problem.name }),
  };
  host.map = { pane: lessonMap(board, lesson, host), view: state.view };
  const views = { lesson: lessonView(lesson, host), predict: predictionView(board, prediction) };
  let hasBegun = false;

  /** The map may have changed, or the problem: then go to a chapter about it. */
  function follow() {
    if (state.mode !== "learn" || state.isOpening || !hasBegun) return;
    const heading = headingOfProblem();
    if (heading && heading.problem !== lesson.heading.problem) lesson.open(heading);
    if (lesson.wall && !editor.has(lesson.wall)) lesson.wall = null;
    lesson.sync();
  }
  editor.on("changed", () => queueMicrotask(follow));
  editor.on("replaced", () => lesson.rewind());

  const togglePrediction = () => {
    lesson.playback.pause();
    prediction.toggle();
    state.tools.choose("inspect");
  };
  const bar = assemble(
    el("div", { class: "wb-buttons wb-learn-bar" }),
    tracking(button("lesson.predict", "help", togglePrediction), () => ({
      "aria-pressed": prediction.isOn,
    })),
    button("lesson.result", null, () => showResult(lesson, host)),
    when(
      () => !state.embedded,
      button("lesson.take", "download", () => showTakeaways(board, lesson)),
    ),
  );

  return {
    ...slot(el("div", { class: "wb-mode" }), () => views[prediction.isOn ? "predict" : "lesson"]),
    bar,
    enter(address) {
      const place = placeIn(address ?? {});
      if (Object.keys(place).length) prediction.isOn = false;
      if (Object.keys(place).length || !hasBegun) openAddress(board, lesson, place);
      hasBegun = true;
      queueMicrotask(follow);
    },
    leave: () => lesson.playback.pause(),
    position() {
      const { section, step, wall } = lesson.place;
      // A step with no section is one of the first section on the board's map, as in the first links.
      const isImplied = section < 0 || section === lesson.mainSection;
      return {
        chapter: String(lesson.heading.number),
        ...(isImplied ? {} : { beat: String(section + 1) }),
        step: String(step),
        ...(wall ? { wall: wall.join() } : {}),
      };
    },
    pick(cell) {
      if (prediction.isOn) return prediction.ask(cell);
      actions.pin(null);
      if (cell && !(editor.isWall(cell) && lesson.chooseWall(cell))) lesson.pick(cell);
    },
    keyAction: (event) => (prediction.isOn ? null : lessonKeyAction(lesson, event)),
    explains: () => prediction.isRevealed,
    isBusy: () => lesson.isBusy,
  };
}

/**
 * A value that cannot be used gets a notice, and the rest still applies.
 * @param {Board} board @param {Lesson} lesson @param {Address} place
 */
function openAddress({ state: { editor, notices } }, lesson, place) {
  const { contents } = lesson;
  /** @template Value @param {string} name @param {(text: string) => Value | null | undefined} read */
  const given = (name, read) => {
    const value = name in place ? (read(place[name]) ?? null) : null;
    if (name in place && value === null) {
      const values = { name, text: place[name].slice(0, 40) };
      notices.show("address", "lesson.bad_place", { values, tone: "error" });
    }
    return value;
  };
  /** @param {string} text */
  const whole = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : null);
  const heading =
    given("chapter", (text) => contents.find(({ number }) => number === whole(text))) ??
    contents.find(({ problem }) => problem === editor.problem.name) ??
    contents[0];
  const section = given("beat", (text) => {
    const number = whole(text);
    return number && number <= heading.sections ? number - 1 : null;
  });
  const wall = given("wall", (text) => {
    const cell = parseCell(text);
    return cell && editor.has(cell) ? cell : null;
  });
  lesson.open(heading, { section, step: given("step", whole), wall });
}
