// Which map wins. One that the address names is taken once per tab, as an undo step. After that
// the tab's own map wins. A new tab with a bare address copies the latest autosave.

import { mapNamedBy, readAddress, writeAddress } from "./address.js";
import { Refusal } from "./exchange.js";
import { keep, recall } from "./storage.js";

export const MODES = ["solve", "learn", "check", "explore"];
const WRITE_AFTER = 150; // milliseconds; Safari allows 100 changes of address in 10 seconds

export class Navigation {
  opening = true;
  #taken = recall("sessionStorage", "taken") ?? []; // addresses that named the tab's present map
  #timer = null;

  constructor(app) {
    this.app = app;
    addEventListener("hashchange", () => "map" in readAddress() && this.open());
  }

  async open() {
    const { app } = this;
    const { editor, autosave } = app;
    const address = readAddress();
    const named = mapNamedBy(address);
    this.opening = autosave.visiting = true;
    const own = editor.rows ? editor.snapshot : autosave.own();
    const isNew = named && !(own && this.#taken.includes(named));
    const saved = own ?? (await autosave.recent())[0]?.snapshot;
    const linked = isNew ? await this.#fetch(address) : null;
    const taken = this.#taken;
    if (saved && !editor.rows) editor.take(saved);
    this.#remember(own ? taken : []);
    if (linked) {
      editor.take(linked);
      this.#remember([named]);
    } else if (!saved) {
      editor.take(await this.#fetch({}));
    } else if (named && !isNew && !Object.keys(saved.origin.address).length) {
      const reopen = async () => editor.take((await this.#fetch(address)) ?? editor.snapshot);
      app.notices.show("link", "board.link_edited", { action: ["board.link_again", reopen] });
    }
    this.#apply(address, named);
    this.opening = autosave.visiting = false;
    this.write();
    app.changed();
  }

  /** Another map is being taken, so the addresses of the last one are new again. */
  forgetTaken() {
    this.#remember([]);
  }

  /** Bring the address bar up to date, soon. */
  follow() {
    this.#timer ??= setTimeout(() => this.write(), WRITE_AFTER);
  }

  write() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.opening) return;
    const { editor, mode, lesson, words } = this.app;
    const named = mapNamedBy(editor.origin.address);
    const address = {
      ...editor.origin.address,
      problem: named ? editor.problem : undefined,
      target: named ? editor.target?.join() : undefined,
      mode: mode === MODES[0] ? undefined : mode,
      ...(mode === "learn" ? lesson.position : {}),
      lang: "lang" in readAddress() ? words.lang : undefined,
    };
    if (named) this.#remember([...new Set([this.#taken[0] ?? [], mapNamedBy(address)].flat())]);
    writeAddress(address);
  }

  async #fetch(address) {
    try {
      return await this.app.exchange.ask("map", { address });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const values = { reason: error.message };
      this.app.notices.show("link", "board.link_refused", { values, tone: "error" });
      return null;
    }
  }

  #apply(address, named) {
    const { app } = this;
    const { editor, settings } = app;
    const choose = (key, choices, matches = (choice) => choice === address[key]) => {
      const choice = choices.find(matches);
      if (key in address && !choice) this.#refuse(key, address[key], choices.join(", "));
      return choice;
    };
    const problem = choose("problem", Object.keys(settings.problems), (name) =>
      [name, settings.problems[name].number].includes(address.problem),
    );
    if (problem) editor.setProblem(problem);
    if ("target" in address && !named) this.#moveTarget(address.target);
    const chapter = choose("chapter", Object.keys(settings.lesson.chapters));
    app.setMode(choose("mode", MODES) ?? (chapter ? "learn" : MODES[0]));
    const step = /^\d+$/.test(address.step) ? Number(address.step) : 0;
    if (app.mode !== "learn") return;
    const first = named || problem ? app.lesson.chapter : 1; // the problem's first, if one is meant
    app.lesson.open(Number(chapter ?? first), step, parseCell(address.wall));
  }

  #moveTarget(text) {
    const { editor } = this.app;
    const cell = parseCell(text);
    if (!cell || !editor.has(cell) || editor.isWall(cell)) {
      const values = { text: text.slice(0, 40) };
      return this.app.notices.show("address", "board.bad_target", { values, tone: "error" });
    }
    editor.moveTarget(cell);
    editor.finish();
  }

  #refuse(name, text, known) {
    const values = { name, text: text.slice(0, 40), known };
    this.app.notices.show("address", "board.bad_address", { values, tone: "error" });
  }

  #remember(taken) {
    this.#taken = taken;
    keep("sessionStorage", "taken", taken);
  }
}

function parseCell(text) {
  return /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : null;
}
