// How a line's work grew with the map, beside what it would be if it only kept pace.

import { grouped, words } from "../../../core/words.js";
import { chartKeys, drawChart } from "../../../ui/chart.js";
import { el } from "../../../ui/dom.js";
import { logScale, short } from "../../../ui/scales.js";

const SIZE = { width: 380, height: 150 };

/** @param {Protocol.Growth} growth */
export function growthChart({ caption, bars }) {
  const yours = bars.map(({ side, steps, isCut }, i) => {
    const count = isCut ? words.say("run.growth.over", { steps }) : grouped(steps);
    const before = !isCut && bars[i - 1]?.steps;
    return { x: side, y: steps, label: before ? `${count} ×${Math.round(steps / before)}` : count };
  });
  const linear = bars.map(({ side, linear }) => ({ x: side, y: linear, tip: grouped(linear) }));
  const series = [
    { name: words.say("run.growth.yours"), colour: "var(--bad)", points: yours },
    { name: `${words.say("run.growth.linear")} ×4`, colour: "var(--good)", points: linear },
  ];
  const sides = bars.map(({ side }) => side);
  const across = { ...logScale(0.7 * sides[0], Math.max(...sides)), ticks: sides };
  const up = logScale(1, 3 * Math.max(...[...yours, ...linear].map(({ y }) => y)));
  const chart = drawChart(SIZE, {
    about: yours.map(({ x, label }) => `${x} × ${x}: ${label}`).join(", "),
    x: { scale: across, title: words.say("run.growth.map"), format: (side) => `${side} × ${side}` },
    y: { scale: up, title: "", format: short },
    series,
  });
  return el(
    "div",
    { "data-testid": "growth" },
    el("p", { class: "wb-aside" }, caption),
    chart,
    el("div", { class: "wb-legend" }, ...chartKeys(series)),
  );
}
