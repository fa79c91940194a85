// Keys that work anywhere on the board. They go by position, so a Korean layout has them too.

import { showKeys } from "./dialogs.js";
import { project } from "./header.js";
import { TOOL_KEYS, ZOOM_STEP } from "./toolbar.js";

// The player's lists are left out: a clicker must go on working after one of them was used.
const TYPING =
  "input:not([type=range]), textarea, select:not(.wb-player *), [contenteditable], dialog";

export function listenToShortcuts(app, root, dialog) {
  document.addEventListener(
    "keydown",
    (event) => {
      const { target } = event;
      if (event.altKey || !app.editor.rows || target.closest?.(TYPING)) return;
      const onBoard = root.contains(target) || target.contains(root);
      const withCommand = event.ctrlKey || event.metaKey;
      const action = withCommand ? command(app, event) : onBoard && plain(app, event, dialog);
      // R and C are Streamlit's own keys, for rerunning and for clearing its cache.
      if (action || (onBoard && !withCommand && ["KeyR", "KeyC"].includes(event.code))) {
        event.preventDefault();
        event.stopPropagation();
        if (action) action();
        app.changed();
      }
    },
    { capture: true },
  );
}

function command({ editor, tools }, { code, shiftKey }) {
  const step = { KeyZ: shiftKey ? "redo" : "undo", KeyY: "redo" }[code];
  if (!step) return null;
  return () => {
    tools.release();
    editor[step]();
  };
}

function plain(app, event, dialog) {
  const { tools, view } = app;
  const tool = Object.keys(TOOL_KEYS).find((name) => event.code === `Key${TOOL_KEYS[name]}`);
  if (tool) return () => tools.choose(tool);
  if (event.key === "Escape") return app.projecting && (() => project(app, false));
  const byCharacter = {
    "+": () => view.zoomBy(ZOOM_STEP),
    "=": () => view.zoomBy(ZOOM_STEP),
    "-": () => view.zoomBy(1 / ZOOM_STEP),
    0: () => view.fit(),
    "[": () => tools.changeSize(-1),
    "]": () => tools.changeSize(1),
    "?": () => showKeys(app, dialog),
  };
  return byCharacter[event.key] ?? (app.mode === "learn" && playing(app.lesson, event));
}

function playing(lesson, { code, shiftKey, target }) {
  const step = (by) => () => lesson.move(by, shiftKey || lesson.byUnit);
  const keys = {
    KeyP: () => lesson.togglePlaying(),
    Period: step(1),
    Comma: step(-1),
    PageDown: step(1), // what a presenter's clicker sends
    PageUp: step(-1),
    Home: () => lesson.seek(0),
    End: () => lesson.seek(Infinity),
  };
  // Arrows and Space belong to a picture, a control or a scrolling pane that has the focus.
  const isFree = !target.matches("canvas, input, select, [role=region]");
  if (isFree) Object.assign(keys, { ArrowRight: step(1), ArrowLeft: step(-1) });
  if (isFree && !target.matches("button")) keys.Space = keys.KeyP;
  return keys[code];
}
