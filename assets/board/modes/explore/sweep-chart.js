// One measure of a sweep against the density, with the threshold and the map on the board.

import { grouped, words } from "../../core/words.js";
import { chartBox } from "../../ui/chart.js";
import { linearScale, logScale, percent } from "../../ui/scales.js";

/** @typedef {Exclude<keyof Protocol.MeasuresData, "density">} Measure */

const SHARE = {
  scale: () => linearScale(0, 1),
  tick: (/** @type {number} */ value) => percent(value, 0),
  exact: percent,
  isLog: false,
};

/** By their names in the CSV and in the words. */
export const MEASURES = {
  largest_share: { field: /** @type {Measure} */ ("largestShare"), ...SHARE },
  spanning_share: { field: /** @type {Measure} */ ("spanningShare"), ...SHARE },
  groups_per_cell: {
    field: /** @type {Measure} */ ("groupsPerCell"),
    scale: (/** @type {number} */ most) => linearScale(0, Math.max(0.15, 1.05 * most)),
    tick: String,
    exact: (/** @type {number} */ value) => value.toFixed(3),
    isLog: false,
  },
  mean_break_count: {
    field: /** @type {Measure} */ ("meanBreakCount"),
    scale: (/** @type {number} */ most) => logScale(1, 1.3 * Math.max(2, most)),
    tick: grouped,
    exact: (/** @type {number} */ value) => grouped(Number(value.toFixed(1))),
    isLog: true,
  },
};

/** @typedef {keyof typeof MEASURES} MeasureName */

/**
 * @param {Board} board @param {import("./sweep.js").Sweep} sweep @param {MeasureName} name
 * @param {() => Protocol.MeasuresData | null} current
 */
export const sweepChart = ({ state, changed }, sweep, name, current) =>
  chartBox(
    `chart-${name}`,
    changed,
    () => [sweep.shown?.points, current()],
    () => describe(name, sweep.shown?.points ?? [], current(), state.setup.explore.threshold),
  );

/**
 * @param {MeasureName} name @param {Protocol.SweepPoint[]} all
 * @param {Protocol.MeasuresData | null} current @param {number} threshold
 * @returns {import("../../ui/chart.js").Chart}
 */
function describe(name, all, current, threshold) {
  const { field, scale, tick, exact, isLog } = MEASURES[name];
  // A map with no wall has no mean count.
  const points = all.filter(({ low }) => !isLog || low[field] >= 1);
  const map = current && (!isLog || current[field] >= 1) ? current : null;
  const most = Math.max(map?.[field] ?? 0, ...points.map(({ high }) => high[field]));
  const title = words.say(`explore.${name}.y`);
  const curve = points.map(({ mean, low, high }) => {
    const tip = words.say("explore.sweep.point", {
      density: percent(mean.density),
      mean: exact(mean[field]),
      low: exact(low[field]),
      high: exact(high[field]),
    });
    return { x: mean.density, y: mean[field], low: low[field], high: high[field], tip };
  });
  const named = words.say("explore.sweep.threshold", { threshold: percent(threshold) });
  const says = map ? `${words.say("explore.sweep.current")}: ${exact(map[field])}` : "";
  const up = isLog ? words.say("explore.log_axis", { title }) : title;
  return {
    about: words.say(`explore.${name}.title`) + (says && `. ${says}`),
    x: { scale: SHARE.scale(), title: words.say("explore.sweep.x"), format: SHARE.tick },
    y: { scale: scale(most), title: up, format: tick },
    series: [{ points: curve }],
    verticals: [{ x: threshold, name: named }],
    marker: map && { x: map.density, y: map[field], name: says },
  };
}
