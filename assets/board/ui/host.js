// All that the board knows of the Streamlit page around it.

import { copyByEvent } from "./downloads.js";

const EXPORT_BUTTON = '[class*="st-key-export-"] button';
const PASTE_PANELS = '.st-key-check-inputs, [data-testid="stSidebar"]';
const LONGEST_TYPED = 50_000; // characters
const CLOSE_DIALOG = '[data-testid="stDialog"] button[aria-label="Close"]';

export function isDark(element) {
  const probe = document.createElement("canvas").getContext("2d");
  probe.fillStyle = getComputedStyle(element).getPropertyValue("--st-background-color") || "#fff";
  return Number.parseInt(probe.fillStyle.slice(3, 5), 16) < 128;
}

export function openSidebar() {
  document.querySelector('[data-testid="stExpandSidebarButton"]')?.click();
}

/** Streamlit sends state from a timer of no delay, which Chrome holds for 20 ms after a click. */
export function sendAtOnce(send, request) {
  const timer = window.setTimeout;
  window.setTimeout = (action, delay) => (delay ? timer(action, delay) : queueMicrotask(action));
  try {
    send(request);
  } finally {
    window.setTimeout = timer;
  }
}

export function adaptHost(app, root) {
  holdExports(app);
  ignoreTapsBesideSidebar(root);
  document.addEventListener("paste", uploadLongPaste);
  watchConnection(app, root.closest("[data-test-connection-state]"));
  // Streamlit's copy buttons need this, and a classroom's plain HTTP lacks it.
  if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/** On a phone the sidebar lies over the board, and the tap that closes it must not paint. */
function ignoreTapsBesideSidebar(root) {
  const ignore = (event) => {
    const sidebar = document.querySelector('[data-testid="stSidebar"][data-collapsed="false"]');
    const covered = sidebar?.getBoundingClientRect().right > root.getBoundingClientRect().left;
    if (covered) event.stopPropagation();
  };
  root.addEventListener("pointerdown", ignore, { capture: true });
}

/** Streamlit's "Connection error" would cover a board that still works, so a notice replaces it. */
function watchConnection(app, page) {
  if (!page) return;
  let wasConnected = true;
  const observer = new MutationObserver(() => {
    const isConnected = page.dataset.testConnectionState === "CONNECTED";
    if (isConnected) app.notices.dismiss("offline");
    else if (wasConnected) app.notices.show("offline", "board.offline", { tone: "error" });
    if (!isConnected) document.querySelector(CLOSE_DIALOG)?.click();
    wasConnected = isConnected;
  });
  observer.observe(document.body, { childList: true });
  observer.observe(page, { attributeFilter: ["data-test-connection-state"] });
}

/** A text box takes many seconds to lay out megabytes, so they go to the uploader beside it. */
function uploadLongPaste(event) {
  const panel = event.target.closest?.("textarea")?.closest(PASTE_PANELS);
  const uploader = panel?.querySelector("input[type=file]");
  const text = uploader ? event.clipboardData.getData("text/plain") : "";
  if (text.length <= LONGEST_TYPED) return;
  event.preventDefault();
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "pasted.txt", { type: "text/plain" }));
  uploader.files = transfer.files;
  uploader.dispatchEvent(new Event("change", { bubbles: true }));
}

async function writeText(text) {
  if (!copyByEvent(text)) throw new Error("The browser refused to copy.");
}

/** An export is built from Python's copy of the map, so its click waits until that is current. */
function holdExports(app) {
  let released = false;
  const hold = async (event) => {
    const button = event.target.closest?.(EXPORT_BUTTON);
    if (!button || released || (app.isAnswered && !app.exchange.stale)) return;
    event.preventDefault();
    event.stopPropagation();
    const key = [...button.closest('[class*="st-key-export-"]').classList].find((name) =>
      name.startsWith("st-key-"),
    );
    await app.exchange.panelsCaughtUp();
    released = true;
    document.querySelector(`.${CSS.escape(key)} button`)?.click();
    released = false;
  };
  document.addEventListener("click", hold, { capture: true });
}
