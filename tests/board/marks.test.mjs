import assert from "node:assert/strict";
import { test } from "node:test";
import { onOpenCells } from "../../assets/board/core/marks.js";
import { between, cellAt, whole } from "../../assets/board/core/regions.js";
import { State } from "../../assets/board/core/state.js";
import { editorWith, incoming, pictureOf, SETUP, seeded } from "./support.mjs";

function stateWith(t, picture, options) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const state = new State(SETUP, () => {});
  state.editor.take(incoming(picture, options));
  state.isOpening = false;
  return { editor: state.editor, notices: state.notices.all };
}

test("a mark goes to the first of the nearest open cells, as a search of them all finds", () => {
  const random = seeded(2);
  for (let turn = 0; turn < 500; turn++) {
    const [rows, cols, from] = [1 + random(6), 1 + random(6), [random(8), random(8)]];
    const walls = new Uint8Array(rows * cols).map(() => random(5) > 0);
    const open = [...walls.keys()].filter((at) => !walls[at]).map((at) => cellAt(at, cols));
    const distance = ([row, col]) => Math.abs(row - from[0]) + Math.abs(col - from[1]);
    const [nearest = null] = open.sort((a, b) => distance(a) - distance(b));
    const { target } = onOpenCells({ rows, cols, walls }, { start: null, target: from });
    assert.deepEqual(target, nearest);
  }
});

test("walls go round the marks in use; another moves, is announced, and returns only by Undo", (t) => {
  const marks = { start: [0, 0], target: [0, 3] };
  const { editor, notices } = stateWith(t, "0000/0000", { problem: "distance", ...marks });
  editor.draw([between([0, 0], [0, 3])], 1);
  assert.equal(pictureOf(editor), "1110/0000");
  assert.deepEqual([...notices.keys()], ["start"]);
  assert.equal(notices.get("start").values.cell, "(1, 0)");
  editor.clear();
  assert.deepEqual(editor.marks, { start: [1, 0], target: [0, 3] });
  editor.undo();
  editor.undo();
  assert.deepEqual(editor.marks, marks);
  editor.setProblem("break");
  editor.draw([whole(editor)], 1);
  assert.equal(notices.get("target").key, "board.removed.target");
});

test("a stroke does not sweep a mark along", () => {
  const editor = editorWith("00000/00000", { target: [0, 1] });
  for (const cell of [
    [0, 0],
    [0, 1],
    [0, 2],
    [0, 3],
  ])
    editor.paint([between(cell)], 1);
  assert.deepEqual(editor.marks.target, [1, 1]);
});

test("a placed mark is no edit, and stays through Clear, Resize, Undo and other problems", () => {
  const editor = editorWith("100");
  editor.draw([between([0, 2])], 1);
  editor.setProblem("distance");
  const { revision } = editor;
  assert.equal(editor.adoptMarks({ start: null, target: [0, 1] }), true);
  assert.equal(editor.revision, revision);
  const steps = [
    () => editor.undo(),
    () => editor.setProblem("route"),
    () => editor.clear(),
    () => editor.resize({ rows: 2, cols: 5 }),
  ];
  for (const step of steps) {
    step();
    assert.deepEqual(editor.marks.target, [0, 1]);
  }
});

test("the judge's corners are offered when they open, and not when the user leaves them", (t) => {
  const marks = { start: [0, 1], target: [1, 2] };
  const { editor, notices } = stateWith(t, "100/000", { problem: "route", ...marks });
  editor.draw([between([0, 0])], 0);
  assert.deepEqual(editor.marks, marks);
  notices.get("corners").action[1]();
  assert.deepEqual([editor.marks.start, notices.size], [[0, 0], 0]);
  editor.moveMark("start", [1, 1]);
  editor.finish();
  editor.take(incoming("00/00", { start: [0, 1], target: [1, 1] }));
  assert.equal(notices.size, 0);
  editor.resize({ rows: 3, cols: 3 });
  assert.equal(notices.get("corners").values.cell, "(2, 2)");
});

test("Undo and Redo leave the problem alone, even across a map that brought its own", () => {
  const editor = editorWith("00");
  editor.take(incoming("01", { problem: "distance" }));
  editor.setProblem("route");
  for (const step of ["undo", "redo"]) {
    editor[step]();
    assert.equal(editor.problem.name, "route");
  }
});
