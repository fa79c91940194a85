// A verdict in words. Findings quote the output, and like everything here are only ever text.

import { words } from "../../../core/words.js";
import { button, el, icon, text } from "../../../ui/dom.js";

const ICONS = {
  good: "M4 10.5l4 4 8-9",
  warn: "M10 4v8M10 16v.1",
  bad: "M5 5l10 10M15 5L5 15",
  plain: "M10 9v7M10 4.5v.1",
};
/** @type {Record<Protocol.ReportData["verdict"], keyof ICONS>} */
export const TONES = { accepted: "good", format: "warn", wrong: "bad", source: "plain" };

/** @param {keyof ICONS} tone @param {string} headline */
export const banner = (tone, headline) =>
  el("p", { class: "wb-banner", "data-tone": tone }, icon(ICONS[tone]), el("b", {}, headline));

/** @param {string[]} lines */
export const findingList = (lines) =>
  lines.length > 0 &&
  el("ul", { class: "wb-findings" }, ...lines.map((line) => el("li", {}, line)));

/**
 * @param {Protocol.MistakeData} mistake
 * @param {((incoming: Protocol.IncomingMap) => void) | null} load to offer its smallest map too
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
        el("pre", {}, mistake.input),
        el(
          "div",
          { class: "wb-grow" },
          text("check.smallest", "p", { class: "wb-aside" }),
          button("check.page.load", "map", () => load(mistake.smallest)),
        ),
      ),
  );
}
