// The state of checking a pasted output, and all that changes it.

import { words } from "../../../core/words.js";
import { CallError } from "../../../sync/api.js";
import { Keeper } from "./keeper.js";
import { isForBoard, submit } from "./submission.js";

export const LONGEST_IN_BOX = 50_000; // characters; a browser's text box is slow beyond
const MAX_MEGABYTES = 64;
const REVEALING = "every-mistake"; // that map's name

export class Session {
  isOpen = false;
  /** @type {import("./submission.js").Submission | null} */
  submission = null;
  /** Rises whenever the text box must be filled anew. */
  refills = 0;
  #keeper = new Keeper();
  #turn = 0; // of the latest output given, which alone may arrive
  #waits = 0;
  #mayStart = false;
  #judged = { revision: -1, submission: this.submission, holds: false };

  /** @param {Board} board @param {() => void} showFirst called with each new verdict */
  constructor(board, showFirst) {
    const { editor } = board.state;
    this.board = board;
    this.showFirst = showFirst;
    this.aids = board.queries.follow(
      "check_aids",
      () => (this.isOpen ? [editor.problem] : null),
      () => ({ problem: editor.problem.name }),
      () => this.#start(),
    );
    this.launcher = board.queries.follow(
      "launch_command",
      () => (this.isOpen ? [] : null),
      () => ({}),
    );
    /** @type {unknown} */
    let shown = null;
    this.verdict = board.queries.follow(
      "check_output",
      () => (this.isOpen && this.submission ? [this.submission] : null),
      () => {
        const { incoming, bytes } = /** @type {NonNullable<Session["submission"]>} */ (
          this.submission
        );
        const output = bytes.length > LONGEST_IN_BOX ? new Blob([bytes]) : bytes;
        return { map: incoming.map, problem: incoming.problem, output };
      },
      () => {
        if (!this.report || shown === this.submission) return; // the same, in another language
        shown = this.submission;
        showFirst();
      },
    );
    this.#receive(() => this.#keeper.load(), false);
  }

  get isBusy() {
    return this.#waits > 0;
  }

  /** Whether the output was given for the map that is on the board. */
  get holds() {
    const [{ submission }, { editor }] = [this, this.board.state];
    const judged = this.#judged;
    if (judged.revision !== editor.revision || judged.submission !== submission || !judged.holds) {
      const holds = !!submission && isForBoard(submission, editor);
      this.#judged = { revision: editor.revision, submission, holds };
    }
    return this.#judged.holds;
  }

  /** The verdict on the board's map. */
  get report() {
    return this.holds ? this.verdict.current?.report : null;
  }

  get isOnRevealingMap() {
    const { editor } = this.board.state;
    const incoming = this.aids.current?.revealing;
    const problem = editor.problem.name;
    return (
      !!incoming &&
      isForBoard(
        { bytes: incoming.map.bits, name: null, incoming: { ...incoming, problem } },
        editor,
      )
    );
  }

  /** @param {Address | null} address */
  enter(address) {
    const { editor } = this.board.state;
    this.isOpen = this.#mayStart = true;
    // The link's map may have been refused, or edited since.
    if (address?.output && address.map === editor.origin.address.map) this.#follow(address.output);
    this.#start();
  }

  /** @param {string} text as it stands in the box */
  type(text) {
    this.#turn++;
    this.#take(text ? this.#submit(new TextEncoder().encode(text), null) : null);
  }

  /** @param {Blob} file @param {string | null} name null for a paste */
  open(file, name) {
    const { notices, editor } = this.board.state;
    /** @param {string} key */
    const refuse = (key) =>
      notices.show("output", key, { values: { name, limit: MAX_MEGABYTES }, tone: "error" });
    if (file.size > MAX_MEGABYTES << 20) return refuse("check.page.too_large");
    // The map of this moment, and a copy: the program's next run will overwrite the file.
    const given = submit(editor, new Uint8Array(), name);
    this.#receive(async () => {
      const buffer = await file.arrayBuffer().catch(() => refuse("check.page.unreadable"));
      if (!buffer) return null;
      const fitsBox = name === null && buffer.byteLength <= LONGEST_IN_BOX;
      return { ...given, bytes: new Uint8Array(buffer), name: fitsBox ? null : (name ?? "") };
    });
  }

  clear() {
    this.type("");
    this.refills++;
    this.board.actions.pin(null);
  }

  /** For the map that is on the board now. */
  checkAgain() {
    if (this.submission) this.#take(this.#submit(this.submission.bytes, this.submission.name));
  }

  backToItsMap() {
    if (!this.submission) return;
    this.board.actions.takeMap(this.submission.incoming);
    this.showFirst();
  }

  /** @param {Protocol.IncomingMap | undefined} incoming */
  load(incoming) {
    if (incoming) this.board.actions.takeMap(incoming);
  }

  /** Where the user has chosen no map, begin with the one that reveals the most mistakes. */
  #start() {
    const { editor, setup } = this.board.state;
    const incoming = this.aids.current?.revealing;
    if (!incoming || this.isBusy) return;
    const { origin, edited, visited } = editor.snapshot;
    const isFirstExample =
      visited && !origin.address.example && setup.examples.some(({ name }) => name === origin.name);
    const isOtherProblems = origin.name === REVEALING && !this.isOnRevealingMap;
    const isUnchosen = (isFirstExample && this.#mayStart) || isOtherProblems;
    this.#mayStart = false;
    if (isUnchosen && !edited && !this.holds) this.load(incoming);
  }

  /** @param {string} value a link's `output` */
  #follow(value) {
    const { api, state } = this.board;
    const given = submit(state.editor, new Uint8Array(), null);
    this.#receive(async () => {
      try {
        const bytes = (await api.retry("linked_output", { value })).slice();
        const name = bytes.length > LONGEST_IN_BOX ? words.say("check.page.linked") : null;
        return { ...given, bytes, name };
      } catch (error) {
        if (!(error instanceof CallError)) throw error;
        state.notices.showText("link", error.message, { tone: "error" });
        return null;
      }
    });
  }

  /** @param {() => Promise<Session["submission"]>} read */
  async #receive(read, saves = true) {
    const turn = ++this.#turn;
    this.#waits++;
    try {
      const submission = await read();
      if (!submission || turn !== this.#turn) return;
      this.#take(submission, saves);
      this.refills++;
    } finally {
      this.#waits--;
      this.#start();
      this.board.changed();
    }
  }

  /** @param {Bytes} bytes @param {string | null} name */
  #submit(bytes, name) {
    return submit(this.board.state.editor, bytes, name);
  }

  /** @param {Session["submission"]} submission */
  async #take(submission, saves = true) {
    const { notices } = this.board.state;
    this.submission = submission;
    if (!submission) this.verdict.value = null;
    notices.dismiss("output");
    if (!saves) return;
    this.#waits++;
    const isKept = await this.#keeper.save(submission);
    this.#waits--;
    if (!isKept && this.submission === submission) notices.show("output", "check.page.not_kept");
    this.board.changed();
  }
}
