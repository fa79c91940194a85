// A text area for source, with line numbers and one line that can be lit.

import { words } from "../../../core/words.js";
import { el, set } from "../../../ui/dom.js";
import { indent, newLine } from "./indenting.js";

const LINE_HEIGHT = 20; // pixels, as in check.css

export class CodeEditor {
  #numbers = el("pre", { class: "wb-code-numbers", "aria-hidden": "true" });
  #band = el("div", { class: "wb-code-band", "data-testid": "lit-line", hidden: true });
  #lines = 0;
  #lit = "";
  #tabLeaves = false;

  /** @param {import("../session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.area = el("textarea", {
      "data-testid": "program",
      "data-label": "run.program.label",
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
      oninput: () => session.edit(this.area.value),
      onscroll: () => this.#followScroll(),
      onkeydown: (event) => this.#onKey(event),
    });
    this.area.value = session.source;
    this.element = el("div", { class: "wb-code" }, this.#band, this.#numbers, this.area);
  }

  update() {
    const { area, session } = this;
    if (area.value !== session.source) area.value = session.source;
    set(area, {
      placeholder: words.say("run.placeholder", { ...session.board.state.editor.problem }),
    });
    const lines = area.value.split("\n").length;
    if (lines !== this.#lines) {
      this.#lines = lines;
      this.#numbers.textContent = Array.from({ length: lines }, (_, i) => i + 1).join("\n");
    }
    const lit = litLine(session);
    set(this.#band, { hidden: !lit, "data-line": lit?.line ?? "", "data-tone": lit?.tone ?? "" });
    if (lit && JSON.stringify(lit) !== this.#lit) {
      this.#band.style.marginTop = `${(lit.line - 1) * LINE_HEIGHT}px`;
      this.#reveal(lit.line);
    }
    this.#lit = JSON.stringify(lit);
    this.#followScroll();
  }

  /** Put the caret at the start of a line's code. @param {number} line */
  goTo(line) {
    const lines = this.area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const at = start + Math.max(0, lines[line - 1]?.search(/\S/) ?? 0);
    this.area.focus();
    this.area.setSelectionRange(at, at);
    this.#reveal(line);
  }

  /** Replace everything, in a way that Ctrl+Z takes back. @param {string} text */
  replaceAll(text) {
    this.update();
    this.#apply({ from: 0, to: this.area.value.length, text: text.replace(/\r\n?/g, "\n") });
    this.goTo(1);
  }

  /** @param {number} line */
  #reveal(line) {
    const { area } = this;
    const top = (line - 1) * LINE_HEIGHT - area.scrollTop;
    const isInView = top >= 0 && top <= area.clientHeight - 2 * LINE_HEIGHT;
    if (!isInView) area.scrollTop += top - area.clientHeight / 2;
  }

  #followScroll() {
    const shift = `0 ${-this.area.scrollTop}px`;
    this.#numbers.style.translate = this.#band.style.translate = shift;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    const { value, selectionStart: from, selectionEnd: to } = this.area;
    const tabLeaves = this.#tabLeaves;
    if (key !== "Shift") this.#tabLeaves = key === "Escape";
    if (event.isComposing || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (key === "Enter" && isCommand) this.session.run();
    else if (key === "Enter") this.#apply(newLine(value, from, to));
    else if (key === "Tab" && !tabLeaves && !isCommand && value) {
      this.#apply(indent(value, from, to, shiftKey));
    } else return;
    event.preventDefault();
  }

  /** @param {import("./indenting.js").Edit} edit */
  #apply({ from, to, text, selects }) {
    const { area } = this;
    if (area.value.slice(from, to) === text) return;
    area.focus();
    area.setSelectionRange(from, to);
    // Only this command keeps the browser's own undo.
    const page = area.ownerDocument;
    if (page.activeElement !== area || !page.execCommand("insertText", false, text)) {
      area.setRangeText(text, from, to, "end");
      this.session.edit(area.value);
    }
    if (selects) area.setSelectionRange(from, from + text.length);
  }
}

/** The line that is running, or the one to blame. @param {import("../session.js").Session} session */
function litLine({ recording, shown, search, source, playback }) {
  if (recording) {
    const hasCrashed = playback.step === recording.last && !!shown?.trouble;
    return { line: recording.lineAt(playback.step), tone: hasCrashed ? "error" : "current" };
  }
  const line =
    (shown?.source === source && shown.line) || (search?.source === source && search.blamedLine);
  return line ? { line, tone: "error" } : null;
}
