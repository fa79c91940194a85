// A trace's chart, which Python has laid out.

import { assemble, el, rebuilt, svg } from "../ui/dom.js";
import { inline, plain } from "./prose.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };

/** @param {() => Protocol.LessonChart | null | undefined} current */
export function chartPane(current) {
  /** @param {Element} element @param {(chart: Protocol.LessonChart) => (Node | string)[]} make */
  const part = (element, make) =>
    rebuilt(
      element,
      () => [current()],
      () => {
        const chart = current();
        return chart ? make(chart) : [];
      },
    );
  return assemble(
    el("section", { class: "wb-pane wb-lesson-chart", "data-testid": "savings" }),
    part(el("div", { class: "wb-pane-head" }), ({ title }) => [el("h2", {}, ...inline(title))]),
    part(el("div", { class: "wb-lesson-plot" }), (chart) => [draw(chart)]),
  );
}

/** @param {Protocol.LessonChart} chart */
const draw = ({ about, width, height, strokes, labels }) =>
  svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": plain(about) },
    ...strokes.map(({ points, tone, width, dashed, dotted }) =>
      svg(
        "g",
        { "data-tone": tone },
        svg("polyline", {
          points: points.join(" "),
          "stroke-width": width,
          "stroke-dasharray": dashed && "6 5",
        }),
        ...(dotted ? points : []).map(([cx, cy]) => svg("circle", { cx, cy, r: 4 })),
      ),
    ),
    ...labels.map(({ x, y, words, tone, align }) =>
      svg(
        "text",
        { x, y, dy: "0.35em", "data-tone": tone, "text-anchor": ANCHORS[align] },
        plain(words),
      ),
    ),
  );
