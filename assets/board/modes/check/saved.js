// What Check keeps in the browser: a program for each problem, and the latest pasted output.

import { fromBase64, randomId, toBase64 } from "../../core/bits.js";

/**
 * An output, with the map that it was given for. Its verdict holds for that map alone.
 * @typedef {object} Submission
 * @property {Bytes} bytes
 * @property {string | null} name of its file; null for what stands in the text box
 * @property {Protocol.IncomingMap & { problem: string }} incoming
 * @property {boolean} [anySize] judge it even if the judge never gives a map of that size
 */

// Version 1 saved one program for these three, under `program`, without saying which it was for.
const SHARED_A_PROGRAM = ["break", "distance", "route"];
const OUTPUT = "check-output";
const SMALL_UP_TO = 300_000; // bytes
const KEPT_FOR = 24 * 3600 * 1000; // milliseconds

/** A tab keeps its own programs, and a new tab starts with the latest. */
export class SavedPrograms {
  /** @type {Map<string, string>} this tab's, in case the browser refuses to store them */
  #known = new Map();

  /** @param {Pick<BoardStorage, "session" | "local">} storage */
  constructor({ session, local }) {
    this.areas = [session, local];
  }

  /** @param {string} problem */
  get(problem) {
    const names = [
      `program.${problem}`,
      ...(SHARED_A_PROGRAM.includes(problem) ? ["program"] : []),
    ];
    const saved = this.areas.flatMap((area) => names.map((name) => area.get(name)));
    return this.#known.get(problem) ?? saved.find((each) => typeof each === "string") ?? "";
  }

  /** @param {string} problem @param {string} source @returns whether it is stored */
  set(problem, source) {
    this.#known.set(problem, source);
    return this.areas.map((area) => area.set(`program.${problem}`, source)).includes(true);
  }
}

/** A small output goes with the tab. All tabs share one place for a large one, for a day. */
export class SavedOutput {
  /** @param {BoardStorage} storage */
  constructor({ session, outputs }) {
    this.session = session;
    this.database = outputs;
  }

  /** @param {Submission | null} submission @returns {Promise<boolean>} whether it is stored */
  async save(submission) {
    const before = this.session.get(OUTPUT)?.token;
    this.session.remove(OUTPUT);
    if (!submission || this.#saveSmall(submission)) {
      if (before) await this.#dropIf(({ token }) => token === before);
      return true;
    }
    const record = { id: "latest", token: randomId(), time: Date.now(), submission };
    const isNoted = this.session.set(OUTPUT, { token: record.token });
    const put = this.database.run("readwrite", (store) => store.put(record));
    return put.then(() => isNoted).catch(() => false);
  }

  /** @returns {Promise<Submission | null>} */
  async load() {
    const kept = this.session.get(OUTPUT);
    if (kept?.token) {
      const reading = this.database.run("readonly", (store) => store.get("latest"));
      const record = await reading.catch(() => null);
      return record?.token === kept.token ? record.submission : null;
    }
    this.#dropIf(({ time }) => Date.now() - time > KEPT_FOR);
    return kept && converted(kept, fromBase64);
  }

  /** @param {Submission} submission */
  #saveSmall(submission) {
    const isSmall = submission.bytes.length + submission.incoming.map.bits.length <= SMALL_UP_TO;
    return isSmall && this.session.set(OUTPUT, converted(submission, toBase64));
  }

  /** @param {(record: { token: string, time: number }) => boolean} isDone */
  #dropIf(isDone) {
    const dropping = this.database.run("readwrite", (store) => {
      const request = store.get("latest");
      request.onsuccess = () => request.result && isDone(request.result) && store.delete("latest");
      return request;
    });
    return dropping.catch(() => null);
  }
}

/** With its bytes as text, or back. @param {Submission} submission @param {(data: any) => any} convert */
function converted({ bytes, incoming, ...rest }, convert) {
  const map = { ...incoming.map, bits: convert(incoming.map.bits) };
  return { ...rest, bytes: convert(bytes), incoming: { ...incoming, map } };
}
