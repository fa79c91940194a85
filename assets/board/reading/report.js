// How a file was read, or why it was not, with a control for each of the reader's choices.

import { forEachSet } from "../core/bits.js";
import { words } from "../core/words.js";
import { assemble, button, el, iconButton, rebuilt, svg, text, tracking, when } from "../ui/dom.js";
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
  const reset = button("reading.page.reset", "undo", () => file.setChoices({}));
  const content = assemble(
    el("section", {
      class: "wb-reading",
      "data-testid": "reading",
      "data-label": "reading.page.report",
    }),
    rebuilt(
      el("p", { class: "wb-reading-head", role: "status" }),
      () => [file.reply, file.failure, file.isHeld],
      () => [el("strong", {}, headline(file)), el("span", { title: title() }, title())],
    ),
    assemble(
      el("div", { class: "wb-reading-corner wb-quiet" }),
      when(() => isPicture() && !isWide, enlarge),
      when(() => isPicture() && isWide, shrink),
      iconButton("board.close", "close", close),
    ),
    when(() => file.isHeld, consent(file)),
    when(isPicture, picture),
    assemble(
      el("div", { class: "wb-reading-body" }),
      rebuilt(
        el("div", { class: "wb-reading-notes", "aria-live": "polite" }),
        () => [file.reply, file.failure],
        () => notes(file),
      ),
      rebuilt(
        el("div", { class: "wb-candidates", "data-testid": "readings" }),
        () => [file.reply],
        () => (file.reply?.candidates ?? []).map((each) => candidateButton(file, each)),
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
  // Judge input needs no word.
  const hasNews = () => (file.reply ? file.reply.notes.length || hasChoices() : isSlow);
  const look = tracking(content.element, () => ({
    hidden: !file.failure && !hasNews(),
    "data-picture": isPicture(),
    "data-wide": isWide,
    "data-refused": file.isRefused,
    "data-asking": isAsking(file),
    "aria-busy": file.isBusy,
  }));
  return {
    element: content.element,
    update() {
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
const isAsking = (file) => !file.failure && !!file.reply?.candidates.length;

/** @param {OpenedFile} file */
function headline(file) {
  const map = file.reply?.incoming?.map;
  if (isAsking(file)) return words.say("reading.page.asking");
  if (file.isRefused) return words.say("reading.page.refused");
  if (file.isHeld) return words.say("reading.page.held", { ...map });
  return words.say(map ? "reading.page.read" : "reading.page.busy", { ...map });
}

/** @param {OpenedFile} file */
function notes(file) {
  const { reply, failure } = file;
  if (failure) {
    const cause = "text" in failure ? failure.text : words.say(failure.key, failure.values);
    return [el("p", {}, cause)];
  }
  return [
    ...(reply?.notes ?? []).map(({ texts, control }) =>
      el("p", {}, texts[words.lang], " ", problemButton(file, control)),
    ),
    reply?.line && faultyLine(reply.line),
  ];
}

/** For a note that names another problem.
 * @param {OpenedFile} file @param {Protocol.ReadingControl | null} control */
function problemButton(file, control) {
  if (control?.option !== "problem") return null;
  const accept = () => file.choose("problem", String(control.chosen));
  return button("reading.page.accept", null, accept, { class: "wb-go" });
}

/** @param {OpenedFile} file @param {Protocol.ReadingCandidate} candidate */
function candidateButton(file, { texts, choices, size, thumbnail }) {
  return el(
    "button",
    { type: "button", onclick: () => file.setChoices(choices) },
    thumbnail && drawThumbnail(thumbnail),
    el("span", {}, texts[words.lang], size && el("small", {}, size.join(" × "))),
  );
}

/** @param {Protocol.MapData} map */
function drawThumbnail({ rows, cols, bits }) {
  let d = "";
  forEachSet(bits, (index) => {
    d += `M${index % cols} ${Math.floor(index / cols)}h1v1h-1z`;
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" },
    svg("rect", { width: cols, height: rows }),
    svg("path", { d }),
  );
}

/** @param {OpenedFile} file */
const consent = (file) =>
  el(
    "div",
    { class: "wb-row wb-consent", role: "alert" },
    text("reading.page.would_replace"),
    button("reading.page.keep_edits", null, () => file.keepEdits()),
    button("reading.page.replace_edits", null, () => file.take(), { class: "wb-go" }),
  );

/** @param {Protocol.FaultyLine} line */
const faultyLine = ({ number, before, fault, after }) =>
  el("pre", {}, el("span", {}, `${number} │ `), before, el("mark", {}, fault), after);
