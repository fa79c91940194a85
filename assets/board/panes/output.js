// The judge's output as real text. A small map's is all there; of a large one's, only what is in
// view. Numbers are lined up by spacing alone, so what is selected is exactly what is printed.

import { bitAt } from "../core/bits.js";
import {
  between,
  clamp,
  contains,
  covers,
  forEachCell,
  grown,
  overlap,
  sameCell,
  whole,
} from "../core/regions.js";
import { el } from "../ui/dom.js";

const LINE = 1.5; // of the type's size
const DIGIT = 0.6;
const TRACKING = 0.15; // digits' widths between unseparated cells
const TYPE_SIZES = [13, 30];
const SQUEEZED = 10; // the smallest type worth using to fit a whole map
const MARGIN = 6; // cells drawn beyond the view
const FIELDS = ["printed"];
const HIDDEN = "·";

export class Output {
  #text = el("pre", { class: "wb-output-text" });
  #flags = el("div");
  #cursor = el("div", { class: "wb-output-cursor", hidden: true });
  #sheet = el("div", { class: "wb-output-sheet" }, this.#flags, this.#cursor, this.#text);
  #scroll = [0, 0]; // top and left, in pixels
  #size = [0, 0];
  #pitch = [20, 12]; // of a cell: height and width
  #heading = null; // the cell to scroll to, once its numbers have come
  #drawn = {};
  #followed = {};
  #layout = {};

