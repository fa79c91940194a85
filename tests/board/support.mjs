import { readFileSync } from "node:fs";
import { pack } from "../../assets/board/core/bits.js";
import { Editor } from "../../assets/board/core/editor.js";
import { NO_MARKS } from "../../assets/board/core/marks.js";

const heats = [{ name: "count", ranked: true }];
export const SETUP = {
  maxSide: 4096,
  problems: [
    { name: "break", marks: [], target: null, heats },
    { name: "distance", marks: ["target"], target: "2", heats },
    { name: "route", marks: ["start", "target"], target: null, heats },
  ],
};

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));

/** From rows such as `01/10`, where 1 is a wall. */
export function incoming(picture, { problem = null, address = {}, ...marks } = {}) {
  const rows = picture.split("/");
  const bits = pack(Uint8Array.from(rows.join("")));
  const map = { rows: rows.length, cols: rows[0].length, bits, marks: { ...NO_MARKS, ...marks } };
  return { map, origin: { name: picture, address }, problem };
}

export function editorWith(picture, options) {
  const editor = new Editor(SETUP.problems);
  editor.take(incoming(picture, options));
  return editor;
}

export const pictureOf = ({ walls, cols }) =>
  walls
    .join("")
    .match(new RegExp(`.{${cols}}`, "g"))
    .join("/");

/** Whole numbers below a limit, the same in every run. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Let every promise that can go on do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));
