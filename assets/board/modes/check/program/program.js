// Check's Python route: the editor, the map, and beside them the result or the variables.

import { words } from "../../../core/words.js";
import { pane } from "../../../panes/pane.js";
import { assemble, button, el, rebuilt, slot, tracking, when } from "../../../ui/dom.js";
import { player, playerKeyAction } from "../../../ui/player.js";
import { marking } from "../output/marking.js";
import { Watch } from "../watch/watch.js";
import { CodeEditor } from "./editor.js";
import { blamedLine, resultView } from "./result.js";
import { Session } from "./session.js";

const STOP_ICON = "M5 5h10v10H5z";
const LOOKS_LIKE_PYTHON = /\b(input|print)\(|\bsys\.stdin\b/;
const LARGEST_SOURCE = 1 << 19; // bytes

/** @param {Board} board @returns {Mode & { takeSource(source: string): void }} */
export function programRoute(board) {
  const { editor: map } = board.state;
  const session = new Session(board, () => marks.showFirst());
  const watch = new Watch(board, session);
  const isWatching = () => session.activity === "watching";
  const editor = new CodeEditor({
    source: () => session.source,
    placeholder: () => words.say("run.placeholder", { number: map.problem.number }),
    lit: () => litLine(session),
    edited: (source) => session.edit(source),
    submit: () => session.run(),
  });
  const marks = marking(board, () => session.shown?.report);
  const mapView = marks.mapPane({
    title: rebuilt(
      el("h2"),
      () => [!!(session.recording || session.shown?.report?.cells)],
      () => [
        words.say(session.recording || session.shown?.report?.cells ? "run.map" : "board.map"),
      ],
    ),
    buttons: [],
    legend: slot(el("div"), () => (session.recording ? watch.legend : marks.legend)),
    look: (usual) => (session.recording ? watch.look() : marks.look(usual)),
  });
  const result = pane(
    board,
    "result",
    "run.result",
    [],
    resultView(session, editor.goTo.bind(editor)),
  );
  const variables = pane(board, "variables", "run.variables", [], watch.panel);

  // Source that is pasted beside the editor would otherwise be refused as a map.
  document.addEventListener(
    "paste",
    (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      const isTyped = event.target instanceof Element && event.target.closest("textarea, input");
      if (!session.isOpen || isTyped || !LOOKS_LIKE_PYTHON.test(pasted)) return;
      event.preventDefault();
      editor.replaceAll(pasted);
    },
    { capture: true },
  );

  return {
    ...assemble(
      el("div", { class: "wb-mode" }),
      assemble(
        el("div", { class: "wb-panes wb-run-panes" }),
        pane(board, "program", "run.program", [], editor, controls(session)),
        mapView,
        when(() => !isWatching(), result),
        when(isWatching, variables),
      ),
      when(isWatching, player(session.playback)),
      when(() => !isWatching(), marks.explanationLine()),
    ),
    enter: () => session.enter(),
    leave: () => session.leave(),
    keyAction: (event) => (isWatching() ? playerKeyAction(session.playback, event) : null),
    takeSource: (source) => editor.replaceAll(source),
    receive(file, name) {
      if (!/\.py$/i.test(name) || file.size > LARGEST_SOURCE) return false;
      readSource(file).then((source) => editor.replaceAll(source));
      return true;
    },
  };
}

/** @param {Session} session */
function controls(session) {
  const is = (/** @type {string[]} */ ...activities) => activities.includes(session.activity);
  const run = button("run.run", "play", () => session.run(), {
    class: "wb-primary",
    "data-tip": "run.run.tip",
  });
  const watch = button("run.watch", "forward", () => is("searching") || session.watch(), {
    "data-tip": "run.watch.tip",
  });
  return assemble(
    el("div", { class: "wb-buttons wb-run-controls" }),
    run,
    when(
      () => !is("watching"),
      tracking(watch, () => ({ "aria-disabled": is("searching") })),
    ),
    when(
      () => is("watching"),
      button("run.watch.end", "close", () => session.stop()),
    ),
    when(
      () => is("loading", "searching"),
      button("run.stop", STOP_ICON, () => session.stop()),
    ),
  );
}

/** @param {Session} session @returns {import("./editor.js").Lit | null} */
function litLine(session) {
  const { recording, shown, search, source, playback } = session;
  if (recording) {
    const hasCrashed = playback.step === recording.last && !!shown?.trouble;
    return { line: recording.lineAt(playback.step), tone: hasCrashed ? "error" : "current" };
  }
  const line =
    (shown?.source === source && shown.line) || (search?.source === source && blamedLine(session));
  return line ? { line, tone: "error" } : null;
}

/** A file from a Korean Windows may not be UTF-8. @param {Blob} file */
async function readSource(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
