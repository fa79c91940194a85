// A cell is [row, col]. A region is { top, left, bottom, right }, its bottom and right excluded.

export const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export const sameCell = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export const cellAt = (index, cols) => [Math.floor(index / cols), index % cols];

export const beside = ([row, col]) => SIDES.map(([down, right]) => [row + down, col + right]);

export const whole = ({ rows, cols }) => ({ top: 0, left: 0, bottom: rows, right: cols });

export const between = (a, b) => ({
  top: Math.min(a[0], b[0]),
  left: Math.min(a[1], b[1]),
  bottom: Math.max(a[0], b[0]) + 1,
  right: Math.max(a[1], b[1]) + 1,
});

/** The whole rows from one index in reading order to another. */
export const rowsBetween = (first, last, cols) =>
  between([Math.floor(first / cols), 0], [Math.floor(last / cols), cols - 1]);

export const contains = (region, [row, col]) =>
  row >= region.top && row < region.bottom && col >= region.left && col < region.right;

export const covers = (outer, inner) =>
  outer.top <= inner.top &&
  outer.left <= inner.left &&
  outer.bottom >= inner.bottom &&
  outer.right >= inner.right;

export const overlap = (a, b) => ({
  top: Math.max(a.top, b.top),
  left: Math.max(a.left, b.left),
  bottom: Math.min(a.bottom, b.bottom),
  right: Math.min(a.right, b.right),
});

export const union = (a, b) => ({
  top: Math.min(a.top, b.top),
  left: Math.min(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
});

export const grown = (region, by) => ({
  top: region.top - by,
  left: region.left - by,
  bottom: region.bottom + by,
  right: region.right + by,
});

/** The cells within `reach` of `cell` that are on the map. */
export const around = (cell, reach, map) => overlap(grown(between(cell, cell), reach), whole(map));

export function forEachCell(region, visit) {
  for (let row = region.top; row < region.bottom; row++) {
    for (let col = region.left; col < region.right; col++) visit(row, col);
  }
}
