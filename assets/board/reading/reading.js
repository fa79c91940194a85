// From a file or a paste to a map on the board.

import { words } from "../core/words.js";
import { el, slot, text } from "../ui/dom.js";
import { OpenedFile } from "./opened-file.js";
import { report } from "./report.js";

const PASTED = "pasted";
const LONGEST_EDITED = 50_000; // characters; a longer text would make the box crawl

/** @param {Board} board */
export function createReading(board) {
  const { state, actions, api, dialog, changed } = board;
  /** @type {{ file: OpenedFile, part: ReturnType<typeof report> } | null} */
  let current = null;
  let isTaking = false;
  let draft = "";

  /** @type {import("./opened-file.js").Host} */
  const host = {
    changed,
    isEdited: () => state.editor.edited,
    send: (request, signal) => api.retry("read_file", request, signal),
    take(incoming, file, isFirst) {
      isTaking = true;
      const { rows, cols } = state.editor;
      actions.takeMap(incoming, file);
      if (isFirst || rows !== incoming.map.rows || cols !== incoming.map.cols) state.view.fit();
      isTaking = false;
    },
  };

  function close() {
    current?.file.close();
    current?.part.release();
    current = null;
  }

  /** @param {Blob} data @param {string} name */
  function open(data, name) {
    close();
    const file = new OpenedFile(data, name, state.editor.problem.name, host);
    const isPasted = name === PASTED;
    const edit = isPasted && data.size <= LONGEST_EDITED ? () => editText(file) : null;
    const title = () => (isPasted ? words.say("reading.page.pasted") : name);
    current = { file, part: report(file, { title, close, edit, changed }) };
    file.read();
  }

  /** @param {string} pasted */
  function openText(pasted) {
    dialog.close();
    open(new Blob([pasted]), PASTED);
  }

  /** @param {OpenedFile} file */
  async function editText(file) {
    draft = await file.data.text();
    const form = pasteForm();
    dialog.show("reading.page.edit", form);
    const [box, line] = [form.querySelector("textarea"), file.reply?.line?.number];
    box?.focus();
    if (!box || !line) return;
    const lines = box.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    box.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  }

  function pasteForm() {
    const box = el("textarea", {
      rows: 5,
      wrap: "off",
      required: true,
      spellcheck: "false",
      placeholder: "3 3\n101\n010\n101",
      "data-label": "reading.page.paste_label",
      "data-testid": "map-text",
      oninput() {
        draft = box.value;
      },
      /** @param {ClipboardEvent} event */
      onpaste(event) {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        if (pasted.length <= LONGEST_EDITED) return;
        event.preventDefault();
        draft = "";
        openText(pasted);
      },
    });
    box.value = draft.length > LONGEST_EDITED ? "" : draft;
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      openText(box.value);
    };
    const use = text("reading.page.paste_button", "button", { class: "wb-primary" });
    return el("form", { class: "wb-paste", onsubmit }, box, use);
  }

  // Notes on a file are not about whichever map takes its place, and a late reply must not win.
  state.editor.on("replaced", () => isTaking || state.isOpening || close());

  return {
    ...slot(el("div", { class: "wb-reading-home" }), () => current?.part),
    open,
    pasteForm,
    isBusy: () => !!current?.file.isBusy,
  };
}
