// The frame that every pane has: a title, perhaps some buttons, and its content.

import { assemble, el, follower } from "../ui/dom.js";

export function pane({ words }, name, titleKey, buttons, ...content) {
  const title = follower(
    el("h2"),
    () => [words.lang, titleKey()],
    () => [words.say(titleKey())],
  );
  return assemble(
    el("div", { class: `wb-pane wb-pane-${name}` }),
    assemble(el("div", { class: "wb-pane-head wb-quiet" }), title, ...buttons),
    ...content,
  );
}
