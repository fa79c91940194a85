// What the two picture panes show. A look is a code for each cell, a table from codes to colours,
// a text for each cell, and whatever is drawn on top.

import { between } from "../core/regions.js";
import { lookUpTable, mix, pixel, pixelsOf, weighted } from "./colours.js";
import { OUTLINED_FROM } from "./marks.js";

export const CURSOR = "#4f46e5";
const FADE = 0.68;

/** Remembers its last result, for as long as the arguments are the same. */
export function lastOf(make) {
  let last = { args: [] };
  return (...args) => {
    if (args.some((arg, i) => arg !== last.args[i]) || !("made" in last)) {
      last = { args, made: make(...args) };
    }
    return last.made;
  };
}

const groupTable = lastOf((palette, theme, fading, heatedColour) => {
  const pixels = pixelsOf(palette, theme);
  return lookUpTable((code, isWall, isLit) => {
    if (isWall) return pixels.wall;
    const colour = pixels.groups[code >= palette.firstHeat ? heatedColour : code] ?? pixels.blank;
    return fading && !isLit ? weighted(mix(colour, pixels.blank, FADE), 2) : colour;
  });
});

const heatTable = lastOf((palette, theme, heatsWalls) => {
  const pixels = pixelsOf(palette, theme);
  return lookUpTable((code, isWall) => {
    if (isWall === heatsWalls && code >= palette.firstHeat) return pixels.heat(code);
    if (isWall) return pixels.wall;
    return heatsWalls || code === palette.noColour ? pixels.blank : pixels.unreachable;
  });
});

export function groupsLook(app) {
  const { answer, editor, problem, settings, theme } = app;
  const [shared, lit] = [sharedLook(app), litGroups(app)];
  // Only a wall fades the other groups, as an open cell's own is plain to see. Spots fade them all.
  const fading = !!lit && !problem.target && app.lit.isWall;
  const showsSpots = !!shared.spots;
  const heatedColour = problem.target ? answer.summary?.targetColour : null;
  return {
    ...shared,
    table: groupTable(settings.palette, theme, fading || showsSpots, heatedColour),
    lit: fading ? lit : null,
    text: (cell) => (editor.isWall(cell) ? null : answer.at("labels", cell) || null),
  };
}

export function heatLook(app) {
  const { answer, editor, problem, settings, theme } = app;
  const heatsWalls = !problem.target;
  return {
    ...sharedLook(app),
    table: heatTable(settings.palette, theme, heatsWalls),
    text(cell) {
      const answeredAsWall = answer.at("labels", cell) === 0;
      const isHeated = editor.isWall(cell) === heatsWalls && answeredAsWall === heatsWalls;
      return isHeated ? answer.at("values", cell) : null;
    },
  };
}

function sharedLook(app) {
  const { answer, editor, focus, problem, theme, view } = app;
  const fits = answer.fits(editor);
  const wrong = fits && app.isAnswered ? answer.wrong : null;
  const [groups, path] = [litGroups(app), litPath(app)];
  const isClose = view.scale >= OUTLINED_FROM;
  return {
    walls: editor.walls,
    codes: fits ? answer.plane : null,
    noColour: app.settings.palette.noColour,
    numbered: fits,
    spots: isClose ? null : (path ?? wrong),
    spotColour: pixel(theme.wrong),
    decorate(pen) {
      if (isClose && groups) pen.outline(groups, theme.ink);
      if (isClose && wrong) pen.flags(wrong, theme.wrong);
      if (isClose && path) pen.path(path, theme.target);
      if (problem.target && editor.target) pen.target(editor.target, theme.target);
      if (focus) pen.frame(between(focus, focus), CURSOR);
    },
  };
}

const leadsToTarget = ({ problem, lit }) => !!problem.target && lit.value >= 0;

export const litGroups = (app) => (app.lit && !leadsToTarget(app) ? app.lit.bits : null);

export const litPath = (app) => (app.lit && leadsToTarget(app) ? app.lit.bits : null);
