// A student's answers and place, kept in the browser. Only a question's first outcome counts.

import { keep, recall } from "../sync/storage.js";

const VERSION = 1;

/** @typedef {{ tries: number, end: "right" | "shown" | null }} Tally */
/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} name
 * @property {Record<string, Tally>} answers by question
 * @property {[chapter: number, section: number] | null} place
 */

/** @returns {Saved} */
const fresh = () => ({ version: VERSION, name: "", answers: {}, place: null });

export class Progress {
  /** False once the browser has refused to store it. */
  isKept = true;
  #saved = fresh();

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.refresh();
  }

  get name() {
    return this.#saved.name;
  }

  get place() {
    return this.#saved.place;
  }

  /** Take up what another tab has stored. */
  refresh() {
    const stored = this.isKept && recall("localStorage", this.key);
    if (stored?.version !== VERSION) return;
    this.#saved = {
      version: VERSION,
      name: String(stored.name ?? ""),
      answers: { ...stored.answers },
      place: Array.isArray(stored.place) ? stored.place : null,
    };
  }

  /** @param {string} question */
  outcome(question) {
    const { tries = 0, end = null } = this.#saved.answers[question] ?? {};
    if (end === "right") return { name: tries === 1 ? "first" : "later", tries };
    return { name: end ?? (tries ? "wrong" : "none"), tries };
  }

  /** @param {string} question */
  isDone(question) {
    return !!this.#saved.answers[question]?.end;
  }

  /** @param {string} question @param {"right" | "wrong" | "shown"} result */
  note(question, result) {
    this.#change(({ answers }) => {
      if (answers[question]?.end) return;
      const tries = (answers[question]?.tries ?? 0) + (result === "shown" ? 0 : 1);
      answers[question] = { tries, end: result === "wrong" ? null : result };
    });
  }

  /** @param {Partial<Pick<Saved, "name" | "place" | "answers">>} fields */
  set(fields) {
    this.#change((saved) => Object.assign(saved, fields));
  }

  /** @param {(saved: Saved) => unknown} edit */
  #change(edit) {
    this.refresh();
    edit(this.#saved);
    this.isKept = keep("localStorage", this.key, this.#saved);
  }
}
