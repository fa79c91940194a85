// The latest submission, kept for this tab across a reload.
// A small one goes with the tab. All tabs share one place for a large one, which keeps it a day.

import { fromBase64, randomId, toBase64 } from "../../../core/bits.js";
import { Database } from "../../../sync/database.js";
import { forget, keep, recall } from "../../../sync/storage.js";

/** @typedef {import("./submission.js").Submission} Submission */

const NAME = "check-output";
const SMALL_UP_TO = 300_000; // bytes
const KEPT_FOR = 24 * 3600 * 1000; // milliseconds

export class Keeper {
  #database = new Database("wallbreak-check", "outputs");

  /** @param {Submission | null} submission @returns {Promise<boolean>} whether it is kept */
  async save(submission) {
    const before = recall("sessionStorage", NAME)?.token;
    forget("sessionStorage", NAME);
    if (!submission || this.#saveSmall(submission)) {
      if (before) await this.#dropIf(({ token }) => token === before);
      return true;
    }
    const record = { id: "latest", token: randomId(), time: Date.now(), submission };
    const isNoted = keep("sessionStorage", NAME, { token: record.token });
    const put = this.#database.run("readwrite", (store) => store.put(record));
    return put.then(
      () => isNoted,
      () => false,
    );
  }

  /** @returns {Promise<Submission | null>} */
  async load() {
    const kept = recall("sessionStorage", NAME);
    if (kept?.token) {
      const reading = this.#database.run("readonly", (store) => store.get("latest"));
      const record = await reading.catch(() => null);
      return record?.token === kept.token ? record.submission : null;
    }
    this.#dropIf(({ time }) => Date.now() - time > KEPT_FOR);
    if (!kept) return null;
    const { incoming } = kept;
    const map = { ...incoming.map, bits: fromBase64(incoming.map.bits) };
    return { ...kept, bytes: fromBase64(kept.bytes), incoming: { ...incoming, map } };
  }

  /** @param {Submission} submission */
  #saveSmall({ bytes, name, incoming }) {
    if (bytes.length + incoming.map.bits.length > SMALL_UP_TO) return false;
    const map = { ...incoming.map, bits: toBase64(incoming.map.bits) };
    return keep("sessionStorage", NAME, {
      bytes: toBase64(bytes),
      name,
      incoming: { ...incoming, map },
    });
  }

  /** @param {(record: { token: string, time: number }) => boolean} isDone */
  #dropIf(isDone) {
    const dropping = this.#database.run("readwrite", (store) => {
      const request = store.get("latest");
      request.onsuccess = () => request.result && isDone(request.result) && store.delete("latest");
      return request;
    });
    return dropping.catch(() => null);
  }
}
