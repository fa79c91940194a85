// Keeps the answer up to date with the map and the view. One `view` call runs at a time.

import { differingRun } from "../core/bits.js";
import { grown, isEmpty, overlap, whole } from "../core/regions.js";
import { words } from "../core/words.js";
import { CallError } from "./api.js";

const IDLE_AFTER = 150; // milliseconds
const WINDOW_MARGIN = 24; // cells

export class ViewSync {
  /** @type {{ token: string, bits: Bytes, rows: number } | null} the walls that the engine has cached */
  #cached = null;
  /** @type {string | null} the inputs of the last failed request, which is not retried by itself */
  #failed = null;
  #isSending = false;
  #isFollowingEdit = false; // the explanation that comes after an edit has yet to come
  #isIdle = true; // nothing was edited a moment ago
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;

  /**
   * @param {import("../core/state.js").State} state @param {import("./api.js").Api} api
   * @param {() => boolean} explains whether the mode wants explanations
   * @param {() => void} changed
   */
  constructor(state, api, explains, changed) {
    this.state = state;
    this.api = api;
    this.explains = explains;
    this.changed = changed;
    state.editor.on("changed", () => this.#noteEdit());
  }

  get hasFailed() {
    return this.#failed === this.#inputs;
  }

  /** Whether the panes lack anything. On a large map, an explanation may follow an edit's answer. */
  get isPending() {
    const { answer, isAnswered, heat } = this.state;
    const isCurrent =
      isAnswered && answer.lang === words.lang && answer.summary?.heat === heat.name;
    return !isCurrent || this.#lacksWindows || (this.#lacksExplanation && !this.#isFollowingEdit);
  }

  get #inputs() {
    return `${this.state.editor.revision} ${this.state.heat.name} ${words.lang}`;
  }

  /** @returns {Protocol.WindowRequest[]} */
  get #windows() {
    const { editor, isSmall, inView } = this.state;
    if (isSmall) return [{ ...whole(editor), fields: ["labels", "heat", "printed"] }];
    const windows = [...inView.values()].map((each) => ({
      ...each,
      ...overlap(each, whole(editor)),
    }));
    return windows.filter((window) => !isEmpty(window));
  }

  get #lacksWindows() {
    return this.#windows.some((window) => !this.state.answer.covers(window));
  }

  get #wantsExplanation() {
    const { tools, isSmall } = this.state;
    return this.explains() && !tools.dragging && (isSmall || this.#isIdle);
  }

  get #lacksExplanation() {
    const { answer, focus } = this.state;
    return this.#wantsExplanation && !answer.refusal && !answer.explains(focus);
  }

  async sendIfNeeded() {
    if (this.#isSending || !this.state.editor.rows || this.hasFailed) return;
    if (!this.isPending && !this.#lacksExplanation) return;
    const { editor, notices } = this.state;
    const [request, inputs, { revision, bits, rows }] = [this.#request(), this.#inputs, editor];
    this.#isSending = true;
    try {
      const reply = await this.api.call("view", request);
      this.#cached = reply && { token: reply.token, bits, rows };
      if (reply) this.#receive(request, revision, reply);
    } catch (error) {
      if (error instanceof CallError && error.willPass) return await this.api.whenBack();
      [this.#cached, this.#failed] = [null, inputs];
      if (!(error instanceof CallError)) throw error;
      const retry = () => {
        this.#failed = null;
      };
      notices.showText("view", error.message, { tone: "error", action: ["board.retry", retry] });
    } finally {
      this.#isSending = false;
      this.changed();
    }
  }

  /** @returns {Protocol.ViewRequest} */
  #request() {
    const { editor, answer, heat, focus, isAnswered } = this.state;
    const { rows, cols, bits, marks } = editor;
    const cached = this.#cached?.rows === rows && answer.cols === cols ? this.#cached : null;
    const [offset, end] = cached ? differingRun(bits, cached.bits) : [0, bits.length];
    const keepsWindows = isAnswered && answer.summary?.heat === heat.name && !this.#lacksWindows;
    /** @param {Protocol.WindowRequest} window */
    const widen = (window) => ({
      ...window,
      ...overlap(grown(window, WINDOW_MARGIN), whole(editor)),
    });
    return {
      tab: this.state.tab,
      lang: words.lang === "ko" ? "ko" : "en",
      rows,
      cols,
      since: cached?.token ?? null,
      offset,
      bits: bits.subarray(offset, end),
      marks,
      problem: editor.problem.name,
      heat: heat.name,
      windows: keepsWindows ? [] : this.#windows.map(widen),
      explains: this.#wantsExplanation,
      focus,
    };
  }

  /** @param {Protocol.ViewRequest} request @param {number} revision @param {Protocol.ViewReply} reply */
  #receive(request, revision, reply) {
    const { answer, editor, notices } = this.state;
    answer.update(request, revision, reply);
    notices.dismiss("view");
    if (revision !== editor.revision) return;
    if (request.explains) this.#isFollowingEdit = false;
    if (editor.adoptMarks(reply.marks) && reply.note) {
      notices.showText("marks", reply.note, { fleeting: true });
    }
  }

  #noteEdit() {
    this.#isIdle = false;
    this.#isFollowingEdit = !this.state.isSmall;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      this.#isIdle = true;
      this.changed();
    }, IDLE_AFTER);
  }
}
