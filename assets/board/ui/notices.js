// The notices, and the caption of the example on the board.

import { el, follower, icon } from "./dom.js";

export function noticeList({ notices, words }) {
  const line = ([topic, { key, values, tone, action }]) => {
    const dismiss = () => notices.dismiss(topic);
    const act = () => {
      dismiss();
      action[1]();
    };
    const close = { class: "wb-square", "aria-label": words.say("board.close"), onclick: dismiss };
    return el(
      "div",
      { class: `wb-notice wb-${tone} wb-quiet` },
      el("span", {}, words.say(key, values)),
      action &&
        el("button", { type: "button", class: "wb-go", onclick: act }, words.say(action[0])),
      el("button", { type: "button", ...close }, icon("close")),
    );
  };
  return follower(
    el("div", { class: "wb-notices", role: "status", "data-testid": "notices" }),
    () => [words.lang, notices.version],
    () => [...notices.all].map(line),
  );
}

export function caption({ editor, words }) {
  const example = () => editor.origin.address.example;
  return follower(
    el("p", { class: "wb-caption" }),
    () => [words.lang, example()],
    () =>
      words.has(`example.${example()}.shows`)
        ? [
            el("b", {}, `${words.say(`example.${example()}`)}.`),
            ` ${words.say(`example.${example()}.shows`)}`,
          ]
        : [],
  );
}
