// All that the board knows of the Streamlit page around it.

import { HttpTransport } from "./http.js";
import { keepToken } from "./token.js";
import { startOnWholePage } from "./whole-page.js";

const CLOSE_DIALOG = '[data-testid="stDialog"] button[aria-label="Close"]';

/** @param {URL} base @returns {Promise<(parent: HTMLElement) => void>} what mounts the board */
export async function hostBoard(base) {
  const element = document.createElement("div");
  const board = await startOnWholePage(element, new HttpTransport(base, keepToken()));
  closeConnectionDialog();
  ignoreStreamlitKeys();
  return (parent) => {
    if (element.parentNode !== parent) parent.append(element);
    board.setDark(isDark(parent));
  };
}

/** @param {HTMLElement} element */
export function isDark(element) {
  const probe = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  probe.fillStyle = getComputedStyle(element).getPropertyValue("--st-background-color") || "#fff";
  return Number.parseInt(probe.fillStyle.slice(3, 5), 16) < 128;
}

/** "Connection error" would cover a board that still works, and that has its own notice. */
function closeConnectionDialog() {
  const close = () => {
    const page = document.querySelector("[data-test-connection-state]");
    if (page?.getAttribute("data-test-connection-state") === "CONNECTED") return;
    /** @type {HTMLElement | null} */ (document.querySelector(CLOSE_DIALOG))?.click();
  };
  new MutationObserver(close).observe(document.body, { childList: true });
}

/** R reruns the script, and C offers to clear its cache. Streamlit listens on the document. */
function ignoreStreamlitKeys() {
  document.documentElement.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (!isCommand && ["r", "c"].includes(event.key?.toLowerCase())) event.stopPropagation();
  });
}
