// The generator's controls: its form in the toolbar, and the density's slider beside the map.

import {
  assemble,
  el,
  field,
  icon,
  iconButton,
  rebuilt,
  set,
  showValue,
  text,
} from "../../ui/dom.js";
import { percent } from "../../ui/scales.js";
import { DENSITY_STEP } from "./generator.js";
import { WholeNumber } from "./whole-number.js";

const NEW_SEEDS = 1_000_000; // few enough to read aloud
const NUMBERS = /** @type {const} */ (["rows", "cols", "seed"]);

/** @param {Protocol.KindData} kind */
export const kindOption = ({ name }) => text(`kind.${name}`, "option", { value: name });

/** @param {Board} board @param {import("./generator.js").Generator} generator @returns {Part} */
export function generatorForm({ state: { setup, notices } }, generator) {
  const fields = {
    rows: new WholeNumber("board.rows", 1, setup.maxSide),
    cols: new WholeNumber("board.cols", 1, setup.maxSide),
    seed: new WholeNumber("explore.seed", 0, setup.explore.maxSeed),
  };
  fields.seed.input.classList.add("wb-seed");
  /** @type {Set<EventTarget | null>} typed in, and not yet part of the recipe */
  const typed = new Set();

  /** @param {Partial<import("./generator.js").Recipe>} change */
  function make(change = {}) {
    const { seeded } = generator.kindNamed(change.kind ?? generator.recipe.kind);
    const names = NUMBERS.filter(
      (name) => typed.has(fields[name].input) && !(name in change) && (seeded || name !== "seed"),
    );
    const fault = names.map((name) => fields[name].check()).find(Boolean);
    if (fault) return notices.showText("generator", fault, { tone: "error" });
    notices.dismiss("generator");
    typed.clear();
    const numbers = Object.fromEntries(names.map((name) => [name, fields[name].value]));
    generator.make({ ...numbers, ...change });
  }

  const ownMap = text("explore.own_map", "option", { value: "", hidden: true, disabled: true });
  const kind = el("select", {}, ownMap, ...setup.explore.kinds.map(kindOption));
  const roll = iconButton("explore.new_seed", "dice", () =>
    make({ seed: crypto.getRandomValues(new Uint32Array(1))[0] % NEW_SEEDS }),
  );
  const generate = text("explore.generate", "button");
  const element = el(
    "form",
    {
      class: "wb-generator",
      novalidate: true,
      "data-label": "explore.generator",
      oninput: ({ target }) => typed.add(target),
      onchange: ({ target }) => make(target === kind ? { kind: kind.value } : {}),
      onsubmit(event) {
        event.preventDefault();
        make();
      },
    },
    field("explore.kind", kind),
    ...NUMBERS.map((name) => fields[name].element),
    el("span", { class: "wb-buttons" }, roll, generate),
  );
  return {
    element,
    update() {
      const { recipe, isOwnMap } = generator;
      const shown = isOwnMap ? { ...recipe, kind: "", seed: "" } : recipe;
      showValue(kind, shown.kind);
      for (const name of NUMBERS) {
        // Even an untouched field is left alone while it has the focus: Tab has selected its text.
        const { input } = fields[name];
        if (typed.has(input) || input.matches(":focus")) continue;
        showValue(input, shown[name]);
        set(input, { "aria-invalid": false });
      }
      for (const each of [fields.seed.input, roll]) set(each, { disabled: !generator.kind.seeded });
      generate.classList.toggle("wb-primary", isOwnMap);
    },
  };
}

/** @param {import("./generator.js").Generator} generator @param {() => void} play @returns {Part} */
export function densityRow(generator, play) {
  let drag = {}; // a whole drag is one undo step
  const slider = el("input", {
    type: "range",
    min: 0,
    max: 1,
    step: DENSITY_STEP,
    "data-label": "explore.density.label",
    onpointerdown: () => generator.pause(),
    oninput: () => generator.make({ density: slider.valueAsNumber }, drag),
    onchange() {
      drag = {};
    },
  });
  const share = el("span", { class: "wb-counter", "aria-hidden": "true" });
  const toggle = rebuilt(
    el("button", {
      type: "button",
      class: "wb-square",
      "data-tip": "explore.play.about",
      onclick: play,
    }),
    () => [generator.isPlaying],
    () => {
      const action = generator.isPlaying ? "pause" : "play";
      return [icon(action), text(`explore.${action}`, "span", { class: "wb-unseen" })];
    },
  );
  const row = assemble(
    el("div", { class: "wb-density" }),
    toggle,
    text("explore.density", "span", { class: "wb-aside", "aria-hidden": "true" }),
    slider,
    share,
  );
  return {
    element: row.element,
    update() {
      row.update();
      const hasDensity = generator.isOwnMap || generator.kind.density !== null;
      const shown = hasDensity ? percent(generator.recipe.density) : "";
      if (share.textContent !== shown) share.textContent = shown;
      showValue(slider, generator.recipe.density);
      set(slider, { disabled: !hasDensity, "aria-valuetext": shown });
    },
  };
}
