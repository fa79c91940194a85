// How each chapter shows a step. `stage` fills the trace's `codes`, a colour for each cell, and
// gives each cell's text and whether the output has reached it.

import { beside, cellAt, contains, whole } from "../core/regions.js";

// Beside the plane's own codes, which are group colours up to 9, and heat from 16.
export const QUEUED = 10;
export const FLOODED = 11;
export const UNREACHED = 12;

const indexIn = ({ cols }, [row, col]) => row * cols + col;

function mark(trace, from, to, codeAt) {
  const { codes, order } = trace;
  for (let i = from; i < to; i++) codes[order[i]] = codeAt(order[i]);
}

/** The index of the last cell that is printed once `done` walls are finished. */
const printedUpTo = ({ walls }, done) =>
  done === walls.length ? Infinity : (walls[done - 1] ?? -1);

function oneFlood({ editor, settings }, trace, state) {
  trace.codes.fill(settings.palette.noColour);
  mark(trace, 0, state.head, () => FLOODED);
  mark(trace, state.head, state.tail, () => QUEUED);
  const shows = (index) => state.done > 0 && index === trace.order[0];
  // On a small map each cell shows when it was counted, so the last one shows the answer.
  const counted = trace.stride ? [] : [...trace.order.subarray(0, state.head)];
  const turns = new Map(counted.map((index, turn) => [index, turn + 1]));
  return { shows, text: (cell) => turns.get(indexIn(editor, cell)), broken: trace.order[0] };
}

/** How many of the first `done` walls have flooded each group. It moves from the last tally. */
function floodsByGroup(editor, trace, done) {
  trace.tally ??= { done: 0, floods: new Int32Array(trace.sizes.length) };
  const { tally, labels, walls } = trace;
  const { cols } = editor;
  const direction = Math.sign(done - tally.done);
  for (let i = Math.min(done, tally.done); i < Math.max(done, tally.done); i++) {
    const wall = walls[i];
    const up = labels[wall - cols] ?? 0;
    const left = wall % cols ? labels[wall - 1] : 0;
    const right = (wall + 1) % cols ? labels[wall + 1] : 0;
    const down = labels[wall + cols] ?? 0;
    tally.floods[up] += direction;
    if (left !== up) tally.floods[left] += direction;
    if (right !== up && right !== left) tally.floods[right] += direction;
    if (down !== up && down !== left && down !== right) tally.floods[down] += direction;
  }
  tally.done = done;
  tally.floods[0] = 0;
  return tally.floods;
}

function everyFlood({ editor, answer, settings }, trace, state) {
  const { codes, labels, order } = trace;
  const { noColour, firstHeat } = settings.palette;
  trace.most ??= floodsByGroup(editor, trace, trace.walls.length).reduce(
    (a, b) => Math.max(a, b),
    2,
  );
  const floods = floodsByGroup(editor, trace, state.done);
  const shade = (visits) =>
    visits ? firstHeat + Math.floor(239 * Math.sqrt((visits - 1) / (trace.most - 1))) : noColour;
  const shades = Uint8Array.from(floods, shade);
  for (let i = 0; i < codes.length; i++) codes[i] = shades[labels[i]];
  const isFlooding = state.event !== "print";
  const flooded = new Set(isFlooding ? order.subarray(state.base, state.head) : []);
  for (const index of flooded)
    codes[index] = labels[index] ? shade(floods[labels[index]] + 1) : FLOODED;
  if (isFlooding) mark(trace, state.head, state.tail, () => QUEUED);
  const last = printedUpTo(trace, state.done);
  return {
    shows: (index) => index <= last,
    broken: isFlooding && state.tail ? order[state.base] : null,
    text(cell) {
      const index = indexIn(editor, cell);
      if (!labels[index]) return index <= last ? answer.at("values", cell) : null;
      const visits = floods[labels[index]] + flooded.has(index);
      return visits ? `×${visits}` : null;
    },
  };
}

function labelling({ editor, answer, settings }, trace, state) {
  const { codes, labels } = trace;
  const { plane } = answer;
  const { noColour } = settings.palette;
  for (let i = 0; i < codes.length; i++) {
    codes[i] = labels[i] && labels[i] <= state.done ? plane[i] : noColour;
  }
  mark(trace, state.base, state.head, (index) => plane[index]);
  mark(trace, state.head, state.tail, () => QUEUED);
  const text = (cell) =>
    codes[indexIn(editor, cell)] === noColour ? null : labels[indexIn(editor, cell)];
  return { shows: () => false, text };
}

function adding(app, trace, state) {
  const { editor, answer, settings } = app;
  const { codes, labels } = trace;
  const { plane } = answer;
  const { noColour } = settings.palette;
  const last = printedUpTo(trace, state.done);
  // Where numbers are too small to read, a finished wall shows its heat.
  const heatedUpTo = trace.stride ? last : -1;
  for (let i = 0; i < codes.length; i++)
    codes[i] = labels[i] || i <= heatedUpTo ? plane[i] : noColour;
  const isLooking = ["add", "repeat", "nothing"].includes(state.event);
  const side = isLooking ? beside(cellAt(state.cell, editor.cols))[state.side] : null;
  return {
    shows: (index) => index <= last,
    looksAt: side && contains(whole(editor), side) ? side : null,
    text(cell) {
      const index = indexIn(editor, cell);
      if (labels[index]) return labels[index];
      if (index === state.cell) return state.number;
      return index <= last ? answer.at("values", cell) : null;
    },
  };
}

function groupsAlone({ editor, answer, settings }, { codes }) {
  const { plane } = answer;
  const { noColour, firstHeat } = settings.palette;
  for (let i = 0; i < codes.length; i++) codes[i] = plane[i] < firstHeat ? plane[i] : noColour;
  return {
    shows: () => true,
    text: (cell) => (editor.isWall(cell) ? null : answer.at("labels", cell) || null),
  };
}

function rings({ editor, answer, settings }, trace, state) {
  const { codes } = trace;
  const { plane } = answer;
  const { noColour } = settings.palette;
  const isFinished = state.event === "finish";
  codes.fill(isFinished ? UNREACHED : noColour);
  mark(trace, 0, state.head, (index) => plane[index]);
  mark(trace, state.head, state.tail, () => QUEUED);
  const isKnown = (index) => codes[index] !== noColour;
  return {
    shows: isKnown,
    text: (cell) =>
      !editor.isWall(cell) && isKnown(indexIn(editor, cell)) ? answer.at("values", cell) : null,
  };
}

export const SCENES = {
  1: { stage: oneFlood, keys: ["flood", "queued"] },
  2: { stage: everyFlood, keys: ["visited", "queued"], darkens: true },
  3: { stage: labelling, keys: ["groups", "queued"], sizes: "growing" },
  4: { stage: adding, keys: ["groups"], sizes: "known" },
  5: { stage: groupsAlone, keys: ["groups"], panel: "traps" },
  6: { stage: groupsAlone, keys: ["groups"], panel: "savings" },
  7: { stage: rings, keys: ["queued", "unreachable"] },
};
