// The top of the board: the problem, the mode, the language, and the two main downloads.

import { MODES } from "../sync/navigation.js";
import { keep, recall } from "../sync/storage.js";
import { assemble, button, byName, choice, el, follower, iconButton, tracking } from "./dom.js";
import { downloadMap, downloadOutput } from "./downloads.js";
import { openSidebar } from "./host.js";
import { shareLink } from "./share.js";

export function header(app, dialog) {
  const { editor, settings, words } = app;
  const problems = byName(Object.keys(settings.problems), (name) =>
    button(`problem.${name}`, null, () => app.setProblem(name)),
  );
  const modes = byName(MODES, (mode) =>
    button(`board.mode.${mode}`, null, () => app.setMode(mode)),
  );
  const languages = byName(Object.keys(settings.words), (lang) =>
    el(
      "button",
      { type: "button", lang, onclick: () => app.setLanguage(lang) },
      settings.words[lang]["board.language_name"],
    ),
  );
  if (recall("sessionStorage", "projecting")) project(app, true);
  const projector = iconButton("board.projector", "projector", () => project(app, !app.projecting));
  const statement = follower(
    el("p", { class: "wb-statement" }),
    () => [words.lang, app.problem],
    () => [
      el("b", {}, words.say("board.problem_number", app.problem)),
      ` ${words.say(`board.statement.${editor.problem}`)}`,
    ],
  );
  return assemble(
    el("div", { class: "wb-head" }),
    assemble(
      el("div", { class: "wb-row wb-masthead" }),
      el("h1", { class: "wb-title" }, el("i", { class: "wb-logo" }), "Wallbreak"),
      choice("board.problem", "wb-segments", problems, () => editor.problem),
      choice("board.mode", "wb-tabs", modes, () => app.mode),
      choice("board.language", "wb-segments wb-languages", languages, () => words.lang),
      tracking(projector, () => ({ "aria-pressed": app.projecting })),
    ),
    assemble(
      el("div", { class: "wb-row wb-lead" }),
      statement,
      button("board.open", "open", openSidebar, { class: "wb-open" }),
      el(
        "div",
        { class: "wb-buttons" },
        button("board.download_output", "download", () => downloadOutput(app), {
          class: "wb-primary",
        }),
        button("board.download_map", "download", () => downloadMap(app)),
        button("board.share", "link", () => shareLink(app, dialog)),
      ),
    ),
  );
}

export function project(app, projecting) {
  app.projecting = projecting;
  keep("sessionStorage", "projecting", projecting); // a lesson plan goes from link to link
  document.documentElement.classList.toggle("wb-projecting", projecting);
  app.changed();
}
