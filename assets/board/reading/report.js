// How a file was read, or why it was not, with a control for each of the reader's choices.

import { words } from "../core/words.js";
import { assemble, button, el, iconButton, rebuilt, set, tracking, when } from "../ui/dom.js";
import { controlList } from "./controls.js";
import { pictureView } from "./picture-view.js";

/** @typedef {import("./opened-file.js").OpenedFile} OpenedFile */

const SLOW_AFTER = 300; // milliseconds before a file that is being read says so

/**
 * @param {OpenedFile} file
 * @param {{ title(): string, close(): void, edit: (() => void) | null, changed(): void }} page
 */
export function report(file, { title, close, edit, changed }) {
  let [isSlow, isWide] = [false, false];
  const timer = setTimeout(() => {
    isSlow = true;
    changed();
  }, SLOW_AFTER);
  const hasChoices = () => Object.keys(file.choices).length > 0;
  const isPicture = () => !!file.reply?.picture;
  const picture = pictureView(file, changed);
  const resize = (/** @type {boolean} */ wide) => () => {
    isWide = wide;
  };
  const enlarge = iconButton("reading.page.enlarge", "maximise", resize(true));
  const shrink = iconButton("reading.page.shrink", "restore", resize(false));
  const reset = button("reading.page.reset", "undo", () => file.reset());
  const element = el("section", {
    class: "wb-reading",
    "data-testid": "reading",
    "data-label": "reading.page.report",
  });
  const content = assemble(
    element,
    rebuilt(
      el("p", { class: "wb-reading-head", role: "status" }),
      () => [file.reply, file.failure],
      () => [el("strong", {}, headline(file)), el("span", { title: title() }, title())],
    ),
    assemble(
      el("div", { class: "wb-reading-corner wb-quiet" }),
      when(() => isPicture() && !isWide, enlarge),
      when(() => isPicture() && isWide, shrink),
      iconButton("board.close", "close", close),
    ),
    when(isPicture, picture),
    assemble(
      el("div", { class: "wb-reading-body" }),
      rebuilt(
        el("div", { class: "wb-reading-notes", "aria-live": "polite" }),
        () => [file.reply, file.failure],
        () => notes(file),
      ),
      assemble(
        el("div", { class: "wb-row" }),
        controlList(file),
        when(
          () => edit && file.isRefused,
          button("reading.page.edit", "brush", () => edit?.()),
        ),
        when(hasChoices, reset),
      ),
    ),
  );
  const look = tracking(element, () => ({
    "data-picture": isPicture(),
    "data-wide": isWide,
    "data-refused": file.isRefused,
    "data-doubted": isDoubted(file),
    "aria-busy": file.isBusy,
  }));
  return {
    element,
    update() {
      const { reply, failure } = file;
      // Judge input needs no word.
      const hasNews = failure || (reply ? reply.notes.length || hasChoices() : isSlow);
      set(element, { hidden: !hasNews });
      look.update();
      content.update();
    },
    release() {
      clearTimeout(timer);
      picture.release();
    },
  };
}

/** @param {OpenedFile} file */
const isDoubted = (file) => !!file.reply?.notes.some((note) => note.isDoubt);

/** @param {OpenedFile} file */
function headline(file) {
  const map = file.reply?.incoming?.map;
  if (file.isRefused) return words.say("reading.page.refused");
  if (isDoubted(file)) return words.say("reading.page.doubted", { ...map });
  return words.say(map ? "reading.page.read" : "reading.page.busy", { ...map });
}

/** @param {OpenedFile} file */
function notes(file) {
  const { reply, failure } = file;
  if (failure) {
    const cause = "text" in failure ? failure.text : words.say(failure.key, failure.values);
    return [el("p", {}, cause)];
  }
  const ranked = [...(reply?.notes ?? [])].sort((a, b) => Number(b.isDoubt) - Number(a.isDoubt));
  return [
    ...ranked.map(({ texts, isDoubt, control }) =>
      el("p", { class: isDoubt && "wb-doubt" }, texts[words.lang], " ", suggestion(file, control)),
    ),
    reply?.line && faultyLine(reply.line),
  ];
}

/** @param {OpenedFile} file @param {Protocol.ReadingControl | null} control */
function suggestion(file, control) {
  if (!control || control.suggested === null) return null;
  const { option, suggested } = control;
  const value = /** @type {any} */ (option === "walls" ? [suggested] : suggested);
  const accept = () => file.choose(/** @type {keyof Protocol.ReadingChoices} */ (option), value);
  return button("reading.page.accept", null, accept, { class: "wb-go" });
}

/** @param {Protocol.FaultyLine} line */
const faultyLine = ({ number, before, fault, after }) =>
  el("pre", {}, el("span", {}, `${number} │ `), before, el("mark", {}, fault), after);
