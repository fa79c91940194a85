// The lesson's sentences, which come from Python as styled spans in every language.

import { words } from "../core/words.js";
import { el, rebuilt } from "../ui/dom.js";

/** @typedef {Record<string, Protocol.Span[]>} Text */

/** @param {Text} text */
export const plain = (text) => text[words.lang].map((span) => span.text).join("");

/** @param {Protocol.Span[]} spans @param {(value: string) => string} [colourOf] a group's */
export const spell = (spans, colourOf) =>
  spans.map(({ text, style, shade }) => {
    if (style === "strong") return el("b", {}, text);
    if (style === "code") return el("code", {}, text);
    if (style === "repeat") return el("del", { title: words.say("lesson.repeat") }, text);
    if (!shade || !colourOf) return text;
    return el("span", { class: "wb-chip", style: `--colour:${colourOf(shade)}` }, text);
  });

/** @param {Text} text */
export const inline = (text) => spell(text[words.lang]);

/** An element that says `text()`, in the page's language. @param {Element} element @param {() => Text | null | undefined} text */
export const saying = (element, text) =>
  rebuilt(
    element,
    () => [text()],
    () => spell(text()?.[words.lang] ?? [{ text: "…" }]),
  );

/** @param {Text} text */
export function paragraphs(text) {
  /** @type {Protocol.Span[][]} */
  const all = [[]];
  for (const span of text[words.lang]) {
    for (const [index, piece] of span.text.split("\n").entries()) {
      if (index) all.push([]);
      all[all.length - 1].push({ ...span, text: piece });
    }
  }
  return all.map((spans) => el("p", {}, ...spell(spans)));
}
