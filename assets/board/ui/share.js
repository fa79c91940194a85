// The share link, or the file where a map is too large for one.

import { CallError } from "../sync/api.js";
import { button, el, text } from "./dom.js";
import { attempt, copyText } from "./files.js";
import { downloadMap } from "./judge-files.js";

const THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

/** @param {Board} board @param {Address} position */
export function shareLink(board, position) {
  const { api, dialog, state } = board;
  const { map: _, ...recipe } = state.editor.origin.address;
  const request = { ...state.editor.request, recipe, mode: state.mode, position };
  return attempt(board, async () => {
    try {
      const tail = await api.call("share_link", request, { awaits: true });
      dialog.show("board.share", ...linkForm(board, board.page.linkBase + tail));
    } catch (error) {
      if (!(error instanceof CallError && error.kind === "refused")) throw error;
      const download = button("board.download_map", "download", () => downloadMap(board), {
        class: "wb-primary",
      });
      dialog.show("board.share", el("p", {}, error.message), download);
    }
  });
}

/** @param {Board} board @param {string} link */
function linkForm(board, link) {
  const field = el("input", {
    class: "wb-link",
    readonly: true,
    value: link,
    "data-testid": "share-link",
    "data-label": "board.share",
    onfocus: ({ target }) => target.select(),
  });
  const byHand = text("board.share.by_hand", "p", { class: "wb-wrong", hidden: true });
  const copyLink = async () => {
    if (await copyText(board, link)) return board.dialog.close();
    board.state.notices.dismiss("copy");
    byHand.hidden = false;
    field.focus();
  };
  return [
    text("board.share.note", "p"),
    el(
      "div",
      { class: "wb-row" },
      field,
      button("board.copy", "copy", copyLink, { class: "wb-primary", autofocus: true }),
    ),
    byHand,
    THIS_COMPUTER.includes(new URL(link).hostname) &&
      text("board.share.local", "p", { class: "wb-aside" }),
  ];
}
