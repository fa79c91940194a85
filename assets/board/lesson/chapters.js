// The row of chapters, and the text of the open one.

import { assemble, button, byName, choice, el, follower, said, tracking } from "../ui/dom.js";

export function chapterBar(app) {
  const { lesson, settings, words } = app;
  const chapters = byName(Object.keys(settings.lesson.chapters), (number) =>
    el(
      "button",
      { type: "button", onclick: () => lesson.open(Number(number)) },
      el("i", { class: "wb-number" }, number),
      said(`lesson.${number}.title`),
    ),
  );
  const predict = button("lesson.predict", "help", () => lesson.setPredicting(!lesson.predicting), {
    class: "wb-apart",
    "data-tip": "lesson.predict.tip",
  });
  const textKey = () =>
    lesson.predicting ? `lesson.predict.${app.editor.problem}` : `lesson.${lesson.chapter}.text`;
  return assemble(
    el("div", { class: "wb-chapter" }),
    assemble(
      el("div", { class: "wb-row" }),
      choice(
        "lesson.chapters",
        "wb-chapters",
        chapters,
        () => !lesson.predicting && lesson.chapter,
      ),
      tracking(predict, () => ({ "aria-pressed": lesson.predicting })),
    ),
    follower(
      el("p", { class: "wb-chapter-text", "data-testid": "chapter-text" }),
      () => [words.lang, textKey()],
      () => [words.say(textKey())],
    ),
  );
}
