// The autosave. A tab's own map is in sessionStorage, which can be written as the page unloads. A
// copy goes to IndexedDB under an id that no other tab writes, for new tabs and for recent maps.

import { readRecord, writeRecord } from "./record.js";
import { forget, keep, recall, withMaps } from "./storage.js";

const KEPT = 20;
const SAVE_AFTER = 180; // milliseconds

// Not crypto.randomUUID, which plain HTTP lacks.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Autosave {
  /** While true, the map is only visited (a link, say), and is not what a new tab should open. */
  visiting = false;
  #id = newId();
  #written = false;
  #waiting = null;

  constructor(settings, onFailure) {
    this.settings = settings;
    this.onFailure = onFailure;
  }

  /** This tab's map from before a reload. */
  own() {
    const record = recall("sessionStorage", "map");
    const snapshot = readRecord(record, this.settings);
    // A duplicated tab starts with a copy of sessionStorage, and must not share the id.
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (snapshot && reloaded) this.#id = record.id;
    return snapshot;
  }

  /** The maps of every tab, newest first. */
  async recent() {
    const records = await withMaps("readonly", (maps) => maps.getAll()).catch(() => []);
    return records
      .map((record) => ({ ...record, snapshot: readRecord(record, this.settings) }))
      .filter(({ snapshot }) => snapshot)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The next save leaves the last one alone. */
  startAnother() {
    this.flush();
    this.#id = newId();
    this.#written = false;
  }

  /** Saves in a moment, so that the edit's answer is drawn first. Leaving the page saves at once. */
  save(snapshot, visiting = this.visiting) {
    if (!this.#waiting) setTimeout(() => this.flush(), SAVE_AFTER);
    this.#waiting = { snapshot, visiting: visiting && (this.#waiting?.visiting ?? true) };
  }

  async flush() {
    if (!this.#waiting) return;
    const { snapshot, visiting } = this.#waiting;
    this.#waiting = null;
    const record = writeRecord(this.#id, snapshot);
    const keptInTab = keep("sessionStorage", "map", record);
    if (!keptInTab) forget("sessionStorage", "map"); // or an older map would win at a reload
    if (visiting) return;
    try {
      await withMaps("readwrite", (maps) => maps.put(record));
      if (!this.#written) {
        this.#written = true;
        await this.#trim();
      }
    } catch {
      if (!keptInTab) this.onFailure();
    }
  }

  /** Maps that nobody painted on can be had again, so they cannot crowd out those that were. */
  async #trim() {
    const records = await this.recent();
    const surplus = [
      ...records.filter(({ edited }) => edited).slice(KEPT),
      ...records.filter(({ edited }) => !edited).slice(KEPT / 4),
    ];
    await Promise.all(surplus.map(({ id }) => withMaps("readwrite", (maps) => maps.delete(id))));
  }
}
