// The board's state, and the rules that tie its parts together. No DOM here: see board.js.

import { Answer } from "./core/answer.js";
import { Editor } from "./core/editor.js";
import { LIGHTS } from "./core/evidence.js";
import { Notices } from "./core/notices.js";
import { around, between, grown, overlap, sameCell, whole } from "./core/regions.js";
import { Tools } from "./core/tools.js";
import { View } from "./core/view.js";
import { place, Words } from "./core/words.js";
import { Lesson } from "./lesson/lesson.js";
import { readAddress } from "./sync/address.js";
import { Autosave } from "./sync/autosave.js";
import { Exchange } from "./sync/exchange.js";
import { Navigation } from "./sync/navigation.js";
import { keep, recall } from "./sync/storage.js";

const HELD_WHOLE_UP_TO = 128 * 128; // cells whose numbers all come with every answer
const WINDOW_MARGIN = 24;
const EVERY_FIELD = ["labels", "sizes", "values", "printed", "theirs"];

export class App {
  mode = "solve";
  dark = false;
  projecting = false;
  hovered = null;
  pinned = null;
  panes = []; // each has `wanted()`, the window of numbers that it shows, and `redraw(region)`
  commandsObeyed = 0;
  #lit = {};

  /** `changed` is called whenever there may be something new to draw. */
  constructor(settings, changed) {
    Object.assign(this, { settings, changed });
    const choices = [readAddress().lang, recall("localStorage", "lang"), navigator.language];
    const langs = choices.map((choice) => String(choice).slice(0, 2));
    this.words = new Words(settings.words, langs.find((lang) => settings.words[lang]) ?? "en");
    this.notices = new Notices(changed);
    this.autosave = new Autosave(settings, () =>
      this.notices.show("save", "board.cannot_save", { tone: "error" }),
    );
    this.editor = new Editor({
      changed: (region) => this.#edited(region),
      replacing: () => this.#replacing(),
      finished: () => this.#save(),
    });
    this.tools = new Tools(this.editor);
    this.view = new View();
    this.answer = new Answer();
    this.exchange = new Exchange(this);
    this.lesson = new Lesson(this);
    this.navigation = new Navigation(this);
  }

  get problem() {
    return this.settings.problems[this.editor.problem];
  }

  get theme() {
    return this.settings.palette[this.dark ? "dark" : "light"];
  }

  get isSmall() {
    return this.editor.walls.length <= HELD_WHOLE_UP_TO;
  }

  get isAnswered() {
    return this.answer.revision === this.editor.revision;
  }

  /** The highlighted cell that the panes share. */
  get focus() {
    const cells = this.lesson.predicting ? [this.pinned] : [this.hovered, this.pinned];
    return cells.find((cell) => cell && this.editor.has(cell)) ?? null;
  }

  /** The bits of the cells that explain the focus. On a large map they may lag by a moment. */
  get lit() {
    const { focus, answer } = this;
    if (!focus || !this.#explains || !answer.fits(this.editor)) return null;
    if (!this.isSmall) return answer.lit;
    if (this.#lit.window !== answer.windows[0] || !sameCell(this.#lit.cell, focus)) {
      const [window] = answer.windows;
      const bits = LIGHTS[answer.problem](window, focus);
      this.#lit = answer.light(focus, bits);
      this.#lit.window = window;
    }
    return this.#lit;
  }

  get #explains() {
    return !this.tools.dragging && (this.mode !== "learn" || this.lesson.revealed);
  }

  hover(cell) {
    if (sameCell(cell, this.hovered)) return;
    if (!cell && !this.pinned) this.answer.lit = null;
    this.hovered = cell;
    this.changed();
  }

  pin(cell) {
    this.pinned = cell;
    this.hovered = null;
    this.changed();
  }

  /** A click or tap that does not paint. */
  pick(cell) {
    this.pin(cell);
    this.lesson.pick(cell);
  }

  goTo(cell) {
    if (!this.editor.has(cell)) return;
    this.view.goTo(cell);
    this.pin(cell);
  }

  setMode(mode) {
    this.mode = mode;
    this.lesson.follow();
    this.navigation.write();
    this.changed();
  }

  setProblem(name) {
    this.editor.setProblem(name);
    this.navigation.write();
  }

  setLanguage(lang) {
    this.words.lang = lang;
    keep("localStorage", "lang", lang);
    this.navigation.write();
    this.changed();
  }

  /** What the Streamlit side of the page follows. */
  setting() {
    return {
      lang: this.words.lang,
      dark: this.dark,
      mode: this.mode,
      chapter: this.lesson.chapter,
    };
  }

  /** What a request should ask for, and whether any of it is `missing` from the last answer. */
  needs() {
    const { editor, answer, focus } = this;
    const lesson = this.lesson.wanted();
    if (this.isSmall) {
      const windows = [{ ...whole(editor), fields: EVERY_FIELD }];
      return { windows, focus: null, lesson, missing: !!lesson, unlit: false };
    }
    const near = focus && { ...around(focus, 1, editor), fields: EVERY_FIELD };
    const shown = [...this.panes.map((pane) => pane.wanted()), near].filter(Boolean);
    // An edit's answer comes first. The light on its cell follows once the hand is still.
    const explained = this.#explains && this.exchange.isCalm ? focus : null;
    const widen = (window) =>
      overlap(grown(window, window === near ? 0 : WINDOW_MARGIN), whole(editor));
    return {
      windows: shown.map((window) => ({ ...window, ...widen(window) })),
      focus: explained,
      lesson,
      missing: !!lesson || (!answer.refusal && shown.some((window) => !answer.covers(window))),
      unlit: !answer.refusal && !!explained && !answer.lights(explained),
    };
  }

  answered(request, content) {
    const { editor } = this;
    const recoloured = this.answer.update(request, content);
    if (recoloured) this.#redraw(recoloured);
    if (request.lesson) this.lesson.load(request.lesson, content.revision, content.lesson);
    if (content.revision === editor.revision && content.target && !editor.target) {
      editor.adoptTarget(content.target);
      this.autosave.save(editor.snapshot, !editor.edited);
      this.navigation.follow();
      const values = { cell: place(content.target) };
      this.notices.show("target", "board.target_placed", { values, fleeting: true });
    }
  }

  obey({ action, cell, map }) {
    if (action === "take") {
      this.editor.take(map);
      this.view.fit();
      if (map.caption) this.notices.show("caption", "board.verbatim", { values: map });
    } else {
      if (action === "open") this.editor.draw([between(cell, cell)], 0);
      this.goTo(cell);
    }
    this.commandsObeyed++;
  }

  #edited(region) {
    const { editor } = this;
    this.view.setMap(editor.rows, editor.cols);
    if (region) this.#redraw(region);
    if (!this.problem.target) this.notices.dismiss("target");
    this.lesson.follow();
    this.exchange.stir();
    // Not at once: the rest of this edit, or of this event's edits, belongs in the same request.
    queueMicrotask(() => this.exchange.pump());
    this.changed();
  }

  #redraw(region) {
    for (const pane of this.panes) pane.redraw?.(region);
  }

  #replacing() {
    this.autosave.startAnother();
    this.navigation.forgetTaken();
    this.notices.dismiss("caption", "target");
    if (!this.navigation.opening) this.notices.dismiss("link", "address");
    this.pinned = this.answer.lit = null;
    this.lesson.rewind();
  }

  #save() {
    this.autosave.save(this.editor.snapshot);
    this.navigation.follow();
  }
}
