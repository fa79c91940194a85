import assert from "node:assert/strict";
import test from "node:test";
import { pack } from "../../assets/board/core/bits.js";
import { WrongCells } from "../../assets/board/modes/check/verdict/wrong-cells.js";

const SIZE = 2100;
const WRONG = [0, 7, 8, 511, 512, 513, 1600, 2099];

function cells() {
  const bits = pack(Uint8Array.from({ length: SIZE }, (_, i) => Number(WRONG.includes(i))));
  const [theirs, answers] = [Int32Array.of(5, -9, -8), Int32Array.of(1, 2, 3)];
  return new WrongCells({ bits, count: WRONG.length, theirs, answers, missing: -9, runsOver: -8 });
}

test("from any cell, the next and the previous wrong cell are found, going round", () => {
  const wrong = cells();
  for (let from = 0; from < SIZE; from++) {
    assert.equal(wrong.step(from, 1), WRONG.find((index) => index > from) ?? WRONG[0]);
    assert.equal(wrong.step(from, -1), WRONG.findLast((index) => index < from) ?? WRONG.at(-1));
  }
  assert.deepEqual([wrong.step(null, 1), wrong.step(null, -1)], [0, 2099]);
});

test("a wrong cell's fault is told, for as many as were spelled out", () => {
  const wrong = cells();
  assert.deepEqual(wrong.fault(0), { fault: "value", theirs: 5, answer: 1 });
  const faults = [7, 8, 511].map((index) => wrong.fault(index).fault);
  assert.deepEqual(faults, ["missing", "runs_over", "other"]);
});
