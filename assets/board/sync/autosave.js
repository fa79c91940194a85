// The autosave. A tab's own map is in sessionStorage, which can be written as the page unloads. A
// copy goes to IndexedDB under an id that no other tab writes, for new tabs and for Recent maps.

import { randomId } from "../core/bits.js";
import { sortOut } from "./recent.js";
import { readRecord, writeRecord } from "./record.js";

const SAVE_AFTER = 180; // milliseconds, and more for a large map
const RETRY_AFTER = 4000;

export class Autosave {
  /** @type {Snapshot | null} */
  #waiting = null;
  /** @type {Map<string, import("./record.js").SavedMap>} by id, those that IndexedDB has yet to take */
  #unstored = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #savedAt = 0;
  #tidiedFor = "";
  #isPaused = false;
  #hasWarned = false;

  /**
   * @param {Pick<import("../core/state.js").State, "editor" | "notices" | "setup">} state
   * @param {BoardStorage} storage
   */
  constructor({ editor, notices, setup }, storage) {
    this.notices = notices;
    this.setup = setup;
    this.storage = storage;
    this.database = storage.maps;
    editor.on("finished", () => this.#save(editor.snapshot));
  }

  /** This tab's map from before a reload. */
  own() {
    const snapshot = readRecord(this.storage.session.get("map"), this.setup);
    // A duplicated tab starts with a copy of sessionStorage, and must not share the id.
    return snapshot && !this.storage.isReloaded ? copyOf(snapshot) : snapshot;
  }

  /** Copies of the maps of every tab, newest first. */
  async recent() {
    await this.flush();
    const stored = await this.database.run("readonly", (maps) => maps.getAll()).catch(() => []);
    const records = new Map(this.#readable(stored).map((record) => [record.id, record]));
    return sortOut([...new Map([...records, ...this.#unstored]).values()]).kept.flatMap(
      (record) => {
        const snapshot = readRecord(record, this.setup);
        return snapshot ? [{ snapshot: copyOf(snapshot), savedAt: record.savedAt }] : [];
      },
    );
  }

  async latest() {
    return (await this.recent())[0]?.snapshot ?? null;
  }

  /** Show a map that is already saved, without moving it up in Recent maps. @param {() => void} show */
  unsaved(show) {
    this.#isPaused = true;
    show();
    this.#isPaused = false;
  }

  /** Saves in a moment, so that the edit's answer is drawn first. @param {Snapshot} snapshot */
  #save(snapshot) {
    if (this.#isPaused) return this.#keepInTab(writeRecord(snapshot));
    if (this.#waiting && this.#waiting.id !== snapshot.id) this.flush();
    if (!this.#waiting) setTimeout(() => this.flush(), SAVE_AFTER + snapshot.bits.length / 4000);
    this.#waiting = snapshot;
  }

  async flush() {
    const snapshot = this.#waiting;
    if (!snapshot) return;
    this.#waiting = null;
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1); // so that quick saves keep their order
    const record = writeRecord(snapshot, this.#savedAt);
    this.#keepInTab(record);
    // Undone back to a link's map, an entry still holds the last drawing made on it.
    if (snapshot.visited && !snapshot.edited) return;
    this.#unstored.set(record.id, record);
    await this.#store();
  }

  /** @param {import("./record.js").SavedMap} record */
  #keepInTab(record) {
    // Or an older map would win at a reload.
    if (!this.storage.session.set("map", record)) this.storage.session.remove("map");
  }

  async #store() {
    clearTimeout(this.#retry);
    try {
      const records = [...this.#unstored.values()];
      await Promise.all(records.map((record) => this.#put(record)));
      this.notices.dismiss("save");
      this.#hasWarned = false;
      const id = records.at(-1)?.id;
      if (id && id !== this.#tidiedFor) await this.#tidy(id);
    } catch {
      if (!this.#hasWarned) this.notices.show("save", "board.cannot_save", { tone: "error" });
      this.#hasWarned = true;
      this.#retry = setTimeout(() => this.#store(), RETRY_AFTER);
    }
  }

  /** @param {import("./record.js").SavedMap} record */
  async #put(record) {
    await this.database.run("readwrite", (maps) => maps.put(record));
    if (this.#unstored.get(record.id) === record) this.#unstored.delete(record.id);
  }

  /** In one transaction, so that no tab's save falls between the reading and the writing.
   * @param {string} id */
  async #tidy(id) {
    this.#tidiedFor = id;
    await this.database.run("readwrite", (maps) => {
      const all = maps.getAll();
      all.onsuccess = () => {
        const { merged, dropped } = sortOut(this.#readable(all.result));
        for (const each of dropped) maps.delete(each);
        for (const each of merged) maps.put(each);
      };
      return all;
    });
  }

  /** What a later release wrote is left alone. @param {any[]} records */
  #readable(records) {
    return /** @type {import("./record.js").SavedMap[]} */ (
      records.filter((record) => readRecord(record, this.setup))
    );
  }
}

/** @param {Snapshot} snapshot */
const copyOf = (snapshot) => ({ ...snapshot, id: randomId() });
