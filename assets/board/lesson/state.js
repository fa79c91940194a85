// What the program holds at this step: its counts, its queue and its tables.

import { grouped, words } from "../core/words.js";
import { el, rebuilt } from "../ui/dom.js";
import { inline } from "./prose.js";

/** @param {import("./lesson.js").Lesson} lesson @param {import("./view.js").Context} context */
export function programState(lesson, context) {
  const element = el("div", {
    class: "wb-program-state",
    tabindex: 0,
    role: "region",
    "data-label": "lesson.state",
  });
  return rebuilt(
    element,
    () => [lesson.reader, lesson.step, context.theme()],
    () => {
      const { reader, step } = lesson;
      if (!reader) return [];
      const counters = reader.trace.counters.map(({ title, value }) =>
        row(
          inline(title),
          el("b", { class: "wb-count", "data-testid": value }, grouped(reader.value(value, step))),
        ),
      );
      const strips = reader.trace.strips.map((strip) =>
        row(inline(strip.title), chipsOf(strip.name, reader.chips(strip, step), context.theme())),
      );
      return [...counters, ...strips];
    },
  );
}

/** @param {(Node | string)[]} title @param {Node} content */
const row = (title, content) => el("div", {}, el("h3", {}, ...title), content);

/**
 * @param {string} name @param {ReturnType<import("../core/trace-reader.js").TraceReader["chips"]>} held
 * @param {Protocol.ThemeData} theme
 */
function chipsOf(name, { chips, count }, theme) {
  const more = count - chips.length;
  return el(
    "div",
    { class: "wb-chips", "data-testid": name },
    ...chips.map(({ words, shade, lit }) =>
      el(
        "span",
        { class: "wb-chip", "data-lit": lit, style: `--colour:${theme.shades[shade]}` },
        words,
      ),
    ),
    more > 0 && el("span", { class: "wb-aside" }, `+${grouped(more)}`),
    !count && el("span", { class: "wb-aside" }, words.say("lesson.empty")),
  );
}
