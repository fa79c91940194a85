// A canvas that draws a look through the shared view.

import { stamp } from "../core/shapes.js";
import { el } from "../ui/dom.js";
import { inkOn } from "./colours.js";
import { listenToKeys } from "./keys.js";
import { CURSOR } from "./looks.js";
import { NUMBERED_FROM, OUTLINED_FROM, Pen } from "./marks.js";
import { listenToPointers } from "./pointers.js";
import { Raster, shadeOf } from "./raster.js";

export class Picture {
  #raster = new Raster();

  /** The pane that `paints` also gives the view its size. */
  constructor(app, { testId, label, look, paints }) {
    Object.assign(this, { app, look, paints });
    this.canvas = el("canvas", {
      class: "wb-canvas",
      tabindex: 0,
      role: "application",
      "data-testid": testId,
      "data-label": label,
      "aria-describedby": "wb-explanation",
    });
    this.element = el("div", { class: "wb-picture" }, this.canvas);
    this.size = { width: 0, height: 0 };
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      if (paints && contentRect.width) app.view.setSize(contentRect.width, contentRect.height);
      app.changed();
    }).observe(this.canvas);
    listenToPointers(this.canvas, app, () => this.isPainting);
    listenToKeys(this.canvas, app, () => this.isPainting);
    app.panes.push(this);
  }

  get isPainting() {
    return this.paints && this.app.tools.name !== "inspect" && !this.app.lesson.predicting;
  }

  wanted() {
    const { view } = this.app;
    const isNumbered = this.size.width && view.scale >= NUMBERED_FROM;
    // The two pictures show the same cells, so the first asks for both.
    return this.paints && isNumbered ? { ...view.visible, fields: ["labels", "values"] } : null;
  }

  redraw(region) {
    this.#raster.invalidate(region);
  }

  update() {
    const { app, canvas } = this;
    const { view } = app;
    if (!this.size.width || !app.editor.rows) return;
    const density = devicePixelRatio;
    const [width, height] = [view.width, view.height].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    context.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
    context.clearRect(0, 0, view.width, view.height);

    const look = this.look(app);
    const pen = new Pen(context, view);
    this.#raster.draw(context, view, look, density);
    if (view.scale >= OUTLINED_FROM) pen.gridLines();
    look.decorate(pen);
    if (look.numbered && view.scale >= NUMBERED_FROM) {
      pen.numbers(look.text, (index) => inkOn(look.table[shadeOf(look, index)]));
    }
    if (this.isPainting) this.#drawTool(pen);
    canvas.dataset.cursor = this.isPainting ? "paint" : view.zoom > 1 ? "pan" : "point";
  }

  #drawTool(pen) {
    const { tools, focus, theme } = this.app;
    if (tools.preview) {
      pen.fill(tools.preview.regions, `${tools.preview.value ? theme.wall : theme.blank}dd`);
    }
    if (focus && tools.stamps && tools.size > 1) pen.frame(stamp(focus, tools.size), CURSOR, true);
  }
}
