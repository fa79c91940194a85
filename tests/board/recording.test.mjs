import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { indent, newLine } from "../../assets/board/modes/check/program/indenting.js";
import { findBlame } from "../../assets/board/modes/check/watch/blame.js";
import { readRecording } from "../../assets/board/modes/check/watch/recording.js";

const pack = (numbers) => ({
  type: "i4",
  data: deflateSync(new Int32Array(numbers)).toString("base64"),
});
const texts = Array.from({ length: 18 }, (_, number) => String(number));

/** Each of `steps` is the cells that it writes, as `{ index: number }`. */
function table(name, ...steps) {
  const log = steps.flatMap(Object.entries);
  const layer = {
    regions: null,
    size: 4,
    ends: pack(steps.map((_, step) => steps.slice(0, step + 1).flatMap(Object.keys).length)),
    changed: pack(log.map(([index]) => index)),
    shades: pack(log.map(() => 0)),
    numbers: pack(log.map(([, number]) => number)),
  };
  return { name, kind: "table", layer, strip: null };
}

/** A map of one row of three. `input` never changes, and `count` is printed mod 10. */
function recording(stdout = "0 2 7\n", ...others) {
  const variables = [
    table("input", [0, 1, 1], {}, {}, {}, {}, {}, {}),
    table("count", {}, [0, 0, 0], { 2: 5 }, { 2: 17 }, { 1: 2 }, {}, {}),
    ...others,
  ];
  const values = { printed: pack([0, 0, 0, 0, 0, stdout.length - 2, stdout.length]) };
  const trace = { rows: 1, cols: 3, length: 7, screens: [], values, variables, texts };
  return readRecording({ trace, stdout });
}

test("a step looks the same from before and from after", async () => {
  const { reader } = await recording();
  const count = (step) =>
    [0, 1, 2].map((at) => reader.variablesAt(step)[1].layer.textAt(at)).join();
  const forwards = [0, 1, 2, 3, 4].map(count);
  assert.deepEqual(forwards, [",,", "0,0,0", "0,0,5", "0,0,17", "0,2,17"]);
  assert.deepEqual([4, 3, 2, 1, 0].map(count), forwards.toReversed());
});

test("blame falls on the earliest of the last writes to wrong cells", async () => {
  const blame = findBlame(await recording(), [1, 2], [0, 2, 7]);
  assert.deepEqual(blame, { how: "written", step: 3, index: 2, variable: 1, value: "17" });
});

test("the print loop's copy of the only row is not blamed", async () => {
  const row = table("row", {}, {}, {}, {}, {}, [0, 2, 17], {});
  assert.equal(findBlame(await recording("0 2 7\n", row), [2], [0, 2, 7]).variable, 1);
});

test("a cell that keeps its first value is blamed on the line that made it", async () => {
  const { how, step, variable } = findBlame(await recording(), [0], [0, 2, 7]);
  assert.deepEqual([how, step, variable], ["kept", 1, 1]);
});

test("values that no variable holds are blamed on their print, after any debug line", async () => {
  const run = await recording("debug\n9 9 9\n");
  assert.deepEqual(findBlame(run, [1], [9, 9, 9]), { how: "printed", step: 5, index: 1 });
  assert.equal(findBlame(run, [2], [9, 9, 9]).step, 6);
});

test("Tab moves whole lines in and out, and keeps to a program's own tabs", () => {
  assert.equal(indent("a\n\nb\nc", 0, 5, false).text, "    a\n\n    b");
  assert.equal(indent("      a\n  b", 3, 10, true).text, "  a\nb");
  assert.equal(newLine("if a:\n\tif b:", 12, 12).text, "\n\t\t");
  assert.equal(newLine("  a  # note:", 12, 12).text, "\n  ");
});
