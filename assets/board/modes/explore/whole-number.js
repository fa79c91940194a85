// A field for a whole number, which explains a bad one in the page's language.

import { words } from "../../core/words.js";
import { el, field, set } from "../../ui/dom.js";

export class WholeNumber {
  /** @param {string} key @param {number} low @param {number} high */
  constructor(key, low, high) {
    this.key = key;
    this.low = low;
    this.high = high;
    this.input = el("input", { type: "number", min: low, max: high, required: true });
    this.input.addEventListener("input", () => set(this.input, { "aria-invalid": false }));
    this.element = field(key, this.input);
  }

  get value() {
    return this.input.valueAsNumber;
  }

  /** Marks it if it is bad. @returns {string | null} what is wrong with it */
  check() {
    const { low, high, value } = this;
    const isBad = !(Number.isInteger(value) && value >= low && value <= high);
    set(this.input, { "aria-invalid": isBad });
    return isBad ? words.say("explore.not_whole", { name: words.say(this.key), low, high }) : null;
  }
}
