// The player's controls.

import { grouped } from "../core/words.js";
import { el, follower, icon, iconButton, said, set } from "../ui/dom.js";
import { SPEEDS } from "./lesson.js";

export function player(app) {
  const { lesson, words } = app;
  const pause = (step) => {
    lesson.playing = false;
    lesson.seek(step);
  };
  const step = (direction) => () => lesson.move(direction, lesson.byUnit);
  const earlier = [
    iconButton("lesson.first", "first", () => pause(0)),
    iconButton("lesson.back", "back", step(-1), { "data-testid": "step-back" }),
  ];
  const later = [
    iconButton("lesson.forward", "forward", step(1), { "data-testid": "step-forward" }),
    iconButton("lesson.last", "last", () => pause(Infinity)),
  ];
  const play = follower(
    el("button", {
      type: "button",
      class: "wb-primary wb-play",
      onclick: () => lesson.togglePlaying(),
    }),
    () => [words.lang, lesson.playing],
    () => {
      const name = lesson.playing ? "pause" : "play";
      return [icon(name), words.say(`lesson.${name}`)];
    },
  );
  const scrubber = el("input", {
    type: "range",
    class: "wb-grow",
    "data-label": "lesson.step",
    oninput: () => pause(scrubber.valueAsNumber),
  });
  const counter = el("span", { class: "wb-counter" });
  const unit = follower(
    el("select", { onchange: ({ target }) => (lesson.byUnit = target.value === "unit") }),
    () => [words.lang, lesson.about.unit],
    () => [
      el("option", { value: "cell" }, words.say("lesson.unit.cell")),
      el("option", { value: "unit" }, words.say(`lesson.unit.${lesson.about.unit}`)),
    ],
  );
  const speed = follower(
    el("select", { onchange: ({ target }) => (lesson.chosenSpeed = Number(target.value)) }),
    () => [words.lang],
    () => SPEEDS.map((value) => el("option", { value }, words.say("lesson.per_second", { value }))),
  );
  const element = el(
    "div",
    {
      class: "wb-row wb-player",
      role: "group",
      "data-label": "lesson.player",
      "data-testid": "player",
    },
    el("div", { class: "wb-buttons" }, ...earlier, play.element, ...later),
    scrubber,
    counter,
    el("label", { class: "wb-field" }, said("lesson.by"), unit.element),
    el("label", { class: "wb-field" }, said("lesson.speed"), speed.element),
  );
  return {
    element,
    update() {
      const last = (lesson.trace?.length ?? 1) - 1;
      const isCoarse = !!lesson.trace?.isCoarse;
      for (const part of [play, unit, speed]) part.update();
      for (const each of earlier) set(each, { "aria-disabled": lesson.step === 0 });
      for (const each of later) set(each, { "aria-disabled": lesson.step >= last });
      set(element, { "data-step": lesson.step, "data-last": last, "data-chapter": lesson.chapter });
      set(unit.element, { disabled: isCoarse });
      set(scrubber, { max: last });
      const values = [
        [scrubber, lesson.step],
        [unit.element, lesson.byUnit || isCoarse ? "unit" : "cell"],
        [speed.element, lesson.speed],
      ];
      for (const [input, value] of values) if (input.value !== String(value)) input.value = value;
      counter.textContent = `${grouped(Math.min(lesson.step, last))} / ${grouped(last)}`;
    },
  };
}
