// The pane with the editor, and the buttons that run the program.

import { pane } from "../../../panes/pane.js";
import { assemble, button, el, tracking, when } from "../../../ui/dom.js";

const STOP_ICON = "M5 5h10v10H5z";
const LOOKS_LIKE_PYTHON = /\b(input|print)\(|\bsys\.stdin\b/;

/**
 * @param {Board} board @param {import("../session.js").Session} session
 * @param {import("./editor.js").CodeEditor} editor
 */
export function programPane(board, session, editor) {
  // Source that is pasted beside the editor would otherwise be refused as a map.
  /** @param {ClipboardEvent} event */
  function takePastedSource(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isTyped = event.target instanceof Element && event.target.closest("textarea, input");
    if (session.method !== "python" || isTyped || !LOOKS_LIKE_PYTHON.test(pasted)) return;
    event.preventDefault();
    editor.replaceAll(pasted);
  }
  board.page.events.addEventListener("paste", takePastedSource, { capture: true });

  const is = (/** @type {string[]} */ ...activities) => activities.includes(session.activity);
  const stop = () => session.stop();
  const run = button("run.run", "play", () => session.run(), {
    class: "wb-primary",
    "data-tip": "run.run.tip",
  });
  const watch = tracking(
    button("run.watch", "forward", () => is("searching") || session.watch(), {
      "data-tip": "run.watch.tip",
    }),
    () => ({ "aria-disabled": is("searching") }),
  );
  const controls = assemble(
    el("div", { class: "wb-buttons wb-run-controls" }),
    run,
    when(() => !is("watching"), watch),
    when(() => is("watching"), button("run.watch.end", "close", stop)),
    when(() => is("loading", "searching"), button("run.stop", STOP_ICON, stop)),
  );
  return pane(board, "program", "run.program", [], editor, controls);
}
