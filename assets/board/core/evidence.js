// Why a cell has its value, read off Python's labels and distances.

import { beside } from "./regions.js";

/** A wall's neighbouring groups, side by side, with those already seen marked `repeat`. */
export function termsOf(wall, labelAt, sizeAt) {
  const seen = new Set();
  return beside(wall).flatMap((cell, side) => {
    const label = labelAt(cell);
    if (!label) return [];
    const repeat = seen.has(label);
    seen.add(label);
    return [{ cell, side, label, size: sizeAt(cell), repeat }];
  });
}

/** The cells to light, as bits, where one window holds the whole map. Else Python sends them. */
export const LIGHTS = {
  break: (window, cell) => {
    const own = read(window, "labels", cell);
    const labels = own ? [own] : beside(cell).map((other) => read(window, "labels", other));
    return groupBits(window, labels);
  },
  distance: (window, cell) => {
    const label = read(window, "labels", cell);
    if (!label || read(window, "values", cell) < 0) return groupBits(window, [label]);
    const bits = noBits(window);
    for (let here = cell; here; here = nearer(window, here)) {
      set(bits, here[0] * window.right + here[1]);
    }
    return bits;
  },
};

function nearer(window, cell) {
  const wanted = read(window, "values", cell) - 1;
  return beside(cell).find(
    (other) => read(window, "labels", other) && read(window, "values", other) === wanted,
  );
}

function groupBits(window, labels) {
  const bits = noBits(window);
  window.labels.forEach((label, index) => {
    if (label && labels.includes(label)) set(bits, index);
  });
  return bits;
}

function read(window, field, [row, col]) {
  const inside = row >= 0 && col >= 0 && row < window.bottom && col < window.right;
  return inside ? window[field][row * window.right + col] : 0;
}

const noBits = (window) => new Uint8Array((window.labels.length + 7) >> 3);

function set(bits, index) {
  bits[index >> 3] |= 1 << (index & 7);
}
