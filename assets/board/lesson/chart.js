// A trace's chart.

import { chartBox, chartKeys } from "../ui/chart.js";
import { assemble, el, rebuilt } from "../ui/dom.js";
import { logScale, short } from "../ui/scales.js";
import { plain, saying } from "./prose.js";

/** @param {import("./lesson.js").Lesson} lesson */
export function chartPane(lesson) {
  const chart = () => /** @type {Protocol.LessonChart} */ (lesson.reader?.trace.chart);
  const inputs = () => [chart()];
  const title = saying(el("h2"), () => chart().title);
  return assemble(
    el("section", { class: "wb-pane wb-lesson-chart" }),
    assemble(el("div", { class: "wb-pane-head" }), title),
    chartBox("savings", lesson.changed, inputs, () => describe(chart())),
    rebuilt(el("div", { class: "wb-legend" }), inputs, () => chartKeys(describe(chart()).series)),
  );
}

/** @param {Protocol.LessonChart} chart */
const describe = ({ about, x, y, series, levels }) => ({
  about: plain(about),
  x: { scale: logScale(1, 10 ** x.powers), title: plain(x.title), format: short },
  y: { scale: logScale(1, 10 ** y.powers), title: plain(y.title), format: short },
  series: series.map(({ name, tone, points, dashed }) => ({
    name: dashed ? null : plain(name),
    colour: `var(--${tone})`,
    points: points.map(([x, y]) => ({ x, y })),
    dashed,
  })),
  levels: levels.map(([y, name]) => ({ y, name: plain(name) })),
});
