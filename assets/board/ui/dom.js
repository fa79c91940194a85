// Building elements. Text is only ever set as text.

import { ICONS } from "./icons.js";

const SVG = "http://www.w3.org/2000/svg";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...children.filter(isPresent));
  return element;
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

export const icon = (name) =>
  svg(
    "svg",
    { class: "wb-icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

/** Fixed words, which `translate` fills in. */
export const said = (key, tag = "span", attributes = {}) =>
  el(tag, { ...attributes, "data-say": key });

export const button = (key, iconName, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, iconName && icon(iconName), said(key));

export const iconButton = (key, iconName, onclick, attributes = {}) =>
  el(
    "button",
    { type: "button", class: "wb-square", "data-label": key, onclick, ...attributes },
    icon(iconName),
  );

export const group = (key, className, ...children) =>
  el("div", { class: className, role: "group", "data-label": key }, ...children);

/** `data-say` is an element's text; `data-label` its name; `data-tip` its tooltip. */
export function translate(root, words) {
  for (const element of root.querySelectorAll("[data-say], [data-label], [data-tip]")) {
    const { say, label, tip } = element.dataset;
    if (say) element.textContent = words.say(say);
    if (label) element.setAttribute("aria-label", words.say(label));
    if (tip || (label && element.tagName === "BUTTON")) element.title = words.say(tip ?? label);
  }
}

/** A part whose children are built again whenever one of `inputs()` changes. */
export function follower(element, inputs, children) {
  let last = null;
  return {
    element,
    update() {
      const now = inputs();
      if (last && now.every((input, i) => input === last[i])) return;
      last = now;
      element.replaceChildren(...children().filter(isPresent));
    },
  };
}

/** Set attributes that differ. Writing one that does not would still cost a layout. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (isFlag) element.toggleAttribute(name, value);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

/** A row of buttons of which one is pressed. `buttons` is by the value that each stands for. */
export function choice(key, className, buttons, current) {
  return {
    element: group(key, className, ...Object.values(buttons)),
    update() {
      for (const [value, each] of Object.entries(buttons)) {
        set(each, { "aria-pressed": value === String(current()) });
      }
    },
  };
}

export const byName = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));

/** One part made of others. A child is a part, or an element that never changes. */
export function assemble(element, ...children) {
  const parts = children.filter((child) => !(child instanceof Node));
  element.append(...children.map((child) => (child instanceof Node ? child : child.element)));
  return {
    element,
    update() {
      for (const part of parts) part.update();
    },
  };
}

/** A part that is only shown, and only kept up, while `condition()` holds. */
export function when(condition, part) {
  const element = part instanceof Node ? part : part.element;
  return {
    element,
    update() {
      set(element, { hidden: !condition() });
      if (condition()) part.update?.();
    },
  };
}

/** An element whose attributes follow `attributes()`. */
export const tracking = (element, attributes) => ({
  element,
  update: () => set(element, attributes()),
});
