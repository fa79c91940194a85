// The column that tells the lesson: the chapters, the words of this section, and the way on.

import { words } from "../core/words.js";
import { assemble, button, el, group, icon, rebuilt, set, tracking } from "../ui/dom.js";
import { inline, paragraphs, plain } from "./prose.js";
import { questionSlot } from "./question.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @param {Lesson} lesson @param {import("./view.js").Context} context @param {() => void} finish */
export function story(lesson, context, finish) {
  const title = rebuilt(
    el("h2", { class: "wb-chapter-title" }),
    () => [lesson.heading],
    () => [
      el("small", {}, words.say(`lesson.session.${lesson.heading.session}`)),
      `${lesson.heading.number}. ${plain(lesson.heading.title)}`,
    ],
  );
  const scroller = el("div", {
    class: "wb-telling",
    tabindex: 0,
    role: "region",
    "data-label": "lesson.text",
  });
  const told = rebuilt(
    el("div", { class: "wb-prose", "data-testid": "chapter-text", "aria-live": "polite" }),
    () => [lesson.heading, lesson.sectionIndex, !lesson.section, lesson.failure],
    () => {
      scroller.scrollTop = 0;
      return tell(lesson, context);
    },
  );
  return assemble(
    el("section", { class: "wb-pane wb-story" }),
    chapterButtons(lesson),
    title,
    assemble(scroller, told, questionSlot(lesson)),
    footer(lesson, finish),
  );
}

/** @param {Lesson} lesson @param {import("./view.js").Context} context */
function tell(lesson, { openExample }) {
  const { section, failure } = lesson;
  if (!section && failure !== null) {
    const retry = button("lesson.retry", null, () => lesson.retry());
    return [el("p", { class: "wb-wrong" }, failure), el("p", {}, retry)];
  }
  if (!section) return [el("p", { class: "wb-aside" }, words.say("lesson.loading"))];
  const links = section.links.map(({ name, url, about }) => {
    const link = el("a", { href: url, target: "_blank", rel: "noopener", lang: "ko" }, name);
    return el("li", {}, link, " ", el("span", { class: "wb-aside" }, ...inline(about)));
  });
  const examples = Object.entries(openExample ? section.examples : {}).map(([name, label]) =>
    el("button", { type: "button", onclick: () => openExample?.(name) }, ...inline(label)),
  );
  return [
    el("p", { class: "wb-kind" }, words.say(`lesson.kind.${section.kind}`)),
    ...paragraphs(section.words),
    section.hint && lesson.source.judge && el("p", { class: "wb-hint" }, ...inline(section.hint)),
    links.length > 0 && el("ul", {}, ...links),
    examples.length > 0 && el("div", { class: "wb-row" }, ...examples),
  ];
}

/** @param {Lesson} lesson */
function chapterButtons(lesson) {
  const { contents, progress } = lesson;
  const buttons = contents.map((heading, index) => {
    const { number, title, session, questions } = heading;
    const startsClass = index > 0 && contents[index - 1].session !== session;
    const made = el(
      "button",
      { type: "button", "data-new-class": startsClass, onclick: () => lesson.open(heading) },
      number,
    );
    return tracking(made, () => ({
      "aria-label": `${number} ${plain(title)}`,
      title: plain(title),
      "aria-pressed": heading === lesson.heading,
      "data-done": questions.every(([id]) => progress.finished(id)),
    }));
  });
  return assemble(group("lesson.chapters", "wb-chapters"), ...buttons);
}

/** @param {Lesson} lesson @param {() => void} finish */
function footer(lesson, finish) {
  const isLastSection = () => lesson.sectionIndex === lesson.heading.sections - 1;
  const dots = rebuilt(
    group("lesson.sections", "wb-sections"),
    () => [lesson.heading],
    () =>
      Array.from({ length: lesson.heading.sections }, (_, index) =>
        el("button", {
          type: "button",
          "aria-label": words.say("lesson.part", { number: index + 1 }),
          onclick: () => lesson.goToSection(index),
        }),
      ),
  );
  const back = button("lesson.previous", "back", () => lesson.turn(-1), { class: "wb-turn-back" });
  const next = rebuilt(
    el("button", {
      type: "button",
      class: "wb-turn",
      "data-testid": "next",
      onclick: () => lesson.turn(1) || finish(),
    }),
    () => [isLastSection(), lesson.heading],
    () => {
      const ending = lesson.nextHeading ? "lesson.next_chapter" : "lesson.result";
      return [words.say(isLastSection() ? ending : "lesson.next"), icon("forward")];
    },
  );
  const row = assemble(el("div", { class: "wb-turning" }), back, dots, next);
  return {
    element: row.element,
    update() {
      row.update();
      set(back, {
        "aria-disabled": lesson.heading === lesson.contents[0] && lesson.sectionIndex === 0,
      });
      for (const [index, dot] of [...dots.element.children].entries()) {
        set(dot, { "aria-current": index === lesson.sectionIndex });
      }
    },
  };
}
