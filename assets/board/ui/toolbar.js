// The painting tools, and what acts on the whole map.

import { whole } from "../core/regions.js";
import { BRUSH_SIZES } from "../core/tools.js";
import { showKeys, showRecent, showResize } from "./dialogs.js";
import {
  assemble,
  button,
  byName,
  choice,
  el,
  group,
  iconButton,
  said,
  set,
  tracking,
} from "./dom.js";

export const TOOL_KEYS = {
  brush: "B",
  eraser: "E",
  line: "L",
  box: "X",
  fill: "F",
  target: "T",
  inspect: "I",
};
export const ZOOM_STEP = 1.6;

export function toolbar(app, dialog) {
  const { editor, tools } = app;
  const buttons = byName(Object.keys(TOOL_KEYS), (name) =>
    button(`board.tool.${name}`, name, () => tools.choose(name), {
      "data-tip": `board.tool.${name}.tip`,
      "aria-keyshortcuts": TOOL_KEYS[name],
    }),
  );
  const picker = choice("board.tools", "wb-segments wb-tools", buttons, () => tools.name);
  const size = el(
    "select",
    { onchange: () => (tools.size = Number(size.value)) },
    ...BRUSH_SIZES.map((each) => el("option", {}, each)),
  );
  const bar = assemble(
    el("div", { class: "wb-row wb-toolbar" }),
    picker,
    el("label", { class: "wb-field" }, said("board.size"), size),
    assemble(
      group("board.history", "wb-buttons wb-apart"),
      tracking(
        iconButton("board.undo", "undo", () => editor.undo()),
        () => ({ "aria-disabled": !editor.history.past.length }),
      ),
      tracking(
        iconButton("board.redo", "redo", () => editor.redo()),
        () => ({ "aria-disabled": !editor.history.future.length }),
      ),
      iconButton("board.recent", "recent", () => showRecent(app, dialog)),
    ),
    group(
      "board.whole_map",
      "wb-buttons",
      button("board.invert", null, () => editor.invert()),
      button("board.clear", null, () => editor.draw([whole(editor)], 0)),
      button("board.resize", null, () => showResize(app, dialog)),
      iconButton("board.keys", "help", () => showKeys(app, dialog)),
    ),
  );
  return {
    element: bar.element,
    update() {
      if (tools.name === "target" && !app.problem.target) tools.choose("brush");
      set(buttons.target, { hidden: !app.problem.target });
      if (size.value !== String(tools.size)) size.value = tools.size;
      bar.update();
    },
  };
}

export function zoomButtons({ view }) {
  const zoomer = (key, iconName, action, isAtLimit) =>
    tracking(iconButton(key, iconName, action), () => ({ "aria-disabled": isAtLimit() }));
  const isFitted = () => view.zoom === 1;
  return assemble(
    group("board.zoom", "wb-buttons wb-quiet"),
    zoomer("board.zoom_out", "minus", () => view.zoomBy(1 / ZOOM_STEP), isFitted),
    zoomer(
      "board.zoom_in",
      "plus",
      () => view.zoomBy(ZOOM_STEP),
      () => !view.canZoomIn,
    ),
    zoomer("board.fit", "fit", () => view.fit(), isFitted),
  );
}
