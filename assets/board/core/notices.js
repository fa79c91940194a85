// What the board has to tell. Each topic holds one notice, so a newer one replaces the older.

const FLEETING_FOR = 8000; // milliseconds

export class Notices {
  all = new Map();
  version = 0;

  constructor(changed) {
    this.changed = changed;
  }

  /** `action` is the key of a button's words, and what it does. */
  show(topic, key, { values = {}, tone = "note", action = null, fleeting = false } = {}) {
    const notice = { key, values, tone, action };
    this.all.set(topic, notice);
    if (fleeting) {
      setTimeout(() => this.all.get(topic) === notice && this.dismiss(topic), FLEETING_FOR);
    }
    this.#touch();
  }

  dismiss(...topics) {
    if (topics.filter((topic) => this.all.delete(topic)).length) this.#touch();
  }

  #touch() {
    this.version++;
    this.changed();
  }
}