  constructor(app) {
    this.app = app;
    this.element = el(
      "div",
      {
        class: "wb-output",
        tabindex: 0,
        role: "region",
        "data-testid": "judge-output",
        "data-label": "board.output",
        onscroll: () => this.#scrolled(),
        onpointermove: (event) => this.#point(event, (cell) => app.hover(cell)),
        onclick: (event) => this.#point(event, (cell) => app.pick(cell)),
        onpointerleave: () => app.hover(null),
      },
      this.#sheet,
    );
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = [contentRect.height, contentRect.width];
      app.changed();
    }).observe(this.element);
    document.fonts.addEventListener("loadingdone", () => {
      this.#layout = {}; // a digit's width has changed
      this.#drawn = {};
      app.changed();
    });
    app.panes.push(this);
  }

  /** The cells in view. */
  get visible() {
    return this.#regionAt(this.#scroll);
  }

  wanted() {
    if (!this.#size[0]) return null;
    const region = this.#heading ? this.#regionAt(this.#scrollFor(this.#heading)) : this.visible;
    return { ...overlap(grown(region, MARGIN), whole(this.app.editor)), fields: FIELDS };
  }

  update() {
    const { answer, editor } = this.app;
    if (!this.#size[0] || !editor.rows) return;
    this.#lay();
    this.#follow();
    if (answer.fits(editor)) this.#write();
    else this.#clear();
    const { focus } = this.app;
    this.#cursor.hidden = !focus;
    if (focus) this.#place(this.#cursor, between(focus, focus));
  }

  #lay() {
    const { answer, editor, problem, view } = this.app;
    const { highest = 0, unreached = 0 } = answer.summary ?? {};
    const digits = problem.separator ? Math.max(String(highest).length, unreached ? 2 : 1) : 1;
    const width = digits + (problem.separator.length || TRACKING);
    const fitting = Math.min(
      this.#size[0] / (editor.rows * LINE),
      this.#size[1] / (editor.cols * width * DIGIT + 0.2),
    );
    const smallest = fitting >= SQUEEZED ? SQUEEZED : TYPE_SIZES[0];
    const type = Math.floor(clamp(fitting * view.zoom, smallest, TYPE_SIZES[1]));
    const key = [editor.rows, editor.cols, width, type].join();
    if (key === this.#layout.key) return;
    this.#layout = { key, digits, width };
    const height = Math.round(type * LINE);
    Object.assign(this.#sheet.style, {
      fontSize: `${type}px`,
      lineHeight: `${height}px`,
      height: `${editor.rows * height}px`,
      width: `${editor.cols * width}ch`,
    });
    this.#text.style.letterSpacing = problem.separator ? "0" : `${TRACKING}ch`;
    this.#text.style.marginLeft = `${(width - digits) / 2}ch`;
    this.#pitch = [height, this.#sheet.getBoundingClientRect().width / editor.cols];
    this.#scroll = [this.element.scrollTop, this.element.scrollLeft];
  }

  /** Keep up with the other panes' view, and with the highlighted cell. */
  #follow() {
    const { answer, view, lesson } = this.app;
    const cell = lesson.outputCell ?? this.app.focus;
    if (view.key !== this.#followed.view) this.#heading = view.zoom > 1 ? view.centre : [0, 0];
    if (cell && !sameCell(cell, this.#followed.cell) && !contains(grown(this.visible, -1), cell)) {
      this.#heading = [cell[0] + 0.5, cell[1] + 0.5];
    }
    this.#followed = { view: view.key, cell };
    if (!this.#heading || !answer.covers(this.wanted())) return;
    const [top, left] = this.#scrollFor(this.#heading);
    this.element.scrollTo(left, top);
    this.#scroll = [this.element.scrollTop, this.element.scrollLeft];
    this.#heading = null;
  }

  #scrolled() {
    const { view } = this.app;
    const scroll = [this.element.scrollTop, this.element.scrollLeft];
    if (sameCell(scroll, this.#scroll)) return; // our own doing
    this.#scroll = scroll;
    this.#heading = null;
    view.moveTo(scroll.map((at, axis) => (at + this.#size[axis] / 2) / this.#pitch[axis]));
    this.#followed.view = view.key;
    this.app.changed();
  }

  #point(event, tell) {
    const box = this.#sheet.getBoundingClientRect();
    const offset = [event.clientY - box.top, event.clientX - box.left];
    const cell = offset.map((at, axis) => Math.floor(at / this.#pitch[axis]));
    const onMap = this.app.editor.has(cell) ? cell : null;
    tell(onMap);
    this.#followed.cell = this.app.lesson.outputCell ?? this.app.focus;
  }

  #write() {
    const { answer, editor, lesson, isSmall } = this.app;
    const wrong = this.app.isAnswered ? answer.wrong : null;
    const inView = overlap(grown(this.visible, MARGIN), whole(editor));
    const key = [answer.revision, this.#layout.key, lesson.sceneKey, wrong && answer.marks].join();
    const isWhole = isSmall && !lesson.sceneKey;
    const region = isWhole ? whole(editor) : inView;
    const moved = !this.#drawn.inView || !covers(this.#drawn.inView, this.visible);
    if ((key === this.#drawn.key && !moved) || !answer.covers({ ...region, fields: FIELDS }))
      return;
    if (key !== this.#drawn.key || !isWhole) {
      this.#text.replaceChildren(...this.#spell(region));
      this.#place(this.#text, region);
    }
    this.#flags.replaceChildren(...(wrong ? this.#flag(wrong, inView) : []));
    this.#drawn = { key, inView };
  }

  /** Runs of numbers of one length, each spaced to keep its columns. */
  #spell(region) {
    const { answer, editor, lesson, problem } = this.app;
    const runs = [];
    forEachCell(region, (row, col) => {
      const isShown = lesson.shows(row * editor.cols + col);
      const text = isShown ? String(answer.at("printed", [row, col])) : HIDDEN;
      const spare = this.#layout.digits - text.length;
      const startsRow = col === region.left;
      if (!runs.length || spare !== runs.at(-1).spare || (startsRow && spare)) {
        runs.push({ spare, startsRow, text: "" });
      }
      const run = runs.at(-1);
      run.text +=
        (startsRow ? "" : problem.separator) + text + (col + 1 < region.right ? "" : "\n");
    });
    return runs.map(({ spare, startsRow, text }) => {
      const style = `word-spacing:${spare}ch;margin-left:${startsRow ? spare : 0}ch`;
      return spare ? el("span", { style }, text) : text;
    });
  }

  #flag(wrong, region) {
    const flags = [];
    forEachCell(region, (row, col) => {
      if (!bitAt(wrong, row * this.app.editor.cols + col)) return;
      const flag = el("div", { class: "wb-output-flag" });
      flags.push(this.#place(flag, between([row, col], [row, col])));
    });
    return flags;
  }

  #clear() {
    this.#text.replaceChildren();
    this.#flags.replaceChildren();
    this.#drawn = {};
  }

  #place(element, { top, left, bottom, right }) {
    const [height, width] = this.#pitch;
    Object.assign(element.style, {
      top: `${top * height}px`,
      left: `${left * width}px`,
      height: `${(bottom - top) * height}px`,
      width: `${(right - left) * width}px`,
    });
    return element;
  }

  #scrollFor(centre) {
    const { rows, cols } = this.app.editor;
    return [rows, cols].map((cells, axis) => {
      const furthest = Math.max(0, cells * this.#pitch[axis] - this.#size[axis]);
      return clamp(centre[axis] * this.#pitch[axis] - this.#size[axis] / 2, 0, furthest);
    });
  }

  #regionAt([top, left]) {
    const [height, width] = this.#pitch;
    const region = {
      top: Math.floor(top / height),
      left: Math.floor(left / width),
      bottom: Math.ceil((top + this.#size[0]) / height),
      right: Math.ceil((left + this.#size[1]) / width),
    };
    return overlap(region, whole(this.app.editor));
  }
}
