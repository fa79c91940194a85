// The line under each pane that says what it shows.

import { grouped } from "../core/words.js";
import { el, follower } from "../ui/dom.js";
import { VISITED } from "./colours.js";

export function swatch(colour, text, shape = "") {
  const box = el("i", { class: `wb-swatch ${shape}`, style: `--colour:${colour}` });
  return el("span", { class: "wb-key" }, box, text);
}

export function mapLegend(app) {
  const { lesson, settings, words } = app;
  return follower(
    el("div", { class: "wb-legend" }),
    () => [
      words.lang,
      app.theme,
      app.problem,
      lesson.sceneKey && lesson.chapter,
      lesson.predicting,
    ],
    () => {
      const groups = `conic-gradient(${settings.palette.groups
        .slice(0, 4)
        .map((colour, i) => `${colour} 0 ${25 * (i + 1)}%`)})`;
      const queued = `radial-gradient(circle at 30% 30%,#10141f 18%,${app.theme.queued} 0)`;
      const colours = {
        ...app.theme,
        groups,
        queued,
        visited: `linear-gradient(90deg,${VISITED})`,
      };
      const keys = ["wall", ...(lesson.sceneKey ? lesson.keys : ["groups"])];
      return [
        ...keys.map((key) => swatch(colours[key], words.say(`board.key.${key}`))),
        app.problem.target && swatch(app.theme.target, words.say("board.key.target"), "wb-ring"),
      ];
    },
  );
}

export function heatLegend(app) {
  const { answer, settings, words } = app;
  return follower(
    el("div", { class: "wb-legend", "data-testid": "heat-legend" }),
    () => [words.lang, app.theme, app.problem, String(answer.summary?.ticks)],
    () => {
      if (!answer.summary) return [];
      const stops = settings.palette.heat.filter(
        (_, i, all) => i % 16 === 0 || i === all.length - 1,
      );
      const ticks = answer.summary.ticks.map(([value, at]) =>
        el("span", { style: `left:${at * 100}%;translate:${-at * 100}%` }, grouped(value)),
      );
      const other = app.problem.target ? "unreachable" : "blank";
      return [
        el("div", { class: "wb-scale", style: `--heat:linear-gradient(90deg,${stops})` }, ...ticks),
        swatch(app.theme[other], words.say(`board.key.${other}`)),
      ];
    },
  );
}

export function outputLegend(app, output) {
  const { editor, words } = app;
  return follower(
    el("div", { class: "wb-legend" }),
    () => [words.lang, app.problem, app.isSmall || JSON.stringify(output.visible), editor.rows],
    () => {
      const { top, left, bottom, right } = output.visible;
      const values = { top, left, bottom: bottom - 1, right: right - 1 };
      return [
        words.say(app.isSmall ? `board.output_note.${editor.problem}` : "board.excerpt", values),
      ];
    },
  );
}
