// What the questions share: an answer that follows the map.

import { words } from "../../core/words.js";
import { Query } from "../../sync/queries.js";
import { el, rebuilt, set } from "../../ui/dom.js";

const IDLE_AFTER = 500; // milliseconds

/**
 * Explore's calls about the map. On a large one they wait until it is shown and its edits have
 * paused, so as not to compete with a click's own call, and the board does not wait for them.
 * @param {Board} board
 */
export function mapQueries({ state, api, queries, changed }) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  state.editor.on("changed", () => {
    clearTimeout(timer);
    const onIdle = () => {
      timer = undefined;
      changed();
    };
    const waits = state.mode === "explore" && state.editor.edited && !state.isSmall;
    timer = waits ? setTimeout(onIdle, IDLE_AFTER) : undefined;
  });
  const isIdle = () => state.isAnswered && !timer && !state.tools.active;
  /** @type {Board["queries"]["follow"]} */
  const follow = (name, inputs, request) => {
    const query = new Query(inputs, () => api.call(name, request()), api, changed, undefined);
    queries.add({
      get isPending() {
        return state.isSmall && query.isPending;
      },
      sendIfNeeded: () => (state.isSmall || isIdle()) && query.sendIfNeeded(),
    });
    return query;
  };
  return { follow, isIdle };
}

/**
 * The last answer stays until the next one comes, so that nothing flickers; its buttons must check
 * that it is current. One with a `data-key` keeps the focus from each answer to the next.
 * @template Reply
 * @param {string} name @param {Query<Reply>} query
 * @param {(reply: Reply) => import("../../ui/dom.js").Child[]} render @returns {Part}
 */
export function answerTo(name, query, render) {
  const part = rebuilt(
    el("div", { class: `wb-answer wb-${name}`, "data-testid": name }),
    () => [query.value, query.failure],
    () => (query.value ? render(query.value) : [aside(query.failure?.message)]),
  );
  const { element } = part;
  return {
    element,
    update() {
      const focused = element.querySelector(":focus");
      part.update();
      set(element, { "aria-busy": !query.isCurrent });
      if (!focused || focused.isConnected) return;
      const twin = element.querySelector(`[data-key="${focused.getAttribute("data-key")}"]`);
      (twin instanceof HTMLElement ? twin : element.parentElement)?.focus({ preventScroll: true });
    },
  };
}

/** @param {string} [message] */
export const aside = (message = words.say("explore.working")) =>
  el("p", { class: "wb-aside" }, message);
