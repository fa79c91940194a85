// Saving and copying.

import { CallError } from "../sync/api.js";
import { el, iconButton } from "./dom.js";

const REVOKE_AFTER = 60_000; // milliseconds
const SLOW_AFTER = 400;
/** @type {Record<string, string>} */
const TYPES = {
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  png: "image/png",
  gif: "image/gif",
  svg: "image/svg+xml",
  pdf: "application/pdf",
  zip: "application/zip",
};

/** @param {string} name @param {BlobPart} content */
export function saveFile(name, content) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? TYPES.txt;
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER);
}

/**
 * Such as `maze-21x21-break-figure.png`.
 * @param {Size & { origin: Protocol.Origin, problem: { name: string } }} map
 * @param {string} what with its suffix
 */
export const fileName = ({ origin, rows, cols, problem }, what, problemName = problem.name) =>
  `${origin.name}-${rows}x${cols}-${problemName}-${what}`;

/**
 * Do what a click asked for. The user hears if it takes a while, and why if it fails.
 * @param {Board} board @param {() => Promise<unknown>} work
 */
export async function attempt({ state, changed }, work) {
  const { notices } = state;
  const slow = setTimeout(() => notices.show("working", "board.working"), SLOW_AFTER);
  notices.dismiss("attempt");
  state.awaited++;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const reason = error.message;
    if (reason) notices.show("attempt", "board.not_done", { values: { reason }, tone: "error" });
  } finally {
    clearTimeout(slow);
    if (--state.awaited === 0) notices.dismiss("working");
    changed();
  }
}

/**
 * Save what the engine makes.
 * @param {Board} board @param {string} name @param {() => Promise<BlobPart>} make
 */
export const download = (board, name, make) =>
  attempt(board, async () => saveFile(name, await make()));

/**
 * Call this during a click. If the browser will not copy what arrives after it, a notice offers
 * another click.
 * @param {Board} board @param {Promise<string | Bytes>} content
 */
export function copyWhenReady(board, content) {
  return attempt(board, async () => {
    const blob = content.then((bytes) => new Blob([bytes], { type: "text/plain" }));
    const isCopied = await copyBlob(blob);
    const text = await (await blob).text();
    if (isCopied || copyByEvent(holderIn(board), text)) return sayCopied(board, true);
    const action = () => sayCopied(board, copyByEvent(holderIn(board), text));
    board.state.notices.show("copy", "board.copy_ready", { action: ["board.copy_now", action] });
  });
}

/** Call this during a click. @param {Board} board @param {string} text @returns whether it worked */
export async function copyText(board, text) {
  const isCopied = await copyQuietly(holderIn(board), text);
  sayCopied(board, isCopied);
  return isCopied;
}

/** The same with no notice. @param {Element | null} within @param {string} text */
export const copyQuietly = async (within, text) =>
  copyByEvent(within, text) || copyBlob(new Blob([text], { type: "text/plain" }));

/**
 * A button that saves text, with Copy beside it: some in-app browsers ignore downloads.
 * @param {HTMLElement} save @param {() => unknown} copy
 */
export const withCopy = (save, copy) =>
  el("span", { class: "wb-with-copy" }, save, iconButton("board.copy_text", "copy", copy));

/** Nothing behind an open dialog can be selected. @param {Board} board */
const holderIn = ({ dialog: { element } }) => (element.open ? element : element.parentElement);

/** @param {Board} board @param {boolean} isCopied */
function sayCopied({ state: { notices } }, isCopied) {
  if (isCopied) notices.show("copy", "board.copied", { fleeting: true });
  else notices.show("copy", "board.cannot_copy", { tone: "error" });
}

/** Safari only allows this during the click, so it gets the promise. @param {Blob | Promise<Blob>} blob */
async function copyBlob(blob) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Plain HTTP has no navigator.clipboard. @param {Element | null} within @param {string} text */
function copyByEvent(within, text) {
  let isSupplied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isSupplied = true;
  };
  // Safari sends no copy event unless something is selected.
  const holder = el("span", { class: "wb-unseen" }, ".");
  within?.append(holder);
  getSelection()?.selectAllChildren(holder);
  holder.ownerDocument.addEventListener("copy", supply);
  const isCopied = holder.ownerDocument.execCommand("copy");
  holder.ownerDocument.removeEventListener("copy", supply);
  holder.remove();
  return isCopied && isSupplied;
}
