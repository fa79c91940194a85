// The board's one dialog, and what it shows: keys, resizing and recent maps.

import { bitAt } from "../core/bits.js";
import { el, iconButton, said, translate } from "./dom.js";

const KEYS = {
  tools: ["B", "E", "L", "X", "F", "T", "I"],
  size: ["[", "]"],
  undo: ["Ctrl+Z", "Ctrl+Y"],
  zoom: ["+", "-", "0"],
  move: ["←", "↑", "→", "↓"],
  apply: ["Space", "Enter"],
  drag: ["Shift+→"],
  cancel: ["Esc"],
  play: ["P"],
  step: [",", ".", "PgUp", "PgDn"],
  ends: ["Home", "End"],
};
const THUMBNAIL = 64; // pixels

export class Dialog {
  element = el("dialog", {
    class: "wb-dialog",
    "aria-labelledby": "wb-dialog-title",
    onclick: (event) => event.target === this.element && this.close(),
  });

  constructor(words) {
    this.words = words;
  }

  show(titleKey, ...children) {
    const title = said(titleKey, "h2", { id: "wb-dialog-title" });
    const close = iconButton("board.close", "close", () => this.close());
    this.element.replaceChildren(
      el("div", {}, el("div", { class: "wb-dialog-head wb-quiet" }, title, close), ...children),
    );
    translate(this.element, this.words);
    if (!this.element.open) this.element.showModal();
  }

  close() {
    this.element.close();
    this.element.replaceChildren();
  }
}

export function showKeys(_app, dialog) {
  const rows = Object.entries(KEYS).flatMap(([name, keys]) => [
    el("dt", {}, ...keys.map((key) => el("kbd", {}, key))),
    said(`board.keys.${name}`, "dd"),
  ]);
  dialog.show(
    "board.keys",
    el("dl", { class: "wb-keys" }, ...rows),
    said("board.keys.pointer", "p"),
  );
}

export function showResize({ editor, settings }, dialog) {
  const side = (value, autofocus) =>
    el("input", {
      type: "number",
      min: 1,
      max: settings.maxSide,
      required: true,
      value,
      autofocus,
    });
  const [rows, cols] = [side(editor.rows, true), side(editor.cols, false)];
  const onsubmit = () => editor.resize(rows.valueAsNumber, cols.valueAsNumber);
  dialog.show(
    "board.resize",
    said("board.resize.note", "p"),
    el(
      "form",
      { class: "wb-row", method: "dialog", onsubmit },
      el("label", { class: "wb-field" }, said("board.rows"), rows),
      el("label", { class: "wb-field" }, said("board.cols"), cols),
      said("board.resize.now", "button", { class: "wb-primary wb-apart" }),
    ),
  );
}

export async function showRecent(app, dialog) {
  const entries = (await app.autosave.recent()).map(({ snapshot, savedAt }) => {
    const onclick = () => {
      app.editor.take(snapshot);
      dialog.close();
    };
    const time = { dateStyle: "medium", timeStyle: "short" };
    return el(
      "button",
      { type: "button", onclick },
      thumbnail(snapshot, app.theme),
      el(
        "span",
        {},
        el("b", {}, `${snapshot.origin.name} · ${snapshot.rows} × ${snapshot.cols}`),
        el("small", {}, new Date(savedAt).toLocaleString(app.words.lang, time)),
      ),
    );
  });
  const note = said(entries.length ? "board.recent.note" : "board.recent.none", "p");
  dialog.show("board.recent", note, el("div", { class: "wb-recent" }, ...entries));
}

function thumbnail({ rows, cols, bits }, theme) {
  const step = Math.max(1, Math.max(rows, cols) / THUMBNAIL);
  const [height, width] = [Math.ceil(rows / step), Math.ceil(cols / step)];
  const canvas = el("canvas", { width, height, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isWall = bitAt(bits, Math.floor(y * step) * cols + Math.floor(x * step));
      context.fillStyle = isWall ? theme.wall : theme.blank;
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}
