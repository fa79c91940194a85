// The parts of a verdict. Findings quote the output, and like everything here are only ever text.

import { words } from "../../../core/words.js";
import { button, el, icon, text } from "../../../ui/dom.js";

const ICONS = {
  good: "M4 10.5l4 4 8-9",
  warn: "M10 4v8M10 16v.1",
  bad: "M5 5l10 10M15 5L5 15",
  plain: "M10 9v7M10 4.5v.1",
};
/** @type {Record<string, keyof ICONS>} every other verdict is bad */
const TONES = {
  accepted: "good",
  passed: "good",
  format: "warn",
  refused: "warn",
  rejected: "warn",
  source: "plain",
  stopped: "plain",
  unfinished: "plain",
  changed: "plain",
};

/** @param {string} verdict @param {string} headline */
export function banner(verdict, headline) {
  const tone = TONES[verdict] ?? "bad";
  const attributes = { class: "wb-banner", "data-tone": tone };
  return el("p", attributes, icon(ICONS[tone]), el("b", {}, headline));
}

/** @param {readonly string[]} lines */
export const findingList = (lines) =>
  lines.length > 0 &&
  el("ul", { class: "wb-findings" }, ...lines.map((line) => el("li", {}, line)));

/**
 * @param {Protocol.MistakeData} mistake
 * @param {((incoming: Protocol.IncomingMap) => void) | null} load to show its smallest map too
 */
export function mistakeCard(mistake, load = null) {
  return el(
    "section",
    { class: "wb-mistake", "data-mistake": mistake.id },
    el("h3", {}, mistake.title, " ", el("code", {}, mistake.id)),
    el("p", {}, mistake.why),
    el("p", { class: "wb-mistake-hint" }, words.say("check.hint", { hint: mistake.hint })),
    load &&
      el(
        "div",
        { class: "wb-row" },
        el("pre", { class: "wb-run-text" }, mistake.input),
        el(
          "div",
          { class: "wb-grow" },
          text("check.smallest", "p", { class: "wb-aside" }),
          button("check.page.load", "map", () => load(mistake.smallest)),
        ),
      ),
  );
}
