// The sweep's pane: one curve beside the map, or all four when it is maximised.

import { words } from "../../core/words.js";
import { pane } from "../../panes/pane.js";
import { assemble, button, el, rebuilt, set, text, tracking, when } from "../../ui/dom.js";
import { saveFile } from "../../ui/files.js";
import { percent } from "../../ui/scales.js";
import { FIRST_PLAN } from "./sweep.js";
import { MEASURES, sweepChart } from "./sweep-chart.js";
import { WholeNumber } from "./whole-number.js";

const NAMES = /** @type {import("./sweep-chart.js").MeasureName[]} */ (Object.keys(MEASURES));

/**
 * @param {Board} board @param {import("./sweep.js").Sweep} sweep
 * @param {() => Protocol.MeasuresData | null} current the map on the board
 */
export function sweepPane(board, sweep, current) {
  const { state } = board;
  const showsAll = () => state.maximised === "sweep";
  const chosen = el(
    "select",
    { "data-label": "explore.sweep.measure" },
    ...NAMES.map((name) => text(`explore.${name}.title`, "option", { value: name })),
  );
  const charts = NAMES.map((name) =>
    when(
      () => showsAll() || chosen.value === name,
      assemble(
        el("figure"),
        when(showsAll, text(`explore.${name}.title`, "h3")),
        sweepChart(board, sweep, name, current),
        text(`explore.${name}.about`, "figcaption"),
      ),
    ),
  );
  const save = () => {
    if (!sweep.finished) return;
    const { size, trials, seed } = sweep.finished.plan;
    saveFile(`sweep-${size}x${size}-trials${trials}-seed${seed}.csv`, sweep.csv);
  };
  const download = tracking(
    button("explore.sweep.download", "download", save, { class: "wb-folds" }),
    () => ({ disabled: !sweep.finished || !!sweep.running }),
  );
  const title = assemble(
    el("div", { class: "wb-heats" }),
    when(showsAll, text("explore.sweep.title", "h2")),
    when(() => !showsAll(), chosen),
  );
  const why = rebuilt(
    el("p", { class: "wb-sweep-why" }),
    () => [],
    () => [words.say("explore.sweep.why", { threshold: percent(state.setup.explore.threshold) })],
  );
  return pane(
    board,
    "sweep",
    title,
    [download],
    assemble(
      el("div", { class: "wb-sweep" }),
      assemble(el("div", { class: "wb-sweep-charts" }), ...charts),
      when(showsAll, why),
      sweepForm(state.setup.explore, sweep),
    ),
  );
}

/** @param {Protocol.ExploreSetup} setup @param {import("./sweep.js").Sweep} sweep */
function sweepForm({ maxSweepSize, maxSweepTrials, maxSeed }, sweep) {
  const size = new WholeNumber("explore.sweep.size", 1, maxSweepSize, FIRST_PLAN.size);
  const trials = new WholeNumber("explore.sweep.trials", 1, maxSweepTrials, FIRST_PLAN.trials);
  const seed = new WholeNumber("explore.sweep.seed", 0, maxSeed, FIRST_PLAN.seed);
  const fields = [size, trials, seed];
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    sweep.refusal = fields.map((each) => each.check()).find(Boolean) ?? null;
    if (!sweep.refusal) sweep.run({ size: size.value, trials: trials.value, seed: seed.value });
  }
  return assemble(
    el("form", {
      class: "wb-sweep-form",
      novalidate: true,
      "data-label": "explore.sweep.title",
      onsubmit,
    }),
    ...fields.map(({ element }) => element),
    assemble(
      el("div", { class: "wb-sweep-run" }),
      text("explore.sweep.run", "button"),
      sweepStatus(sweep),
    ),
  );
}

/** Its progress, or why it stopped, or what the curve is. @param {import("./sweep.js").Sweep} sweep */
function sweepStatus(sweep) {
  const steps = sweep.setup.densities.length;
  const bar = el("progress", { max: steps, "data-label": "explore.sweep.title" });
  const step = () => Math.min(steps, (sweep.running?.points.length ?? 0) + 1);
  const progress = assemble(
    el("div", { class: "wb-sweep-progress" }),
    tracking(bar, () => ({ value: step() - 1 })),
    rebuilt(
      el("span", { class: "wb-counter" }),
      () => [step()],
      () => [words.say("explore.sweep.progress", { step: step(), steps })],
    ),
    button("explore.sweep.cancel", null, () => sweep.cancel()),
  );
  const outcome = rebuilt(
    el("p", { role: "status" }),
    () => [sweep.refusal, sweep.wasCancelled, sweep.finished, sweep.running],
    () => {
      const plan = !sweep.running && sweep.finished?.plan;
      if (sweep.refusal) return [el("span", { class: "wb-wrong" }, sweep.refusal)];
      return [
        sweep.wasCancelled && `${words.say("explore.sweep.cancelled")} `,
        plan && words.say("explore.sweep.legend", { ...plan, count: plan.trials }),
      ];
    },
  );
  const status = assemble(
    el("div", { class: "wb-sweep-status wb-quiet", "data-testid": "sweep-status" }),
    when(() => sweep.running, progress),
    outcome,
  );
  return {
    element: status.element,
    update() {
      set(status.element, { "data-running": !!sweep.running });
      status.update();
    },
  };
}
