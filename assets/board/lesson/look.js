// The map pane during a lesson.

import { bitAt } from "../core/bits.js";
import { between, cellAt } from "../core/regions.js";
import { lookUpTable, mix, pixel, pixelsOf, VISITED } from "../panes/colours.js";
import { CURSOR, groupsLook, heatLook, lastOf } from "../panes/looks.js";
import { NUMBERED_FROM } from "../panes/marks.js";
import { FLOODED, QUEUED, UNREACHED } from "./scenes.js";

const sceneTable = lastOf((palette, theme, darkens, heatsWalls) => {
  const pixels = pixelsOf(palette, theme);
  const [once, most] = VISITED.map(pixel);
  return lookUpTable((code, isWall) => {
    if (code === QUEUED) return pixels.queued;
    if (code === FLOODED) return pixels.flood;
    if (code >= palette.firstHeat && darkens && !isWall) {
      return mix(once, most, (code - palette.firstHeat) / (255 - palette.firstHeat));
    }
    if (code >= palette.firstHeat && !darkens && isWall === heatsWalls) return pixels.heat(code);
    if (isWall) return pixels.wall;
    return code === UNREACHED ? pixels.unreachable : (pixels.groups[code] ?? pixels.blank);
  });
});

export function lessonLook(app) {
  const { editor, lesson, problem, settings, theme } = app;
  if (lesson.revealed && app.lit) return revealedLook(app);
  const { scene, cell } = lesson;
  const frame = (pen, at, colour, dashed) => at && pen.frame(between(at, at), colour, dashed);
  return {
    walls: editor.walls,
    codes: scene ? lesson.trace.codes : null,
    noColour: settings.palette.noColour,
    version: lesson.sceneKey,
    table: sceneTable(settings.palette, theme, !!lesson.about.darkens, !problem.target),
    numbered: true,
    text: (each) => scene?.text(each),
    decorate(pen) {
      // The queue's colour is near that of some groups, so it has a mark too.
      if (scene && app.view.scale >= NUMBERED_FROM) {
        const waiting = [...lesson.trace.order.subarray(lesson.state.head, lesson.state.tail)];
        pen.dots(
          waiting.map((index) => cellAt(index, editor.cols)),
          "#10141f",
        );
      }
      if (problem.target && editor.target) pen.target(editor.target, theme.target);
      if (scene?.broken >= 0 && scene.broken !== null) {
        frame(pen, cellAt(scene.broken, editor.cols), theme.target, true);
      }
      frame(pen, app.focus, CURSOR, !lesson.predicting);
      frame(pen, scene?.looksAt, CURSOR);
      frame(pen, cell, theme.target);
    },
  };
}

/** The usual look, with numbers only on the cells that explain the guessed one. */
function revealedLook(app) {
  const look = app.problem.target ? heatLook(app) : groupsLook(app);
  const isLit = ([row, col]) => bitAt(app.lit.bits, row * app.editor.cols + col);
  return { ...look, text: (cell) => (isLit(cell) ? look.text(cell) : null) };
}
