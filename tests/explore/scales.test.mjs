import assert from "node:assert/strict";
import test from "node:test";
import { linearScale, logScale } from "../../assets/board/ui/scales.js";

test("a linear axis has a few round ticks, all on it", () => {
  assert.deepEqual(linearScale(0, 1).ticks, [0, 0.2, 0.4, 0.6, 0.8, 1]);
  assert.deepEqual(linearScale(0, 0.15).ticks, [0, 0.05, 0.1, 0.15]);
  assert.deepEqual(linearScale(43, 44, 1).ticks, [43, 44]);
  for (let high = 48; high < 1e7; high = Math.ceil(high * 1.37)) {
    const { ticks, share } = linearScale(47, high, 1);
    assert.ok(ticks.length >= 2 && ticks.length <= 6, `${high}: ${ticks}`);
    assert.ok(
      ticks.every((tick) => Number.isInteger(tick) && share(tick) >= 0 && share(tick) <= 1),
    );
  }
});

test("a logarithmic axis spaces powers evenly, and thins them when they are many", () => {
  assert.deepEqual(logScale(1, 12).ticks, [1, 2, 5, 10]);
  assert.deepEqual(logScale(0.6, 2e7).ticks, [1, 100, 1e4, 1e6]);
  assert.deepEqual([0, 1, 10, 100].map(logScale(1, 100).share), [0, 0, 0.5, 1]);
});
