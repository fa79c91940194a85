// A board in someone's own Streamlit script. This runs in the frame that loader.js makes.

import { startBoard } from "../board.js";
import { fromBase64, toBase64 } from "../core/bits.js";
import { NO_MARKS } from "../core/marks.js";
import { HttpTransport } from "./http.js";
import { BrowserStorage } from "./storage.js";
import { isDark } from "./streamlit.js";

/** @typedef {Size & { id: string, walls: string }} Painted `id` is that of the map it began as */
/** @typedef {Painted & { digest: string, startsSession: boolean }} Given */
/**
 * @typedef {object} Component as Streamlit passes it. solver/hosts/server/component.py sends its data.
 * @property {HTMLElement} parentElement
 * @property {{ box: { name: string, given: Given, problem: string, height: number },
 *   noRoutes: Record<string, string> }} data
 * @property {(name: string, value: Painted) => void} setStateValue reruns the script
 */
/**
 * @typedef {object} Box What the page keeps of a board, since a frame that moves starts again.
 * @property {string} base
 * @property {Component} component
 * @property {() => void} [update]
 * @property {{ id: string, digest: string, problem: string }} [applied] the script's last arguments
 * @property {string} [known] the walls that the script has
 * @property {import("../core/editor.js").Editor} [editor]
 * @property {string} [mode]
 */

const CONNECTION = "data-test-connection-state";

const { box } = /** @type {Element & { box: Box }} */ (frameElement);
const storage = new BrowserStorage(box.component.data.box.name);
const before = structuredClone({ map: box.editor?.snapshot, history: box.editor?.history });
const first = incoming(box.component.data.box.given);
const board = await startBoard({
  element: document.body.appendChild(document.createElement("div")),
  transport: new HttpTransport(new URL(box.base)),
  storage,
  firstMap: { ...first, map: before.map ?? first.map },
  page: {
    events: document,
    language: navigator.language,
    showLanguage: (lang) => document.documentElement.setAttribute("lang", lang),
    readAddress: () => ({ embed: "true", ...(box.mode && { mode: box.mode }) }),
    writeAddress({ mode }) {
      box.mode = mode;
      return false;
    },
    linkBase: box.base, // unused: the embedded view has no Share link
  },
});
const { editor, tools, view } = board.state;
Object.assign(editor.history, before.history);
Object.assign(box, { editor, update, applied: box.applied ?? storage.session.get("applied") });
storage.onforgotten = () => {
  box.editor = box.applied = undefined;
  location.reload();
};
// Streamlit sends no change that is made while its connection is down, so a report waits for it.
const app = box.component.parentElement.closest(`[${CONNECTION}]`);
if (app) new MutationObserver(report).observe(app, { attributeFilter: [CONNECTION] });
editor.on("finished", report);
document.addEventListener("visibilitychange", board.save);
addEventListener("pagehide", board.leave);
update();

/** Show the page's theme, and whichever of the script's arguments have changed. */
function update() {
  const { parentElement, data } = box.component;
  const { colorScheme, fontFamily } = getComputedStyle(parentElement);
  Object.assign(document.documentElement.style, { colorScheme, fontFamily });
  board.setDark(isDark(parentElement));

  const [{ given, problem }, last] = [data.box, box.applied];
  const isNew = given.id !== last?.id;
  if (isNew) tools.release();
  box.applied = { id: given.id, digest: given.digest, problem };
  storage.session.set("applied", box.applied);
  if (isNew) box.known = describe(given);
  const isResumed = given.startsSession && given.digest === last?.digest;
  if (isNew && !isResumed && describe(painted()) !== box.known) {
    editor.take(incoming(given), { visited: true });
    view.fit();
  }
  if (problem !== last?.problem) editor.setProblem(problem);
  if (!tools.active) report();
}

function report() {
  if (app && app.getAttribute(CONNECTION) !== "CONNECTED") return;
  const now = painted();
  if (describe(now) === box.known) return;
  box.known = describe(now);
  box.component.setStateValue("painted", now);
}

/** @returns {Painted} */
function painted() {
  const { rows, cols, bits } = editor;
  return { id: box.applied?.id ?? "", rows, cols, walls: toBase64(bits) };
}

/** @param {Painted} map */
function describe({ rows, cols, walls }) {
  return `${rows}x${cols}.${walls}`;
}

/** @param {Given} given @returns {Protocol.IncomingMap} */
function incoming({ rows, cols, walls }) {
  const map = { rows, cols, bits: fromBase64(walls), marks: NO_MARKS };
  return { map, origin: { name: "map", address: {} }, problem: null };
}
