// The program beside the picture, with the lines of this step lit and in view.

import { words } from "../core/words.js";
import { assemble, button, el, group, icon, iconButton, rebuilt, set, when } from "../ui/dom.js";
import { copyQuietly, saveFile, withCopy } from "../ui/files.js";

const BOLT = "M11 2L4 11h5l-1 7 8-10h-5z";
const TICK = "M4 10l4 4 8-8";
const TICK_FOR = 1500; // milliseconds
const TOKENS =
  /((?:\/\/|#) .*)|\b(and|auto|class|const|continue|def|elif|else|for|from|if|import|in|new|not|or|public|return|static|throws|while)\b/g;

/** @param {import("./lesson.js").Lesson} lesson */
export function codePane(lesson) {
  const { storage } = lesson.progress;
  let chosen = storage.get("code_language");
  const listings = () => lesson.chapter?.listings ?? [];
  const plain = () => listings().filter(({ fast }) => !fast);
  const listing = () => plain().find(({ language }) => language === chosen) ?? plain()[0];
  const faster = () =>
    listings().find(({ fast, language }) => fast && language === listing().language);
  /** @param {Protocol.Listing | undefined} each */
  const save = (each) => each && saveFile(each.fileName, each.source[words.lang]);
  /** @param {string} language */
  const choose = (language) => {
    chosen = language;
    storage.set("code_language", language);
  };
  const languages = rebuilt(
    group("lesson.code_language", "wb-languages"),
    () => [String(plain().map(({ language }) => language))],
    () =>
      plain().map(({ language }) =>
        el(
          "button",
          { type: "button", value: language, onclick: () => choose(language) },
          language,
        ),
      ),
  );
  const lines = rebuilt(
    el("div", {
      class: "wb-listing",
      tabindex: 0,
      role: "region",
      "data-label": "lesson.code",
      "data-testid": "code",
    }),
    () => [listing().source[words.lang]],
    () => listing().source[words.lang].trimEnd().split("\n").map(line),
  );
  const fast = button("lesson.download_fast", BOLT, () => save(faster()), {
    "data-tip": "lesson.download_fast.tip",
  });
  // The lesson file has no notices, so the button itself shows that it has copied.
  const copy = async () => {
    const isCopied = await copyQuietly(download, listing().source[words.lang]);
    download.lastElementChild?.replaceChildren(icon(isCopied ? TICK : "close"));
    setTimeout(() => download.lastElementChild?.replaceChildren(icon("copy")), TICK_FOR);
  };
  const download = withCopy(
    iconButton("lesson.download_code", "download", () => save(listing())),
    copy,
  );
  const frame = assemble(
    el("section", { class: "wb-pane wb-lesson-code" }),
    assemble(
      el("div", { class: "wb-pane-head wb-quiet" }),
      languages,
      when(faster, fast),
      download,
    ),
    lines,
  );
  /** @type {unknown[]} */
  let shown = [];
  let resizes = 0;
  new ResizeObserver(() => {
    resizes++;
    lesson.changed();
  }).observe(lines.element);

  function update() {
    frame.update();
    for (const each of languages.element.querySelectorAll("button")) {
      set(each, { "aria-pressed": each.value === listing().language });
    }
    const { reader, step } = lesson;
    const now = [lines.element.firstChild, reader, step, resizes];
    if (!reader || now.every((each, i) => each === shown[i])) return;
    shown = now;
    const all = /** @type {HTMLElement[]} */ ([...lines.element.children]);
    /** @param {number} at */
    const litAt = (at) => listing().lines[reader.line(at).tag ?? ""] ?? [];
    const lit = litAt(step);
    for (const [number, each] of all.entries())
      each.classList.toggle("wb-lit", lit.includes(number));
    const wanted = lit.length ? lit : litAt(Math.min(step + 1, reader.trace.length - 1));
    if (wanted.length)
      reveal(lines.element, all[wanted[0]], all[wanted[wanted.length - 1]], !lit.length);
  }
  return { element: frame.element, update };
}

/** @param {string} text */
function line(text) {
  // Splitting by two groups leaves plain text, a comment and a keyword in turn.
  const pieces = text.split(TOKENS).map((piece, i) => {
    const kind = [null, "wb-comment", "wb-keyword"][i % 3];
    return kind && piece ? el("span", { class: kind }, piece) : piece;
  });
  return el("div", {}, ...pieces, "\n");
}

/**
 * Scroll only when the lines are out of sight, so that a loop plays without jumping.
 * @param {HTMLElement} scroller @param {HTMLElement} first @param {HTMLElement} last
 * @param {boolean} isAhead they are lit next, so what follows them should show too
 */
function reveal(scroller, first, last, isAhead) {
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  // In a narrow pane, the indentation makes way for the end of the line.
  const text = new Range();
  text.selectNodeContents(first);
  const { width } = text.getBoundingClientRect();
  const line = (first.textContent ?? "").trimEnd();
  const indent = (width * line.search(/\S/)) / line.length;
  scroller.scrollLeft = Math.min(indent, width + first.offsetHeight - scroller.clientWidth);
  if (isAhead) {
    scroller.scrollTop = top - Math.min(3 * first.offsetHeight, scroller.clientHeight / 4);
  } else if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
    scroller.scrollTop = Math.min(top, (top + bottom - scroller.clientHeight) / 2);
  }
}
