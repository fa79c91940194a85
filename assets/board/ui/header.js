// The top row: the problem, the mode, sharing and the language.

import { MODES } from "../core/state.js";
import { words } from "../core/words.js";
import { assemble, button, byName, choice, el, iconButton, rebuilt, tracking } from "./dom.js";
import { showExports } from "./exports.js";
import { problemPicker } from "./problem-picker.js";
import { shareLink } from "./share.js";

/** @param {Board} board @param {() => Address} position what a link holds beside the map */
export function header(board, position) {
  const { state, actions } = board;
  const { editor } = state;
  const modes = byName(MODES, (mode) =>
    button(`board.mode.${mode}`, null, () => actions.setMode(mode)),
  );
  const judge = rebuilt(
    el("p", { class: "wb-judge" }),
    () => [editor.problem],
    () => {
      const { name, number, url } = editor.problem;
      const link = { href: url, target: "_blank", rel: "noreferrer" };
      const title = el("span", { lang: "ko" }, words.say(`problem.${name}.title`));
      return [
        el("b", {}, words.say(`problem.${name}.statement`)),
        " ",
        el("a", link, `${words.say("judge.baekjoon")} ${number} `, title),
      ];
    },
  );
  const otherLanguage = () =>
    Object.keys(words.catalogues).find((lang) => lang !== words.lang) ?? "";
  const switchLanguage = () => {
    words.lang = otherLanguage();
    board.storage.local.set("lang", words.lang);
  };
  const language = rebuilt(
    el("button", { type: "button", onclick: switchLanguage }),
    () => [],
    () => {
      const lang = otherLanguage();
      return [el("span", { lang }, words.catalogues[lang]["board.language_name"])];
    },
  );
  const projector = iconButton("board.projector", "projector", () =>
    actions.project(!state.projecting),
  );
  projector.classList.add("wb-projector");
  return assemble(
    el("header", { class: "wb-header" }),
    button("board.skip", null, skipToMap, { class: "wb-skip" }),
    el("h1", { class: "wb-title" }, el("i", { class: "wb-logo" }), el("span", {}, "Wallbreak")),
    choice("board.mode", "wb-tabs", modes, () => state.mode),
    problemPicker(board),
    judge,
    assemble(
      el("div", { class: "wb-buttons wb-sharing wb-quiet" }),
      button("board.share", "link", () => shareLink(board, position()), {
        class: "wb-folds",
        "data-tip": "board.share",
      }),
      button("board.export", "image", () => showExports(board), {
        class: "wb-folds",
        "data-tip": "board.export",
      }),
      language,
      tracking(projector, () => ({ "aria-pressed": state.projecting })),
    ),
  );
}

/** @param {MouseEvent} event */
function skipToMap({ target }) {
  const root = /** @type {Element} */ (target).closest(".wb");
  /** @type {HTMLElement | null | undefined} */ (
    root?.querySelector(".wb-work .wb-canvas")
  )?.focus();
}
