// A control for each choice. Only the user's own events choose: showing a value never does.

import { words } from "../core/words.js";
import { assemble, el, field, group, rebuilt, set, showValue, text, when } from "../ui/dom.js";

/** @typedef {import("./opened-file.js").OpenedFile} OpenedFile */
/** @typedef {import("./opened-file.js").Option} Option */
/**
 * @typedef {object} Binding
 * @property {string} key of its name
 * @property {() => any} value the user's, or else the reader's
 * @property {() => string[]} among
 * @property {(value: any) => void} choose
 */

/** In the order that they stand. @type {Partial<Record<Option, (binding: Binding) => Part>>} */
const CONTROLS = {
  sheet: (binding) => menu(binding, (name) => name),
  walls: symbolButtons,
  firstLine: (binding) => numbers(binding, [binding.key], 1),
  spaces: (binding) => menu(binding, (rule) => words.say(`${binding.key}.${rule}`)),
  grid: (binding) => numbers(binding, ["reading.page.rows", "reading.page.cols"], 1),
  cell: (binding) => numbers(binding, [binding.key], 1),
  threshold: slider,
  invert: checkbox,
  crop: cropFields,
};
const OF_EVERY_PICTURE = ["grid", "threshold", "invert", "crop"];
const SIDES = ["left", "top", "right", "bottom"];

/** A control is made once and then kept, so that a reply takes neither the focus nor what is typed.
 * @param {OpenedFile} file @returns {Part} */
export function controlList(file) {
  const homes = Object.entries(CONTROLS).map(([name, make]) => {
    const option = /** @type {Option} */ (name);
    const part = make(bind(file, option));
    const isUsual = () => file.reply?.picture && OF_EVERY_PICTURE.includes(option);
    const home = assemble(el("div", { class: "wb-reading-control" }), part);
    return when(() => isUsual() || file.controls.has(option), home);
  });
  return assemble(el("div", { class: "wb-reading-controls" }), ...homes);
}

/** @param {OpenedFile} file @param {Option} option @returns {Binding} */
function bind(file, option) {
  const found = () => {
    const { incoming, picture } = file.reply ?? {};
    if (option === "grid") return incoming && [incoming.map.rows, incoming.map.cols];
    if (option === "crop") return picture && [0, 0, picture.width, picture.height];
    const note = file.reply?.notes.find(({ control }) => control?.option === option);
    return note?.control?.chosen;
  };
  return {
    key: `reading.page.${option.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`)}`,
    value: () => file.choices[option] ?? found() ?? null,
    among: () => file.controls.get(option)?.among ?? [],
    choose: (value) => file.choose(option, value),
  };
}

/** One whole number, or several that are chosen together.
 * @param {Binding} binding @param {string[]} keys @param {number} min @returns {Part} */
function numbers({ value, choose }, keys, min) {
  /** Boxes that hold something not yet entered, which a reply must not overwrite. */
  const edited = new Set();
  const onchange = () => {
    const isCleared = inputs.every((input) => input.value === "" && input.validity.valid);
    if (!inputs.every((input) => input.reportValidity())) return;
    if (!isCleared && inputs.some((input) => input.value === "")) return;
    const entered = inputs.map((input) => input.valueAsNumber);
    edited.clear();
    choose(isCleared ? null : keys.length > 1 ? entered : entered[0]);
  };
  /** @type {HTMLInputElement[]} */
  const inputs = keys.map((key) =>
    el("input", { type: "number", min, max: 999999, oninput: () => edited.add(key), onchange }),
  );
  return {
    element: el("div", { class: "wb-row" }, ...keys.map((key, at) => field(key, inputs[at]))),
    update() {
      for (const [at, input] of inputs.entries()) {
        if (!edited.has(keys[at])) showValue(input, [value()].flat()[at] ?? "");
      }
    },
  };
}

/** @param {Binding} binding @returns {Part} */
function cropFields(binding) {
  const keys = SIDES.map((side) => `${binding.key}.${side}`);
  return assemble(el("details", {}, text(binding.key, "summary")), numbers(binding, keys, 0));
}

/** @param {Binding} binding @returns {Part} */
function slider({ key, value, choose }) {
  const oninput = () => choose(input.valueAsNumber);
  const input = el("input", { type: "range", min: 0, max: 255, oninput });
  const shown = el("span", { class: "wb-counter", "aria-hidden": "true" });
  return {
    element: el("div", { class: "wb-field" }, field(key, input), shown),
    update() {
      showValue(input, value() ?? 128);
      if (shown.textContent !== input.value) shown.textContent = input.value;
    },
  };
}

/** @param {Binding} binding @returns {Part} */
function checkbox({ key, value, choose }) {
  const oninput = () => choose(input.checked);
  const input = el("input", { type: "checkbox", oninput });
  return {
    element: el("label", { class: "wb-field" }, input, text(key)),
    update() {
      input.checked = !!value();
    },
  };
}

/** @param {Binding} binding @param {(value: string) => string} name @returns {Part} */
function menu({ key, value, among, choose }, name) {
  const select = el("select", { oninput: () => choose(select.value) });
  const options = rebuilt(
    select,
    () => [among().join("\0")],
    () => among().map((each) => el("option", { value: each }, name(each))),
  );
  return {
    element: field(key, select),
    update() {
      options.update();
      showValue(select, value() ?? "");
    },
  };
}

/** A button for each symbol, pressed if it is a wall. @param {Binding} binding @returns {Part} */
function symbolButtons({ key, value, among, choose }) {
  /** @returns {string[]} */
  const walls = () => value() ?? [];
  /** @param {string} symbol */
  const toggle = (symbol) =>
    choose(among().filter((each) => walls().includes(each) !== (each === symbol)));
  /** @param {string} symbol */
  const label = (symbol) => (symbol.trim() ? symbol : words.say("reading.page.blank"));
  const buttons = rebuilt(
    group(key, "wb-buttons wb-symbols"),
    () => [among().join("\0")],
    () => among().map((each) => el("button", { onclick: () => toggle(each) }, label(each))),
  );
  return {
    element: el("div", { class: "wb-field" }, text(key), buttons.element),
    update() {
      buttons.update();
      for (const [index, each] of [...buttons.element.children].entries()) {
        set(each, { "aria-pressed": walls().includes(among()[index]) });
      }
    },
  };
}
