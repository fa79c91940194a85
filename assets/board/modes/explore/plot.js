// A chart's frame: two axes, and the places of values between them.

import { svg } from "../../ui/dom.js";

/** @typedef {{ scale: import("../../ui/scales.js").Scale, title: string, format: (value: number) => string }} Axis */

const DIGIT = 6.2; // wide, at the chart's type size
const MARGIN = { top: 18, right: 18, bottom: 32 };

export class Plot {
  /** @param {{ width: number, height: number }} size @param {Axis} across @param {Axis} up */
  constructor({ width, height }, across, up) {
    this.width = width;
    this.height = height;
    this.across = across;
    this.up = up;
    this.left = 8 + DIGIT * Math.max(2, ...up.scale.ticks.map((tick) => up.format(tick).length));
    this.right = width - MARGIN.right;
    this.top = MARGIN.top;
    this.bottom = height - MARGIN.bottom;
  }

  /** @param {number} value */
  x(value) {
    return this.left + this.across.scale.share(value) * (this.right - this.left);
  }

  /** @param {number} value */
  y(value) {
    return this.bottom - this.up.scale.share(value) * (this.bottom - this.top);
  }

  /** @param {string} name for a screen reader @param {import("../../ui/dom.js").Child[]} marks */
  draw(name, ...marks) {
    const { across, up, left, right, bottom } = this;
    const rules = up.scale.ticks.map((tick) => `M${left} ${this.y(tick)}H${right}`);
    const stubs = across.scale.ticks.map((tick) => `M${this.x(tick)} ${bottom}v4`);
    const viewBox = `0 0 ${this.width} ${this.height}`;
    return svg(
      "svg",
      { class: "wb-chart", viewBox, role: "img", "aria-label": name },
      svg("path", { class: "wb-chart-rules", d: rules.join("") }),
      svg("path", { class: "wb-chart-axis", d: `M${left} ${bottom}H${right}${stubs.join("")}` }),
      ...up.scale.ticks.map((tick) => label(left - 5, this.y(tick) + 4, "end", up.format(tick))),
      ...across.scale.ticks.map((tick) =>
        label(this.x(tick), bottom + 15, "middle", across.format(tick)),
      ),
      label(0, 10, "start", up.title),
      label((left + right) / 2, this.height - 3, "middle", across.title),
      ...marks,
    );
  }
}

/** @param {number} x @param {number} y @param {string} anchor @param {string} text */
export const label = (x, y, anchor, text, className = "") =>
  svg("text", { x, y, "text-anchor": anchor, class: className || null }, text);
