// Explore mode's controls. They are the board's because Streamlit's slider only reports a release,
// and the map should break apart while the slider moves.

import { button, el, said, set } from "./dom.js";
import { withRefusalShown } from "./downloads.js";

const NEW_SEEDS = 1_000_000; // few enough to read aloud
const FIELDS = ["kind", "rows", "cols", "density", "seed"];

export function recipeBar(app) {
  const { editor, settings } = app;
  const number = (min, max, value) =>
    el("input", { type: "number", required: true, min, max, value });
  const inputs = {
    kind: el(
      "select",
      {},
      ...Object.keys(settings.kinds).map((value) => said(`kind.${value}`, "option", { value })),
    ),
    rows: number(1, settings.maxSide, 100),
    cols: number(1, settings.maxSide, 100),
    density: el("input", {
      type: "range",
      min: 0,
      max: 1,
      step: 0.005,
      value: settings.kinds.random.density,
    }),
    seed: number(0, Number.MAX_SAFE_INTEGER, 0),
  };
  const share = el("output");
  const maker = new Maker(app);
  const make = (gesture) => {
    if (!element.reportValidity()) return;
    const numbers = FIELDS.slice(1).map((name) => [name, String(inputs[name].valueAsNumber)]);
    maker.make({ kind: inputs.kind.value, ...Object.fromEntries(numbers) }, gesture);
  };
  const roll = button("board.new_seed", "dice", () => {
    inputs.seed.value = crypto.getRandomValues(new Uint32Array(1))[0] % NEW_SEEDS;
    make(null);
  });
  const field = (name, ...more) =>
    el("label", { class: `wb-field wb-${name}` }, said(`board.${name}`), inputs[name], ...more);
  const element = el(
    "form",
    {
      class: "wb-row wb-bar",
      "data-label": "board.generator",
      onsubmit: (event) => event.preventDefault(),
    },
    field("kind"),
    field("rows"),
    field("cols"),
    field("density", share),
    field("seed"),
    roll,
  );

  let drag = {}; // a whole drag is one undo step
  element.addEventListener("input", ({ target }) => target === inputs.density && make(drag));
  element.addEventListener("change", ({ target }) => {
    if (target === inputs.kind)
      inputs.density.value = settings.kinds[target.value].density ?? inputs.density.value;
    if (target === inputs.density) drag = {};
    else make(null);
  });

  let followed = null;
  return {
    element,
    update() {
      const { address } = editor.origin;
      if (address !== followed && !maker.isBusy) {
        for (const name of FIELDS) if (name in address) inputs[name].value = address[name];
        followed = address;
      }
      const { seeded, density } = settings.kinds[inputs.kind.value];
      const percent = density === null ? "" : `${(inputs.density.value * 100).toFixed(1)}%`;
      if (share.value !== percent) share.value = percent;
      set(inputs.density, { disabled: density === null, "aria-valuetext": percent });
      for (const control of [inputs.seed, roll]) set(control, { disabled: !seeded });
    },
  };
}

/** Asks for one map at a time, and skips all but the latest of those that wait. */
class Maker {
  isBusy = false;
  #next = null;

  constructor(app) {
    this.app = app;
  }

  async make(address, gesture) {
    this.#next = { address, gesture };
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.#next) {
      const wanted = this.#next;
      this.#next = null;
      await withRefusalShown(this.app, async () => {
        const map = await this.app.exchange.ask("map", { address: wanted.address });
        this.app.editor.take(map, wanted.gesture);
      });
    }
    this.isBusy = false;
    this.app.changed();
  }
}
