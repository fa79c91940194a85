// Colours as 32-bit pixels, in the byte order of ImageData.

export const VISITED = ["#fde3bd", "#a3211b"]; // by one flood, and by the most

export function pixel(hex) {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return weighted(((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16), 1);
}

export function mix(one, other, share) {
  const channel = (shift) =>
    Math.round(((one >> shift) & 0xff) * (1 - share) + ((other >> shift) & 0xff) * share) << shift;
  return weighted(channel(16) | channel(8) | channel(0), 1);
}

/** A text colour that reads on this background. */
export function inkOn(colour) {
  const light =
    0.3 * (colour & 0xff) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * ((colour >> 16) & 0xff);
  return light > 128 ? "#10141f" : "#ffffff";
}

/** A colour that counts `weight` times where cells share a pixel. It is kept in place of alpha. */
export const weighted = (colour, weight) => (colour & 0xffffff) | (weight << 24);

/** A pixel for every index that `Raster` forms: `choose(code, isWall, isLit)`. */
export function lookUpTable(choose) {
  return Uint32Array.from({ length: 1024 }, (_, i) => choose(i & 0xff, !!(i & 256), !!(i & 512)));
}

/** The page's palette and a theme's colours, as pixels. */
export function pixelsOf(palette, theme) {
  const named = Object.entries(theme).map(([name, hex]) => [name, pixel(hex)]);
  const heat = palette.heat.map(pixel);
  return {
    ...Object.fromEntries(named),
    // Or a noisy map, seen from afar, would be mud that matches no legend.
    groups: palette.groups.map((hex) => weighted(pixel(hex), 2)),
    heat: (code) => weighted(heat[code - palette.firstHeat], 6),
  };
}
