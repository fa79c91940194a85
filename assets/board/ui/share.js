// The share link, or the file where a map is too large for one.

import { Refusal } from "../sync/exchange.js";
import { button, el, said } from "./dom.js";
import { copy, downloadMap } from "./downloads.js";

const THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

export async function shareLink(app, dialog) {
  const position = app.mode === "learn" ? app.lesson.position : {};
  try {
    const link =
      location.origin + location.pathname + (await app.exchange.ask("link", { position }));
    dialog.show("board.share", ...offerLink(app, dialog, link));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const download = button("board.download_map", "download", () => downloadMap(app), {
      class: "wb-primary",
    });
    dialog.show("board.share", el("p", {}, error.message), download);
  }
}

function offerLink(app, dialog, link) {
  const field = el("input", {
    class: "wb-link",
    readonly: true,
    value: link,
    "data-testid": "share-link",
    "data-label": "board.share",
    onfocus: () => field.select(),
  });
  const copyLink = () => copy(app, Promise.resolve(link)).then(() => dialog.close());
  return [
    said("board.share.note", "p"),
    el(
      "div",
      { class: "wb-row" },
      field,
      button("board.copy", "copy", copyLink, { class: "wb-primary", autofocus: true }),
    ),
    THIS_COMPUTER.includes(location.hostname) &&
      said("board.share.local", "p", { class: "wb-aside" }),
  ];
}
