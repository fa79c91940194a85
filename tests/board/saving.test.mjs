import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKS } from "../../assets/board/core/marks.js";
import { between, cellAt } from "../../assets/board/core/regions.js";
import { Tools } from "../../assets/board/core/tools.js";
import { Autosave } from "../../assets/board/sync/autosave.js";
import { readRecord, writeRecord } from "../../assets/board/sync/record.js";
import { editorWith, fixture, incoming, SETUP, seeded } from "./support.mjs";

/** Keeps this tab's values as JSON. The browser tests cover IndexedDB. */
function storageOfOneTab() {
  const values = new Map();
  const session = {
    get: (name) => JSON.parse(values.get(name)),
    set: (name, value) => values.set(name, JSON.stringify(value)),
  };
  return { session, isReloaded: true, maps: { run: async () => {} }, persist: async () => true };
}

test("every state that the editor reaches is saved, and read back the same", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (let seed = 0; seed < 100; seed++) {
    const [editor, random] = [editorWith("0000/0000/0000"), seeded(seed)];
    const tools = new Tools(editor);
    const notices = { dismiss() {} };
    const autosave = new Autosave({ editor, notices, setup: SETUP }, storageOfOneTab());
    const any = (choices) => choices[random(choices.length)];
    const cell = () => [random(editor.rows), random(editor.cols)];
    const placed = () =>
      editor.walls.includes(0) ? cellAt(editor.walls.indexOf(0), editor.cols) : null;
    const engineAnswers = () =>
      editor.adoptMarks(Object.fromEntries(editor.problem.marks.map((name) => [name, placed()])));
    const stroke = () => {
      tools.choose(any(["brush", "eraser", "line", "box", "fill", ...MARKS]));
      tools.press(cell());
      if (random(2)) engineAnswers();
      tools.drag(cell());
      tools[any(["release", "release", "cancel"])]();
    };
    const moves = [
      stroke,
      stroke,
      engineAnswers,
      () => editor[any(["undo", "undo", "redo", "clear", "invert", "moveEndsToCorners"])](),
      () => editor.resize({ rows: 1 + random(5), cols: 1 + random(9) }),
      () => editor.setProblem(any(SETUP.problems).name),
      () =>
        random(4) || editor.take(incoming("01/00", { target: [1, 1] }), { visited: !random(2) }),
    ];
    editor.draw([between([0, 0])], 1);
    for (let turn = 0; turn < 100; turn++) {
      any(moves)();
      t.mock.timers.tick(1000);
      assert.deepEqual(autosave.own(), editor.snapshot, `seed ${seed}, turn ${turn}`);
    }
  }
});

const stored = (name) => fixture(`stored/autosave-${name}.json`).record;

test("each version keeps the marks that it showed, and a stale one costs only itself", () => {
  const marksOf = (name) => readRecord(stored(name), SETUP).marks;
  assert.deepEqual(marksOf("1"), { start: null, target: [1, 0] });
  assert.deepEqual(marksOf("2"), { start: [0, 2], target: [1, 1] });
  assert.deepEqual(marksOf("2-stale-mark"), { start: null, target: null });
  assert.deepEqual(writeRecord(readRecord(stored("3"), SETUP), stored("3").savedAt), stored("3"));
});

test("a bad field costs that field alone", () => {
  const record = stored("3");
  const sound = readRecord(record, SETUP);
  for (const field of [
    "version",
    "id",
    "savedAt",
    "marks",
    "problem",
    "origin",
    "edited",
    "visited",
  ]) {
    for (const value of [undefined, null, -1, "?", [9, 9], { target: "1,0", address: [1] }]) {
      const read = readRecord({ ...record, [field]: value }, SETUP);
      assert.deepEqual({ ...read, [field]: 0 }, { ...sound, [field]: 0 });
      assert.deepEqual(readRecord(writeRecord(read), SETUP), read);
    }
  }
});

test("damaged walls, and a later version, are left unread", () => {
  for (const fault of [{ version: 4 }, { walls: "k6" }, { walls: null }, { rows: 5000 }]) {
    assert.equal(readRecord({ ...stored("3"), ...fault }, SETUP), null);
  }
  assert.equal(readRecord(null, SETUP), null);
});
