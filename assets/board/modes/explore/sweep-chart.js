// One measure against the density: a curve for each size, and the map on the board.

import { grouped, words } from "../../core/words.js";
import { linearScale, logScale, percent } from "../../ui/scales.js";
import { spread } from "./spread.js";

export const COLOURS = ["--good", "--accent-text", "--bad", "--ink", "--muted"];

/**
 * @param {import("./sweep.js").Sweep} sweep @param {string} name of the measure
 * @param {Protocol.MapMeasures | null} current
 * @param {(recipe: import("./generator.js").Recipe) => void} make
 * @returns {import("../../ui/chart.js").Chart}
 */
export function sweepChart(sweep, name, current, make) {
  const [{ plan }, { problems, threshold }] = [sweep.shown, sweep.setup];
  const { measures } = problems[plan.problem];
  const [column, axis] = [Object.keys(measures).indexOf(name), measures[name]];
  const isShare = axis === "share" || axis === "yes_no";
  /** @param {number} value */
  const format = (value) =>
    isShare ? percent(value, 0) : grouped(value < 100 ? +value.toPrecision(3) : Math.round(value));

  /** @param {(typeof sweep.points)[0][0]} point */
  function describe({ size, density, maps }) {
    const values = maps.map((map) => map.values[column]);
    const { mean, low, high } = spread(values, axis === "yes_no");
    const gaps = values.map((value) => Math.abs(value - mean));
    const { seed } = maps[gaps.indexOf(Math.min(...gaps))]; // the most typical of them
    const numbers = { mean: format(mean), low: format(low), high: format(high) };
    const tip = words.say("explore.sweep.point", { size, density: percent(density), ...numbers });
    const pick = () => make({ kind: plan.kind, rows: size, cols: size, density, seed });
    return { x: density, y: mean, low, high, tip, pick };
  }

  const curves = sweep.points.map((points) => points.map(describe));
  const series = curves.map((points, at) => {
    const [size, peak] = [plan.sizes[at], format(Math.max(0, ...points.map(({ y }) => y)))];
    const key = isShare || !points.length ? "explore.sweep.size" : "explore.sweep.size_and_peak";
    return { points, name: words.say(key, { size, peak }), colour: `var(${COLOURS[at]})` };
  });
  const own = current?.problem === plan.problem ? current.values[column] : null;
  const most = Math.max(0, ...curves.flat().map(({ y, high }) => Math.max(y, high))) || 1;
  // A far larger map stands at the top of a linear axis, and does not flatten the curves.
  const top = axis === "log" ? 2 * Math.max(most, own ?? 0) : 1.15 * (isShare ? 1 : most);
  const value =
    axis === "yes_no" ? words.say(own ? "explore.yes" : "explore.no") : format(own ?? 0);
  const says = words.say("explore.sweep.current", { value }) + ((own ?? 0) > top ? " ↑" : "");
  const marker =
    current && own !== null ? { x: current.density, y: Math.min(own, top), name: says } : null;
  const title = words.say(`curve.${name}.y`);
  const splits = words.say("explore.sweep.threshold", { threshold: percent(threshold) });
  return {
    about: `${words.say(`curve.${name}`)} ${marker?.name ?? ""}`,
    x: {
      scale: linearScale(0, 1),
      title: words.say("explore.sweep.x"),
      format: (x) => percent(x, 0),
    },
    y: {
      scale: axis === "log" ? logScale(1, top) : linearScale(0, top),
      title: axis === "log" ? words.say("explore.log_axis", { title }) : title,
      format,
    },
    series,
    verticals: plan.kind === "random" ? [{ x: threshold, name: splits }] : [],
    marker,
  };
}
