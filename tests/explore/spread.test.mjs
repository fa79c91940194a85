import assert from "node:assert/strict";
import { test } from "node:test";
import { spread } from "../../assets/board/modes/explore/spread.js";

const rounded = (found) => Object.values(found).map((value) => +value.toFixed(4));

test("the band runs from the 10th percentile to the 90th, as NumPy's quantile has them", () => {
  assert.deepEqual(rounded(spread([100, 2, 30, 4], false)), [34, 2.6, 79]);
  assert.deepEqual(rounded(spread([7], false)), [7, 7, 7]);
});

test("a share gets its standard error", () => {
  const maps = (hits) => Array.from({ length: 20 }, (_, at) => Number(at < hits));
  assert.deepEqual(rounded(spread(maps(10), true)), [0.5, 0.3882, 0.6118]);
  assert.deepEqual(rounded(spread(maps(0), true)), [0, 0, 0]);
});
