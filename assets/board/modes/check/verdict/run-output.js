// What the program printed for the map on the board, and how that came out.

import { words } from "../../../core/words.js";
import { button, el } from "../../../ui/dom.js";
import { findingList } from "./parts.js";

const SHOWN_CHARACTERS = 40_000;

/** @param {import("../session.js").Session} session */
export function outcomeOf(session) {
  const { trouble, isMapUnfit, report, stderr, line } = session.shown ?? {};
  return [
    trouble && el("p", { class: isMapUnfit ? null : "wb-wrong" }, trouble),
    isMapUnfit && button("run.small_map", null, () => session.loadRevealingMap()),
    report && el("p", {}, report.headline),
    report && findingList(report.findings),
    trouble && line && stderr && el("pre", { class: "wb-run-text" }, stderr),
  ].map((child) => child || null);
}

/** @param {string} printed */
export const printedText = (printed) =>
  el(
    "pre",
    { class: "wb-run-text", "data-testid": "program-output" },
    printed.slice(0, SHOWN_CHARACTERS) || words.say("stress.nothing"),
  );
