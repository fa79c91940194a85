// Saving and copying what is on screen, the latest stroke included.

import { dialectFor, writeInput } from "../core/judge.js";
import { Refusal } from "../sync/exchange.js";
import { el } from "./dom.js";

const REVOKE_AFTER = 60_000; // milliseconds

export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER);
}

const fileName = ({ origin, rows, cols }, problem, what) =>
  `${origin.name}-${rows}x${cols}-${problem}-${what}.txt`;

export function downloadMap(app) {
  const { editor } = app;
  return withRefusalShown(app, async () => {
    const { dialect, bytes } = await judgeInput(app);
    saveFile(fileName(editor, dialect.name, "input"), bytes);
  });
}

export function downloadOutput(app) {
  return withRefusalShown(app, async () => {
    const bytes = await app.exchange.ask("output");
    saveFile(fileName(app.editor, app.answer.problem, "output"), bytes);
  });
}

export const copyOutput = (app) => copy(app, app.exchange.ask("output"));

export const copyInput = (app) =>
  copy(
    app,
    judgeInput(app).then(({ bytes }) => bytes),
  );

async function judgeInput(app) {
  const { editor, settings } = app;
  // A missing target is on its way from Python, unless the server is gone.
  if (app.problem.target && !editor.target) await app.exchange.caughtUp();
  const dialect = dialectFor(editor, settings.problems);
  if (dialect !== app.problem) app.notices.show("saved", "board.saved_without_target");
  return { dialect, bytes: writeInput(editor, dialect) };
}

/** `content` is a promise of bytes or text. */
export function copy(app, content) {
  return withRefusalShown(app, async () => {
    const blob = content.then((bytes) => new Blob([bytes], { type: "text/plain" }));
    const copied = (await copyBlob(blob)) || copyByEvent(await (await blob).text());
    const look = copied ? { fleeting: true } : { tone: "error" };
    app.notices.show("copy", copied ? "board.copied" : "board.cannot_copy", look);
  });
}

/** Safari only allows this during the click, so it gets the promise and not its result. */
async function copyBlob(blob) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Plain HTTP has no navigator.clipboard. */
export function copyByEvent(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function withRefusalShown(app, action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const values = { caption: error.message };
    app.notices.show("refusal", "board.verbatim", { values, tone: "error", fleeting: true });
  }
}
