// The talk with Python: one request at a time, each carrying all that its answer depends on.

import { differingRun, toBase64 } from "../core/bits.js";

const RESEND_AFTER = 1000; // milliseconds
const CALM_AFTER = 200;
const AT_REST_AFTER = 900;
export const GONE_AFTER = 3500;

export class Exchange {
  send = null;
  stale = false; // Streamlit's own parts of the page lag behind the board
  isCalm = true; // nothing was edited a moment ago
  #sentAt = 0;
  #count = 0;
  #inFlight = null;
  #asks = [];
  #done = [];
  #known = null; // the revision that Python holds, with its bits
  #sent = null; // the same of the request in flight
  #lastSent = "";
  #marks = null;
  #atRest = true;
  #timers = {};

  /**
   * The board gives `editor`, `answer`, `setting()` and `needs()`, and hears `answered(request,
   * content)`, `obey(command)` and `changed()`.
   */
  constructor(board) {
    this.board = board;
  }

  get isAsking() {
    return this.#asks.length > 0;
  }

  /** For how long the request in flight has gone unanswered. */
  get waited() {
    return this.#inFlight ? performance.now() - this.#sentAt : 0;
  }

  /** Resolves to Python's reply, for the map as it stands when the question is sent. */
  ask(what, details = {}) {
    return new Promise((resolve, reject) => {
      this.#asks.push({ ask: { what, ...details }, resolve, reject });
      this.pump();
      this.board.changed();
    });
  }

  /** Resolves when the map as it stands is answered, or the server seems to be gone. */
  caughtUp() {
    return until(() => this.board.isAnswered || this.waited > GONE_AFTER);
  }

  /** Resolves when Streamlit's own parts of the page have been drawn for the map as it stands. */
  panelsCaughtUp() {
    this.#atRest = true;
    this.pump();
    return until(() => this.board.isAnswered && !this.stale);
  }

  /** Something was edited: the panels can wait until that stops. */
  stir() {
    this.#atRest = this.isCalm = false;
    this.#after("calm", CALM_AFTER, () => {
      this.isCalm = true;
      this.pump();
    });
    this.#after("rest", AT_REST_AFTER, () => {
      this.#atRest = true;
      this.pump();
    });
  }

  /** Send a request if none is out and anything is missing. */
  pump() {
    if (this.#inFlight || !this.send) return;
    const { editor, answer } = this.board;
    const setting = { ...this.board.setting(), done: this.#done };
    const needs = editor.rows ? this.board.needs() : { windows: [], focus: null, lesson: null };
    const refresh = this.#atRest && this.stale;
    const mapIsNew = editor.revision !== answer.revision || this.#marks !== answer.marks;
    const isNews = editor.rows && (mapIsNew || JSON.stringify(setting) !== this.#lastSent);
    if (!(isNews || needs.missing || needs.unlit || refresh || this.#asks.length)) return;
    this.#lastSent = editor.rows ? JSON.stringify(setting) : "";
    this.#inFlight = {
      id: ++this.#count,
      ...setting,
      refresh,
      map: editor.rows ? this.#describe(editor) : null,
      plane: answer.plane ? answer.revision : null,
      marks: answer.marks,
      windows: needs.windows,
      focus: needs.focus,
      lesson: needs.lesson,
      ask: this.#asks[0]?.ask ?? null,
    };
    this.#sentAt = performance.now();
    this.#transmit(0);
  }

  receive(frame) {
    if (frame.bundle) return this.pump();
    const request = this.#inFlight;
    if (frame.id === request?.id) {
      clearTimeout(this.#timers.resend);
      this.#known = frame.answer ? this.#sent : null;
      if (frame.answer) this.board.answered(request, frame.answer);
      if (frame.reply) this.#settle(frame.reply);
    }
    if (frame.needsWalls) [this.#known, this.#lastSent] = [null, ""]; // a new server
    this.stale = frame.stale;
    this.#marks = frame.marks;
    const fresh = frame.commands.filter((command) => !this.#done.includes(command.id));
    if (fresh.length) this.#done = [...this.#done, ...fresh.map(({ id }) => id)].slice(-50);
    for (const command of fresh) this.board.obey(command);
    if (frame.id === request?.id) this.#inFlight = null;
    // After those who asked have acted on the reply, so that one request carries what they did.
    queueMicrotask(() => this.pump());
    this.board.changed();
  }

  #settle({ value, error }) {
    const { resolve, reject } = this.#asks.shift();
    if (error) reject(new Refusal(error));
    else resolve(value);
  }

  #describe({ revision, rows, cols, bits, target, problem, origin }) {
    const known = this.#known?.bits.length === bits.length ? this.#known : null;
    const [offset, end] = known ? differingRun(bits, known.bits) : [0, bits.length];
    const walls = toBase64(bits.subarray(offset, end));
    this.#sent = { revision, bits };
    return {
      revision,
      rows,
      cols,
      target,
      problem,
      origin,
      walls,
      offset,
      since: known?.revision ?? null,
    };
  }

  #transmit(attempt) {
    // Streamlit sends state only when it differs, hence the attempt's number.
    this.send({ ...this.#inFlight, attempt });
    // A huge map takes longer than a second to answer, and is costly to send twice.
    const patience = RESEND_AFTER * Math.max(1, this.board.editor.walls.length / 4e6);
    this.#after("resend", patience, () => {
      this.#transmit(attempt + 1);
      this.board.changed();
    });
  }

  #after(name, delay, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, delay);
  }
}

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Python's reason, in the reader's language, for not doing what was asked. */
export class Refusal extends Error {}
