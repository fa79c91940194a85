// The picture, with the cells that were found drawn over it. A drag crops it.

import { el, set, svg, text } from "../ui/dom.js";
import { dragged, sidesAt } from "./crop.js";

const REACH = 8; // screen pixels round a side of the crop, within which a press takes hold of it
const CLOSEST_LINES = 3; // screen pixels; any closer, and lines would only hide the picture
/** By the sides that a press would take. @type {Record<string, string>} */
const CURSORS = { 0: "ew", 2: "ew", 1: "ns", 3: "ns", "0,1": "nwse", "2,3": "nwse" };

/** @typedef {import("./crop.js").Box} Box */
/** @typedef {import("./crop.js").Point} Point */

/** @param {import("./opened-file.js").OpenedFile} file @param {() => void} changed */
export function pictureView(file, changed) {
  let url = "";
  let scale = 1; // screen pixels for one of the picture's
  /** @type {{ from: Box, sides: number[], box: Box | null } | null} */
  let drag = null;
  /** @type {unknown[]} */
  let drawn = [];
  const paper = svg("rect", { fill: "white" }); // behind a transparent picture
  const image = svg("image", { preserveAspectRatio: "none" });
  const lines = svg("path", { class: "wb-found-lines", "data-testid": "found-grid" });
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
      ...[paper, image, lines, shade, outline],
    )
  );
  const resizes = new ResizeObserver(() => {
    measure();
    changed();
  });
  resizes.observe(canvas);

  /** @returns {Point} */
  const size = () => [file.reply?.picture?.width ?? 1, file.reply?.picture?.height ?? 1];

  function measure() {
    const { width, height } = canvas.getBoundingClientRect();
    scale = Math.min(width / size()[0], height / size()[1]) || 1;
  }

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
    const sides = sidesAt(frame(), point, REACH / scale);
    drag = sides.length
      ? { from: frame(), sides, box: null }
      : { from: [...point, ...point], sides: [2, 3], box: null };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (drag) {
      drag.box = dragged(drag.from, drag.sides, pointOf(event), size());
      changed();
      return;
    }
    const sides = sidesAt(frame(), pointOf(event), REACH / scale);
    canvas.style.cursor = sides.length ? `${CURSORS[String(sides)] ?? "nesw"}-resize` : "";
  }

  /** @param {boolean} isMeant */
  function release(isMeant) {
    const box = drag?.box;
    drag = null;
    const isLarge = box && Math.min(box[2] - box[0], box[3] - box[1]) * scale > REACH;
    if (isMeant && isLarge) file.choose("crop", box);
    changed();
  }

  /** @param {Protocol.PictureLayout} layout */
  function drawLines({ rows, cols }) {
    if (drawn[0] === rows && drawn[1] === scale) return;
    drawn = [rows, scale];
    const [top, bottom, left, right] = [rows[0], rows.at(-1) ?? 0, cols[0], cols.at(-1) ?? 0];
    const isRoomy = ((right - left) * scale) / cols.length >= CLOSEST_LINES;
    const across = rows.map((y) => `M${left} ${y}H${right}`);
    const down = cols.map((x) => `M${x} ${top}V${bottom}`);
    set(lines, { d: isRoomy ? [...across, ...down].join("") : "" });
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
      drawLines(layout);
    },
    release() {
      resizes.disconnect();
      URL.revokeObjectURL(url);
    },
  };
}

/** @param {Box} box */
const boxPath = ([left, top, right, bottom]) => `M${left} ${top}H${right}V${bottom}H${left}z`;
