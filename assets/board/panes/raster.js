// The cells round the view as a bitmap. Zoomed out, a pixel is the mean of a block of cells, so
// thin walls fade evenly and do not flicker.

import { bitAt, differingRun, forEachSet } from "../core/bits.js";
import { clamp, covers, grown, overlap, rowsBetween, union, whole } from "../core/regions.js";

const OPAQUE = 0xff000000;
const LARGEST_BLOCK = 40; // so that a weighted row of one fits 16 bits
const MARGIN = 64; // pixels kept beyond the view, so that a pan seldom paints

/** The index into a look's `table` for one cell. */
export function shadeOf({ codes, walls, lit, noColour }, index) {
  const code = codes ? codes[index] : noColour;
  return code | (walls[index] << 8) | (lit ? bitAt(lit, index) << 9 : 0);
}

export class Raster {
  #canvas = document.createElement("canvas");
  #image = null;
  #region = null;
  #block = 0;
  #painted = [];
  #lit = null;
  #stale = null;

  /** These cells' walls or codes have changed in place. */
  invalidate(region) {
    this.#stale = this.#stale ? union(this.#stale, region) : region;
  }

  draw(context, view, look, density) {
    const block = clamp(Math.round(1 / (view.scale * density)), 1, LARGEST_BLOCK);
    const sources = [look.walls, look.codes, look.version, look.table, look.spots];
    const moved = block !== this.#block || !covers(this.#region, view.visible);
    if (moved || look.walls !== this.#painted[0]) this.#frame(view, block);
    if (moved || sources.some((source, i) => source !== this.#painted[i])) {
      this.#stale = this.#region;
    }
    if ((look.lit ?? null) !== this.#lit) this.#relight(look.lit ?? null, view);
    if (this.#stale) this.#paint(look, view, overlap(this.#stale, this.#region));
    this.#painted = sources;
    this.#stale = null;

    const { top, left } = this.#region;
    const { width, height } = this.#canvas;
    const side = block * view.scale;
    context.save();
    context.beginPath();
    context.rect(view.x(0), view.y(0), view.cols * view.scale, view.rows * view.scale);
    context.clip();
    context.imageSmoothingEnabled = side * density < 2;
    context.drawImage(this.#canvas, view.x(left), view.y(top), width * side, height * side);
    context.restore();
  }

  /** From one wall to the next, little or nothing of what is lit changes. */
  #relight(lit, view) {
    const before = this.#lit;
    this.#lit = lit;
    if (lit?.length !== before?.length) return this.invalidate(whole(view));
    const [start, end] = differingRun(lit, before);
    if (start < end) this.invalidate(rowsBetween(start * 8, end * 8 - 1, view.cols));
  }

  #frame(view, block) {
    const region = overlap(grown(view.visible, MARGIN * block), whole(view));
    region.top -= region.top % block;
    region.left -= region.left % block;
    this.#canvas.width = Math.ceil((region.right - region.left) / block);
    this.#canvas.height = Math.ceil((region.bottom - region.top) / block);
    this.#image = new ImageData(this.#canvas.width, this.#canvas.height);
    this.#region = region;
    this.#block = block;
  }

  #paint(look, { cols }, stale) {
    const [region, block, { width }] = [this.#region, this.#block, this.#image];
    const pixels = new Uint32Array(this.#image.data.buffer);
    const first = Math.floor((stale.left - region.left) / block);
    const last = Math.ceil((stale.right - region.left) / block);
    const from = region.left + first * block;
    const to = Math.min(region.right, region.left + last * block);
    if (from >= to) return;
    const line = new Uint32Array(to - from);
    const sums = new Uint32Array(4 * (last - first));
    const firstLine = Math.floor((stale.top - region.top) / block);
    for (let y = firstLine; region.top + y * block < stale.bottom; y++) {
      const top = region.top + y * block;
      const height = Math.min(block, region.bottom - top);
      const output = pixels.subarray(y * width + first, y * width + last);
      if (block === 1) {
        shadeRun(look, top * cols + from, output);
        for (let x = 0; x < output.length; x++) output[x] |= OPAQUE;
        continue;
      }
      sums.fill(0);
      for (let row = top; row < top + height; row++) {
        shadeRun(look, row * cols + from, line);
        addBlocks(line, block, sums);
      }
      writeMeans(sums, output);
    }
    if (look.spots) this.#spot(look, cols, pixels);
    this.#canvas.getContext("2d").putImageData(this.#image, 0, 0);
  }

  /** A path or a wrong cell takes its whole pixel, or it would vanish in the mean. */
  #spot({ spots, spotColour }, cols, pixels) {
    const { top, left, bottom, right } = this.#region;
    const [block, { width }] = [this.#block, this.#image];
    const side = block > 1 ? 2 : 1;
    forEachSet(spots, (index) => {
      const [row, col] = [Math.floor(index / cols), index % cols];
      if (row < top || row >= bottom || col < left || col >= right) return;
      const [y, x] = [Math.floor((row - top) / block), Math.floor((col - left) / block)];
      for (let line = y; line < y + side; line++) {
        pixels.fill(
          spotColour | OPAQUE,
          line * width + x,
          line * width + Math.min(width, x + side),
        );
      }
    });
  }
}

function shadeRun(look, start, output) {
  const { table, codes, walls, lit } = look;
  // The two common cases are `shadeOf` spelled out, for speed.
  if (codes && !lit) {
    for (let i = 0, at = start; i < output.length; i++, at++) {
      output[i] = table[codes[at] | (walls[at] << 8)];
    }
  } else if (codes) {
    for (let i = 0, at = start; i < output.length; i++, at++) {
      output[i] = table[codes[at] | (walls[at] << 8) | (((lit[at >> 3] >> (at & 7)) & 1) << 9)];
    }
  } else {
    for (let i = 0; i < output.length; i++) output[i] = table[shadeOf(look, start + i)];
  }
}

function addBlocks(line, block, sums) {
  for (let i = 0, sum = 0; i < line.length; sum += 4) {
    let redAndBlue = 0;
    let green = 0;
    let weights = 0;
    for (const end = Math.min(line.length, i + block); i < end; i++) {
      const weight = line[i] >>> 24;
      redAndBlue = (redAndBlue + Math.imul(line[i] & 0xff00ff, weight)) | 0;
      green += ((line[i] >>> 8) & 0xff) * weight;
      weights += weight;
    }
    sums[sum] += redAndBlue & 0xffff;
    sums[sum + 1] += green;
    sums[sum + 2] += redAndBlue >>> 16;
    sums[sum + 3] += weights;
  }
}

function writeMeans(sums, output) {
  for (let x = 0, sum = 0; x < output.length; x++, sum += 4) {
    const share = 1 / sums[sum + 3];
    const red = sums[sum] * share + 0.5;
    const green = sums[sum + 1] * share + 0.5;
    const blue = sums[sum + 2] * share + 0.5;
    output[x] = OPAQUE | (blue << 16) | (green << 8) | red;
  }
}
