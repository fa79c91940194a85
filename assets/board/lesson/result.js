// The result that a student hands in: a name, each question's outcome, and the score.

import { words } from "../core/words.js";
import { button, el, field, text } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { plain } from "./prose.js";

const MARKS = { first: "✓", later: "△", shown: "✗", wrong: "✗", none: "–" };
const BYTE_ORDER_MARK = "\ufeff"; // so that Windows reads the Korean

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @param {Lesson} lesson */
function outcomes({ contents, progress }) {
  const rows = contents.flatMap((heading) =>
    heading.questions.map(([id, title, section], index) => {
      const { name, tries } = progress.outcome(id);
      const mark = MARKS[/** @type {keyof MARKS} */ (name)];
      const outcome = `${mark} ${words.say(`lesson.outcome.${name}`, { count: tries })}`;
      return {
        heading,
        section,
        name,
        outcome,
        title: `${heading.number}.${index + 1} ${plain(title)}`,
      };
    }),
  );
  const right = rows.filter(({ name }) => name === "first").length;
  return { rows, score: words.say("lesson.result.score", { right, total: rows.length }) };
}

/** @param {Lesson} lesson @param {string} title */
function asText(lesson, title) {
  const { rows, score } = outcomes(lesson);
  const head = [title, `${words.say("lesson.result.name")}: ${lesson.progress.name}`];
  const when = new Date().toLocaleString(words.lang);
  const lines = rows.map((row) => `${row.title}: ${row.outcome}`);
  return [...head, when, score, "", ...lines, "", words.say("lesson.result.honest"), ""].join("\n");
}

/** @param {Lesson} lesson @param {import("./view.js").Context} context */
export function showResult(lesson, context) {
  const { progress } = lesson;
  progress.refresh();
  const { rows, score } = outcomes(lesson);
  const name = el("input", {
    value: progress.name,
    maxlength: 80,
    autocomplete: "name",
    oninput: () => progress.set({ name: name.value }),
  });
  /** @param {(typeof rows)[number]} row */
  const rowOf = ({ heading, section, name, outcome, title }) => {
    const onclick = () => {
      context.dialog.close();
      lesson.open(heading, { section });
    };
    const link = el("button", { type: "button", class: "wb-go", onclick }, title);
    return el("tr", { "data-outcome": name }, el("td", {}, link), el("td", {}, outcome));
  };
  const head = el(
    "tr",
    {},
    text("lesson.result.question", "th"),
    text("lesson.result.outcome", "th"),
  );
  // A frame in another site may forbid both downloads and the clipboard. Selected text always works.
  const fallback = el("textarea", {
    readonly: true,
    rows: 6,
    hidden: true,
    "data-label": "lesson.result",
  });
  const status = el("span", { class: "wb-aside", role: "status" });
  const copy = async () => {
    fallback.value = asText(lesson, context.title());
    try {
      await navigator.clipboard.writeText(fallback.value);
      status.textContent = words.say("lesson.result.copied");
    } catch {
      fallback.hidden = false;
      fallback.select();
      status.textContent = words.say("lesson.result.select");
    }
  };
  const save = () => {
    const owner = progress.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
    saveFile(
      `wallbreak-result${owner && `-${owner}`}.txt`,
      BYTE_ORDER_MARK + asText(lesson, context.title()),
    );
  };
  context.dialog.show(
    "lesson.result",
    el(
      "div",
      { class: "wb-row" },
      field("lesson.result.name", name),
      el("b", { "data-testid": "score" }, score),
    ),
    el(
      "div",
      { class: "wb-row" },
      button("lesson.result.download", "download", save, { class: "wb-primary" }),
      button("lesson.result.copy", "copy", copy),
      status,
      resetButton(() => {
        progress.set({ answers: {}, name: "" });
        lesson.open(lesson.contents[0]);
        showResult(lesson, context);
      }),
    ),
    fallback,
    text("lesson.result.honest", "p", { class: "wb-aside" }),
    !progress.isKept && text("lesson.result.unsaved", "p", { class: "wb-wrong" }),
    el(
      "table",
      { class: "wb-outcomes", "data-testid": "outcomes" },
      el("thead", {}, head),
      el("tbody", {}, ...rows.map(rowOf)),
    ),
  );
}

/** It asks once more, in a button of its own, which a double click cannot reach. @param {() => void} reset */
function resetButton(reset) {
  const sure = button("lesson.result.reset.sure", null, reset, { class: "wb-wrong", hidden: true });
  const ask = () => {
    sure.hidden = !sure.hidden;
  };
  return el(
    "span",
    { class: "wb-buttons wb-apart" },
    sure,
    button("lesson.result.reset", null, ask),
  );
}
