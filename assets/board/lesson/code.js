// The listing beside the board, with the lines of this step lit.

import { pane } from "../panes/pane.js";
import { keep, recall } from "../sync/storage.js";
import { byName, choice, el, iconButton } from "../ui/dom.js";
import { saveFile } from "../ui/downloads.js";

const NAMES = { python: "Python", cpp: "C++", java: "Java" };
// The listing's tags for an event, where they are not the event's own name.
const TAGS = {
  break: ["wall"],
  nothing: ["look"],
  ring: ["take"],
  finish: ["unreachable"],
};
const TOKENS =
  /(\/\/ .*|# .*)|\b(and|break|class|const|continue|def|elif|else|for|from|if|import|in|new|not|or|public|return|static|throws|while)\b/g;

export function codePane(app) {
  const { lesson, settings } = app;
  let language = recall("localStorage", "code");
  if (!Object.hasOwn(NAMES, language)) language = "python";
  const listing = () => settings.lesson.listings[lesson.about.listing][language];
  const choose = (name) => {
    language = name;
    keep("localStorage", "code", name);
  };
  const languages = byName(Object.keys(NAMES), (name) =>
    el("button", { type: "button", onclick: () => choose(name) }, NAMES[name]),
  );
  const element = el("div", {
    class: "wb-code",
    tabindex: 0,
    role: "region",
    "data-label": "lesson.code",
    "data-testid": "code",
  });
  let shown = {};

  function update() {
    const [current, event] = [listing(), lesson.state?.event];
    if (current === shown.listing && event === shown.event) return;
    if (current !== shown.listing) {
      element.replaceChildren(...current.text.trimEnd().split("\n").map(line));
    }
    shown = { listing: current, event };
    const lit = (TAGS[event] ?? [event]).flatMap((tag) => current.lines[tag] ?? []);
    for (const [number, each] of [...element.children].entries()) {
      each.classList.toggle("wb-lit", lit.includes(number));
    }
    const first = TAGS.break.concat("start").flatMap((tag) => current.lines[tag] ?? [])[0];
    reveal(element, element.children[lit[0] ?? first], element.children[lit.at(-1) ?? first]);
  }

  const buttons = [
    choice("lesson.code_language", "wb-segments", languages, () => language),
    iconButton("lesson.download_code", "download", () =>
      saveFile(listing().fileName, listing().text),
    ),
  ];
  return pane(app, "code", () => "lesson.code", buttons, { element, update });
}

function line(text) {
  // Splitting by two groups leaves plain text, a comment and a keyword in turn.
  const pieces = text.split(TOKENS).map((piece, i) => {
    const kind = [null, "wb-comment", "wb-keyword"][i % 3];
    return kind && piece ? el("span", { class: kind }, piece) : piece;
  });
  return el("div", {}, ...pieces, "\n");
}

/** Scroll only when the lines are out of sight, so that a loop plays without jumping. */
function reveal(scroller, first, last) {
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
    scroller.scrollTop = Math.min(top, (top + bottom - scroller.clientHeight) / 2);
  }
}
