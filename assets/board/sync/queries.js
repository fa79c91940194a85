// Replies that follow the state: each is asked for again when what it depends on has changed.

import { words } from "../core/words.js";
import { CallError } from "./api.js";

/** @template Reply */
export class Query {
  /** @type {Reply | null} the latest reply, which may be for earlier inputs */
  value = null;
  /** @type {CallError | null} in place of a value */
  failure = null;
  /** @type {unknown[] | null} */
  #answered = null;
  #isSending = false;

  /**
   * @param {() => unknown[] | null} inputs @param {() => Promise<Reply>} ask
   * @param {import("./api.js").Api} api @param {() => void} changed
   * @param {((reply: Reply) => void) | undefined} arrived
   */
  constructor(inputs, ask, api, changed, arrived) {
    this.inputs = () => {
      const now = inputs();
      return now && [words.lang, ...now];
    };
    this.ask = ask;
    this.api = api;
    this.changed = changed;
    this.arrived = arrived;
  }

  /** Whether `value` or `failure` is for the current inputs. */
  get isCurrent() {
    const [now, answered] = [this.inputs(), this.#answered];
    return !!now && now.length === answered?.length && now.every((each, i) => each === answered[i]);
  }

  get isPending() {
    return !!this.inputs() && !this.isCurrent;
  }

  /** The value, if it is current. */
  get current() {
    return this.isCurrent ? this.value : null;
  }

  retry() {
    this.#answered = null;
    this.changed();
  }

  async sendIfNeeded() {
    if (this.#isSending || !this.isPending) return;
    const inputs = this.inputs();
    this.#isSending = true;
    try {
      const reply = await this.ask();
      [this.value, this.failure, this.#answered] = [reply, null, inputs];
      this.arrived?.(reply);
    } catch (error) {
      if (error instanceof CallError && error.willPass) return await this.api.whenBack();
      [this.value, this.#answered] = [null, inputs];
      if (!(error instanceof CallError)) throw error;
      this.failure = error;
    } finally {
      this.#isSending = false;
      this.changed();
    }
  }
}

/** @typedef {{ isPending: boolean, sendIfNeeded(): unknown }} Follower */

export class Queries {
  /** @type {Follower[]} */
  #all = [];

  /** @param {import("./api.js").Api} api @param {() => void} changed */
  constructor(api, changed) {
    this.api = api;
    this.changed = changed;
  }

  /**
   * Keep a call's reply up to date. One request is out at a time, and it outlasts a restart.
   * @template {import("./api.js").CallName} Name
   * @param {Name} name
   * @param {() => unknown[] | null} inputs what it depends on, beside the language; null while it
   *   is not wanted, as in another mode
   * @param {() => import("./api.js").RequestOf<Name>} request
   * @param {(reply: Protocol.Calls[Name]["reply"]) => void} [arrived]
   * @returns {Query<Protocol.Calls[Name]["reply"]>}
   */
  follow(name, inputs, request, arrived) {
    const ask = () => this.api.call(name, request());
    const query = new Query(inputs, ask, this.api, this.changed, arrived);
    this.#all.push(query);
    return query;
  }

  /** Something else that follows the state. @param {Follower} follower */
  add(follower) {
    this.#all.push(follower);
  }

  get isPending() {
    return this.#all.some((query) => query.isPending);
  }

  sendIfNeeded() {
    for (const query of this.#all) query.sendIfNeeded();
  }
}
