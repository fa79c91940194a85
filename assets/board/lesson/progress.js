// A student's answers and place, kept in the browser. Only a question's first outcome counts.

const VERSION = 1;

/** @typedef {{ tries: number, end: "right" | "shown" | null, answer?: string }} Tally */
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

  /** @param {BoardStorage["local"]} storage @param {string} key */
  constructor(storage, key) {
    this.storage = storage;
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
    const stored = this.isKept && this.storage.get(this.key);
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
  finished(question) {
    const tally = this.#saved.answers[question];
    return tally?.end ? tally : null;
  }

  /** @param {string} question @param {import("./attempt.js").Result} result @param {string} answer */
  note(question, result, answer) {
    this.#change(({ answers }) => {
      if (answers[question]?.end) return;
      const tries = (answers[question]?.tries ?? 0) + (result === "shown" ? 0 : 1);
      answers[question] = { tries, end: result === "wrong" ? null : result, answer };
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
    this.isKept = this.storage.set(this.key, this.#saved);
  }
}
