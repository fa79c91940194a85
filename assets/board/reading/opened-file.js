// One file, the user's choices for it, and what the engine last made of them. It knows no DOM.

const MAX_MEGABYTES = 64; // as in solver/formats/limits.py

/** @typedef {Protocol.ReadingChoices} Choices */
/** @typedef {keyof Choices} Option */
/**
 * @typedef {object} Host
 * @property {(request: import("../sync/api.js").RequestOf<"read_file">, signal: AbortSignal)
 *   => Promise<Protocol.ReadingReply>} send
 * @property {(incoming: Protocol.IncomingMap, file: OpenedFile, isFirst: boolean) => void} take
 * @property {() => boolean} isEdited whether the user has changed the map that was last taken
 * @property {() => void} changed
 */

/** Setting one of these makes the other needless. @type {Partial<Record<Option, Option>>} */
const RIVALS = { cell: "grid", grid: "cell" };

export class OpenedFile {
  /** Only `setChoices` and `keepEdits` change these. @type {Choices} */
  choices = {};
  /** @type {Protocol.ReadingReply | null} */
  reply = null;
  /** Why there is no reply: a key of words, or the engine's own text.
   * @type {{ key: string, values?: Record<string, unknown> } | { text: string } | null} */
  failure = null;
  /** By option. One stays after its note has gone, so that a choice can be taken back.
   * @type {Map<string, Protocol.ReadingControl>} */
  controls = new Map();
  /** @type {Blob | null} */
  preview = null;
  isBusy = false;
  /** Whether the reply's map waits for the user's consent, since it would replace their edits. */
  isHeld = false;
  /** What the map on the board came from. @type {{ reply: Protocol.ReadingReply, choices: Choices } | null} */
  #taken = null;
  #stop = new AbortController();
  #hasCopy = false;
  #host;
  #boardProblem;
  #ownProblem;

  /** @param {Blob} data @param {string} name @param {string} problem the board's @param {Host} host */
  constructor(data, name, problem, host) {
    this.data = data;
    this.name = name;
    this.#boardProblem = this.#ownProblem = problem;
    this.#host = host;
  }

  get isRefused() {
    return !!this.failure || this.reply?.incoming === null;
  }

  /** @template {Option} Name @param {Name} option @param {Choices[Name]} value none to take it back */
  choose(option, value) {
    // What is chosen for one sheet means nothing for the next.
    const kept = option === "sheet" ? { problem: this.choices.problem } : this.choices;
    if (option === "sheet") this.controls.clear();
    const rival = RIVALS[option];
    this.setChoices({ ...kept, ...(rival && { [rival]: null }), [option]: value });
  }

  /** @param {Choices} choices */
  setChoices(choices) {
    const made = Object.entries(choices).filter(([, value]) => (value ?? false) !== false);
    this.choices = Object.fromEntries(made);
    this.read();
  }

  /** Put the reply's map on the board. @param {Choices} choices those that the reply answers */
  take(choices = this.choices) {
    const { reply } = this;
    this.isHeld = false;
    if (!reply?.incoming) return;
    // The user may have switched the problem since. It goes back only if this reading changes it.
    const isChosen = choices.problem !== this.#taken?.choices.problem;
    const isNew = isChosen || reply.incoming.problem !== this.#ownProblem;
    const problem = isNew ? reply.incoming.problem : null;
    this.#ownProblem = problem ?? this.#ownProblem;
    this.#host.take({ ...reply.incoming, problem }, this, !this.#taken);
    this.#taken = { reply, choices };
  }

  /** Leave the map as it is, and go back to the choices that it was read with. */
  keepEdits() {
    Object.assign(this, { ...this.#taken, isHeld: false });
  }

  /** Nothing more will come of it. */
  close() {
    this.#stop.abort();
  }

  /** One call is out at a time. Choices made meanwhile go together in the next. */
  async read() {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#host.changed();
    for (let sent = null; sent !== this.choices && !this.#stop.signal.aborted; ) {
      sent = this.choices;
      await this.#ask(sent);
    }
    this.isBusy = false;
    this.#host.changed();
  }

  /** @param {Choices} choices */
  async #ask(choices) {
    if (!(await this.#keepCopy())) return;
    const { signal } = this.#stop;
    const { data: file, name } = this;
    const request = { file, name, problem: this.#boardProblem, choices };
    let reply;
    try {
      reply = await this.#host.send({ ...request, wantsPreview: !this.preview }, signal);
    } catch (error) {
      this.failure = { text: error instanceof Error ? error.message : String(error) };
      return;
    }
    if (!signal.aborted) this.#accept(reply, choices);
  }

  /** A file on disk may change or go while it is open here, and then could not be sent again. */
  async #keepCopy() {
    if (this.data.size > MAX_MEGABYTES << 20) {
      this.failure = { key: "reading.too_many_bytes", values: { limit: MAX_MEGABYTES } };
      return false;
    }
    try {
      if (!this.#hasCopy) this.data = new Blob([await this.data.arrayBuffer()]);
      this.#hasCopy = true;
    } catch {
      this.failure = { key: "reading.page.unreadable" };
    }
    return this.#hasCopy;
  }

  /** @param {Protocol.ReadingReply} reply @param {Choices} choices */
  #accept(reply, choices) {
    this.reply = reply;
    this.failure = null;
    if (reply.picture?.preview) {
      this.preview = new Blob([reply.picture.preview], { type: "image/png" });
    }
    if (!Object.keys(choices).length) this.controls.clear();
    for (const { control } of reply.notes) if (control) this.controls.set(control.option, control);
    this.isHeld = !!reply.incoming && !!this.#taken && this.#host.isEdited();
    if (!this.isHeld) this.take(choices);
    this.#host.changed();
  }
}
