// The sweep's pane: one chart, with its settings folded away under it.

import { words } from "../../core/words.js";
import { pane } from "../../panes/pane.js";
import { chartBox, chartKeys } from "../../ui/chart.js";
import {
  assemble,
  button,
  el,
  field,
  iconButton,
  rebuilt,
  set,
  text,
  tracking,
  when,
} from "../../ui/dom.js";
import { copyText, saveFile } from "../../ui/files.js";
import { kindOption } from "./generator-controls.js";
import { COLOURS, sweepChart } from "./sweep-chart.js";
import { WholeNumber } from "./whole-number.js";

/**
 * @param {Board} board @param {import("./sweep.js").Sweep} sweep
 * @param {import("../../sync/queries.js").Query<Protocol.MapMeasures>} current the map on the board
 * @param {(recipe: import("./generator.js").Recipe) => void} make
 */
export function sweepPane(board, sweep, current, make) {
  const { editor } = board.state;
  const chosen = rebuilt(
    el("select", { "data-label": "explore.sweep.measure" }),
    () => [editor.problem],
    () =>
      Object.keys(sweep.setup.problems[editor.problem.name].measures).map((name) =>
        text(`curve.${name}`, "option", { value: name }),
      ),
  );
  const measure = () => chosen.element.value;
  /** @type {ReturnType<typeof sweepChart> | undefined} */
  let drawn;
  const chart = chartBox(
    "sweep-chart",
    board.changed,
    () => [sweep.shown.plan, sweep.mapsShown, measure(), current.value],
    () => (drawn = sweepChart(sweep, measure(), current.value, make)),
  );
  const save = () => {
    const { problem, kind, sizes, seed } = sweep.shown.plan;
    const trials = sweep.trialsDone(sweep.shown);
    saveFile(`${problem}-${kind}-${sizes.join("-")}-trials${trials}-seed${seed}.csv`, sweep.csv);
  };
  const buttons = [
    button("explore.sweep.download", "download", save, { class: "wb-folds" }),
    iconButton("board.copy_text", "copy", () => copyText(board, sweep.csv)),
  ].map((each) =>
    tracking(each, () => ({ disabled: sweep.isRunning || !sweep.trialsDone(sweep.shown) })),
  );
  const about = rebuilt(
    el("p"),
    () => [measure()],
    () => [words.say(`curve.${measure()}.about`), " ", text("explore.sweep.pick", "b")],
  );
  const legend = rebuilt(
    el("div", { class: "wb-sweep-keys" }),
    () => [drawn],
    () => chartKeys(drawn?.series ?? []),
  );
  const content = assemble(
    el("div", { class: "wb-sweep" }),
    chart,
    tracking(chart.element, () => ({ "aria-busy": !current.isCurrent })),
    legend,
    about,
    sweepStatus(sweep),
    assemble(
      el("details", {}, text("explore.sweep.settings", "summary")),
      sweepForm(board.state.setup.maxSide, sweep),
    ),
  );
  const title = assemble(el("div", { class: "wb-heats" }), chosen);
  return pane(board, "sweep", title, buttons, content);
}

/** @param {number} maxSide @param {import("./sweep.js").Sweep} sweep */
function sweepForm(maxSide, sweep) {
  const { kinds, maxSeed } = sweep.setup;
  const swept = kinds.filter(({ density }) => density !== null);
  const kind = el("select", {}, ...swept.map(kindOption));
  const sizes = el("input", { type: "text", class: "wb-sizes" });
  const trials = new WholeNumber("explore.sweep.trials", 1, 100_000);
  const seed = new WholeNumber("explore.sweep.seed", 0, maxSeed);
  const fault = el("p", { class: "wb-wrong", role: "alert" });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const sides = [...new Set(sizes.value.match(/[^\s,]+/g)?.map(Number))];
    const areSides = sides.every((side) => Number.isInteger(side) && side >= 1 && side <= maxSide);
    const isBad = !areSides || !sides.length || sides.length > COLOURS.length;
    set(sizes, { "aria-invalid": isBad });
    const badSizes = words.say("explore.sweep.bad_sizes", { most: COLOURS.length, high: maxSide });
    fault.textContent = isBad ? badSizes : (trials.check() ?? seed.check());
    if (fault.textContent) return;
    sweep.start({ kind: kind.value, sizes: sides, trials: trials.value, seed: seed.value });
    element.closest("details")?.removeAttribute("open"); // to give the chart its room back
  }

  const element = el(
    "form",
    { class: "wb-sweep-form", novalidate: true, "data-label": "explore.sweep.settings", onsubmit },
    field("explore.sweep.kind", kind),
    field("explore.sweep.sizes", sizes),
    trials.element,
    seed.element,
    text("explore.sweep.run", "button"),
    fault,
  );
  /** @type {Protocol.SweepPlan | null} */
  let filled = null;
  return {
    element,
    update() {
      if (filled === sweep.run.plan) return;
      filled = sweep.run.plan;
      [kind.value, sizes.value] = [filled.kind, filled.sizes.join(", ")];
      [trials.input.valueAsNumber, seed.input.valueAsNumber] = [filled.trials, filled.seed];
    },
  };
}

/** What the dots are so far, or why there are no more. @param {import("./sweep.js").Sweep} sweep */
function sweepStatus(sweep) {
  const count = () => sweep.trialsDone(sweep.shown);
  const outcome = rebuilt(
    el("p"),
    () => [sweep.refusal, sweep.isRunning, sweep.run, count()],
    () => {
      if (sweep.refusal) return [el("span", { class: "wb-wrong", role: "alert" }, sweep.refusal)];
      const progress = { done: sweep.trialsDone(sweep.run), trials: sweep.run.plan.trials };
      if (sweep.isRunning) return [words.say("explore.sweep.progress", progress)];
      return [
        sweep.run.isCancelled && `${words.say("explore.sweep.cancelled")} `,
        count() > 0 && words.say("explore.sweep.legend", { count: count() }),
      ];
    },
  );
  const cancel = button("explore.sweep.cancel", null, () => sweep.cancel());
  return assemble(
    el("div", { class: "wb-sweep-status wb-quiet", "data-testid": "sweep-status" }),
    outcome,
    when(() => sweep.isRunning, cancel),
  );
}
