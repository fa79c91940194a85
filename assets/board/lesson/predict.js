// Predict, then reveal: a guess at one cell's output, and which known mistake it matches.

import { place } from "../core/words.js";
import { assemble, button, el, follower, said, set } from "../ui/dom.js";
import { withRefusalShown } from "../ui/downloads.js";

export function predictionForm(app) {
  const { answer, lesson, words } = app;
  const guess = el("input", {
    id: "wb-guess",
    type: "number",
    required: true,
    min: -1,
    max: 1e9,
    "data-testid": "guess",
  });
  const check = said("lesson.predict.check", "button", { class: "wb-primary" });
  const reveal = button("lesson.predict.reveal", null, () => lesson.reveal());
  let judged = {};
  let asked = null;
  let picks = 0;

  async function judge() {
    const { question } = lesson;
    const [cell, number] = [app.pinned, guess.valueAsNumber];
    await withRefusalShown(app, async () => {
      const mistakes = await app.exchange.ask("mistakes", { cell, guess: number });
      if (question !== lesson.question) return;
      judged = { question, cell, number, mistakes };
      lesson.reveal();
      app.changed();
    });
  }

  const onsubmit = (event) => {
    event.preventDefault();
    judge();
  };
  const question = follower(
    el("label", { for: "wb-guess" }),
    () => [words.lang, String(app.focus)],
    () => [
      app.focus
        ? words.say("lesson.predict.question", { cell: place(app.focus) })
        : words.say("lesson.predict.pick"),
    ],
  );
  const result = follower(
    el("div", { class: "wb-result", role: "status", "data-testid": "guess-result" }),
    () => [words.lang, judged, lesson.question],
    () => {
      if (judged.question !== lesson.question) return [];
      if (judged.number === answer.at("printed", judged.cell)) {
        return [el("b", { class: "wb-right" }, words.say("lesson.predict.right"))];
      }
      const key = judged.mistakes.length ? "lesson.predict.matches" : "lesson.predict.wrong";
      return [
        el("b", { class: "wb-wrong" }, words.say(key, { guess: judged.number })),
        ...judged.mistakes.map(([title, why]) => el("p", {}, el("b", {}, title), ` — ${why}`)),
      ];
    },
  );
  const form = assemble(
    el("form", { class: "wb-row wb-bar", onsubmit }),
    question,
    guess,
    check,
    reveal,
    result,
  );
  return {
    element: form.element,
    update() {
      for (const control of [guess, check, reveal])
        set(control, { disabled: !app.focus || !!answer.refusal });
      if (asked !== lesson.question) guess.value = "";
      if (picks !== lesson.picks) guess.focus();
      [asked, picks] = [lesson.question, lesson.picks];
      form.update();
    },
  };
}
