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

export class Progress {
  /** False once the browser has refused to store it. */
  isKept = true;
  /** @type {Saved} */
  saved = { version: VERSION, name: "", answers: {}, place: null };

  /** @param {BoardStorage["local"]} storage @param {string} key */
  constructor(storage, key) {
    this.storage = storage;
    this.key = key;
    this.refresh();
  }

  /** Take up what another tab has stored. */
  refresh() {
    const stored = this.isKept && this.storage.get(this.key);
    if (stored?.version !== VERSION) return;
    this.saved = {
      version: VERSION,
      name: String(stored.name ?? ""),
      answers: { ...stored.answers },
      place: Array.isArray(stored.place) ? stored.place : null,
    };
  }

  /** @param {string} question */
  finished(question) {
    const tally = this.saved.answers[question];
    return tally?.end ? tally : null;
  }

  /** @param {string} question @param {import("./attempt.js").Result} result @param {string} answer */
  note(question, result, answer) {
    this.refresh();
    if (this.finished(question)) return;
    const { answers } = this.saved;
    const tries = (answers[question]?.tries ?? 0) + (result === "shown" ? 0 : 1);
    const tally = { tries, end: result === "wrong" ? null : result, answer };
    this.set({ answers: { ...answers, [question]: tally } });
  }

  /** @param {Partial<Saved>} fields */
  set(fields) {
    this.refresh();
    this.isKept = this.storage.set(this.key, Object.assign(this.saved, fields));
  }
}
