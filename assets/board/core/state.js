// All that the page shows. Actions and replies change it; views only read it.

import { Answer } from "./answer.js";
import { randomId } from "./bits.js";
import { Editor } from "./editor.js";
import { tellOfMarks } from "./mark-notices.js";
import { Notices } from "./notices.js";
import { Tools } from "./tools.js";
import { View } from "./view.js";

export const MODES = ["solve", "learn", "check", "explore"];
const SMALL_UP_TO = 128 * 128; // cells

export class State {
  mode = MODES[0];
  /** @type {string | null} the chosen one, which a problem without it ignores */
  chosenHeat = null;
  dark = false;
  projecting = false;
  embedded = false;
  /** @type {string | null} the name of a pane */
  maximised = null;
  /** @type {Cell | null} */
  hovered = null;
  /** @type {Cell | null} */
  pinned = null;
  /** The address is still being worked out. */
  isOpening = true;
  /** How many clicks are waiting for the engine. */
  awaited = 0;
  /** @type {Map<string, Protocol.WindowRequest>} the numbers that each pane has in view */
  inView = new Map();
  /** For the engine's cache. New with each load, so that a duplicated tab does not share it. */
  tab = randomId();
  view = new View();
  answer = new Answer();

  /** @param {Protocol.Setup} setup @param {() => void} changed */
  constructor(setup, changed) {
    this.setup = setup;
    this.notices = new Notices(changed);
    this.editor = new Editor(setup.problems);
    this.tools = new Tools(this.editor);
    this.editor.on("changed", () => {
      this.view.setMap(this.editor);
      this.notices.dismiss("caveat");
      changed();
    });
    this.editor.on("replaced", () => {
      this.pinned = this.answer.explanation = null;
      if (!this.isOpening) this.notices.dismiss("link", "address");
    });
    tellOfMarks(this);
  }

  get heat() {
    const { heats } = this.editor.problem;
    return heats.find(({ name }) => name === this.chosenHeat) ?? heats[0];
  }

  get tabRequest() {
    return { tab: this.tab, rows: this.editor.rows, cols: this.editor.cols };
  }

  get theme() {
    return this.setup.palette[this.dark ? "dark" : "light"];
  }

  /** A small map's numbers all come with every answer. */
  get isSmall() {
    return this.editor.walls.length <= SMALL_UP_TO;
  }

  get isAnswered() {
    return this.answer.revision === this.editor.revision;
  }

  /** The highlighted cell that the panes share. */
  get focus() {
    return [this.hovered, this.pinned].find((cell) => cell && this.editor.has(cell)) ?? null;
  }
}
