// The picture, with the cells that were found drawn over it. A drag crops it.

import { el, rebuilt, set, svg, text } from "../ui/dom.js";

const REACH = 8; // screen pixels round a side of the crop, within which a press takes hold of it
const CLOSEST_LINES = 3; // screen pixels; any closer, and lines would only hide the picture

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {[x: number, y: number]} Point */

/** @param {import("./opened-file.js").OpenedFile} file @param {() => void} changed */
export function pictureView(file, changed) {
  let url = "";
  let scale = 1; // screen pixels for one of the picture's
  /** @type {{ from: Box, sides: number[], box: Box | null } | null} */
  let drag = null;
  const paper = svg("rect", { fill: "white" }); // behind a transparent picture
  const image = svg("image", { preserveAspectRatio: "none" });
  const lines = rebuilt(
    svg("g"),
    () => [file.reply, scale],
    () => [svg("path", { class: "wb-found-lines", d: gridPath(), "data-testid": "found-grid" })],
  );
  const outline = svg("path", { class: "wb-found-outline" });
  const shade = svg("path", { class: "wb-cropped" });
  const canvas = /** @type {SVGSVGElement} */ (
    svg(
      "svg",
      {
        role: "img",
        "data-label": "reading.page.picture",
        "data-testid": "reading-picture",
        onpointerdown: press,
        onpointermove: move,
        onpointerup: () => release(true),
        onpointercancel: () => release(false),
      },
      ...[paper, image, lines.element, shade, outline],
    )
  );
  const resizes = new ResizeObserver(() => {
    const { width, height } = canvas.getBoundingClientRect();
    scale = Math.min(width / size()[0], height / size()[1]) || 1;
    changed();
  });
  resizes.observe(canvas);

  /** @returns {Point} */
  const size = () => [file.reply?.picture?.width ?? 1, file.reply?.picture?.height ?? 1];

  /** The crop, or else the cells' own outline. @returns {Box} */
  function frame() {
    const { rows = [], cols = [] } = file.reply?.picture ?? {};
    if (file.choices.crop || !rows.length) return file.choices.crop ?? [0, 0, ...size()];
    return [cols[0], rows[0], cols[cols.length - 1], rows[rows.length - 1]];
  }

  /** @param {PointerEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    return [x / scale + size()[0] / 2, y / scale + size()[1] / 2];
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    const side = sideAt(frame(), point, REACH / scale);
    drag =
      side === null
        ? { from: [...point, ...point], sides: [2, 3], box: null }
        : { from: frame(), sides: [side], box: null };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (drag) {
      drag.box = dragged(drag.from, drag.sides, pointOf(event), size());
      changed();
      return;
    }
    const side = sideAt(frame(), pointOf(event), REACH / scale);
    canvas.style.cursor = side === null ? "" : ["ew-resize", "ns-resize"][side % 2];
  }

  /** @param {boolean} isMeant */
  function release(isMeant) {
    const box = drag?.box;
    drag = null;
    const isLarge = box && Math.min(box[2] - box[0], box[3] - box[1]) * scale > REACH;
    if (isMeant && isLarge) file.choose("crop", box);
    changed();
  }

  function gridPath() {
    const { rows = [], cols = [] } = file.reply?.picture ?? {};
    const [top, bottom, left, right] = [rows[0], rows.at(-1) ?? 0, cols[0], cols.at(-1) ?? 0];
    const isRoomy = ((right - left) * scale) / cols.length >= CLOSEST_LINES;
    const across = rows.map((y) => `M${left} ${y}H${right}`);
    const down = cols.map((x) => `M${x} ${top}V${bottom}`);
    return isRoomy ? [...across, ...down].join("") : "";
  }

  return {
    element: el("figure", {}, canvas, text("reading.page.drag", "figcaption")),
    update() {
      const layout = file.reply?.picture;
      if (!layout || !file.preview) return;
      const { width, height } = layout;
      if (!url) {
        url = URL.createObjectURL(file.preview);
        set(canvas, { viewBox: `0 0 ${width} ${height}` });
        set(paper, { width, height });
        set(image, { href: url, width, height });
        canvas.style.aspectRatio = `${width} / ${height}`;
      }
      const crop = drag?.box ?? file.choices.crop;
      set(canvas, { "data-enlarged": scale > 2 });
      set(shade, { d: crop ? boxPath([0, 0, width, height]) + boxPath(crop) : "" });
      set(outline, { d: boxPath(drag?.box ?? frame()) });
      lines.update();
    },
    release() {
      resizes.disconnect();
      URL.revokeObjectURL(url);
    },
  };
}

/**
 * The index of the box's side that a press takes hold of. Near a corner, it starts a new box.
 * @param {Box} box @param {Point} point @param {number} reach in the picture's pixels
 */
function sideAt(box, point, reach) {
  const side = box.findIndex((at, index) => {
    const other = 1 - (index % 2);
    const isBetweenCorners =
      point[other] > box[other] + 3 * reach && point[other] < box[other + 2] - 3 * reach;
    return isBetweenCorners && Math.abs(point[index % 2] - at) < reach;
  });
  return side < 0 ? null : side;
}

/**
 * The box with those sides at `point`, in whole pixels, the right way round and inside the picture.
 * @param {Box} box @param {number[]} sides @param {Point} point @param {Point} size @returns {Box}
 */
function dragged(box, sides, point, size) {
  const [a, b, c, d] = box.map((at, side) => {
    const moved = sides.includes(side) ? point[side % 2] : at;
    return Math.round(Math.max(0, Math.min(size[side % 2], moved)));
  });
  return [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)];
}

/** @param {Box} box */
const boxPath = ([left, top, right, bottom]) => `M${left} ${top}H${right}V${bottom}H${left}z`;
