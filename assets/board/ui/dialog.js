// The board's one dialog.

import { el, iconButton, text } from "./dom.js";

export class Dialog {
  #wasPressedOutside = false;
  /** @type {HTMLDialogElement} */
  element = el("dialog", {
    class: "wb-dialog",
    // A drag that only ends outside, as when selecting text, is no click on the backdrop.
    onpointerdown: (event) => {
      this.#wasPressedOutside = event.target === this.element;
    },
    onclick: (event) => this.#wasPressedOutside && event.target === this.element && this.close(),
    onclose: () => !this.element.open && this.element.replaceChildren(),
  });

  /** @param {string} titleKey @param {import("./dom.js").Child[]} children */
  show(titleKey, ...children) {
    const title = text(titleKey, "h2");
    this.element.ariaLabel = title.textContent;
    const close = iconButton("board.close", "close", () => this.close());
    this.element.replaceChildren(
      el("div", {}, el("div", { class: "wb-dialog-head wb-quiet" }, title, close), ...children),
    );
    if (!this.element.open) this.element.showModal();
  }

  close() {
    this.element.close();
  }
}
