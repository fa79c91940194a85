// The recipe that the controls stand for, the maps made from it, and the animation of a rising density.

import { countSet } from "../../core/bits.js";
import { lastOf } from "../../panes/colours.js";
import { CallError } from "../../sync/api.js";

export const DENSITY_STEP = 0.005;
const [PLAY_FROM, PLAY_TO] = [0.25, 0.6];
const PLAY_EVERY = 90; // milliseconds, or as soon after as the last map is shown
const NOISE = "random"; // used when a density is set on a kind that has none
const countWalls = lastOf(countSet);

/** @typedef {{ kind: string, rows: number, cols: number, density: number, seed: number }} Recipe */

export class Generator {
  /** @type {Recipe} the last that was asked for or on the board */
  #recipe;
  isBusy = false;
  /** @type {{ recipe: Recipe, trial: object } | null} */
  #pending = null;
  /** @type {{ recipe: Recipe, trial: object } | null} */
  #last = null;
  /** @type {Uint8Array | null} the board's walls, when the user last asked or a map last came */
  #known = null;
  #isTaking = false;
  /** @type {{ timer: ReturnType<typeof setInterval> | null, recipe: Recipe } | null} */
  #play = null;

  /**
   * @param {Pick<Board, "state" | "actions" | "api" | "changed">} board
   * @param {Protocol.ExploreSetup} setup @param {() => boolean} isShown whether its answer is on screen
   */
  constructor(board, setup, isShown) {
    this.board = board;
    this.setup = setup;
    this.isShown = isShown;
    const density = this.kindNamed(NOISE).density ?? 0;
    this.#recipe = { kind: NOISE, rows: 1, cols: 1, density, seed: 0 };
    const { editor } = board.state;
    let { origin } = editor;
    this.#readOrigin();
    editor.on("changed", () => {
      if (editor.origin === origin) return;
      origin = editor.origin;
      if (this.#isTaking) return;
      // The user painted, undid or opened another map, which cancels what was asked for.
      this.#pending = this.#known = null;
      this.pause();
      this.#readOrigin();
    });
  }

  /** @param {string} name */
  kindNamed(name) {
    return this.setup.kinds.find((kind) => kind.name === name) ?? this.setup.kinds[0];
  }

  get kind() {
    return this.kindNamed(this.recipe.kind);
  }

  get isPlaying() {
    return !!this.#play?.timer;
  }

  /** Whether the map on the board was drawn, edited or opened, and no other is on its way. */
  get isOwnMap() {
    return !this.isBusy && !("kind" in this.board.state.editor.origin.address);
  }

  /** It describes the map on the board, or the one on its way. @returns {Recipe} */
  get recipe() {
    if (!this.isOwnMap) return this.#recipe;
    const { rows, cols, bits } = this.board.state.editor;
    const density = Number((countWalls(bits) / (rows * cols || 1)).toFixed(3));
    return { ...this.#recipe, rows, cols, density };
  }

  /**
   * Change the recipe, and make its map. Maps with the same `trial` are one undo step.
   * @param {Partial<Recipe>} change @param {object} [trial] a new one stops the animation
   */
  make(change, trial) {
    if (trial !== this.#last?.trial) this.pause();
    // A map that is all open or all walls keeps the last recipe's density.
    const { density } = this.isOwnMap && this.recipe.density % 1 === 0 ? this.#recipe : this.recipe;
    const recipe = { ...this.recipe, density, ...change };
    if ("density" in change && this.kindNamed(recipe.kind).density === null) recipe.kind = NOISE;
    const repeated = this.#last && isSame(this.#last.recipe, recipe) ? this.#last.trial : null;
    this.#recipe = recipe;
    this.#last = this.#pending = { recipe, trial: trial ?? repeated ?? {} };
    this.#known = this.board.state.editor.bits;
    if (!this.isBusy) this.#fetchPending();
    this.board.changed();
  }

  /** Resume after a pause, or else start where the largest group is still whole. */
  togglePlay() {
    if (this.isPlaying) return this.pause();
    const { density } = this.recipe;
    const resumes = this.#play?.recipe === this.recipe && density < PLAY_TO;
    const trial = (resumes && this.#last?.trial) || {};
    this.make({ density: resumes ? density : PLAY_FROM }, trial);
    this.#play = { timer: setInterval(() => this.#step(trial), PLAY_EVERY), recipe: this.recipe };
  }

  pause() {
    if (!this.#play?.timer) return;
    clearInterval(this.#play.timer);
    this.#play = { timer: null, recipe: this.recipe };
  }

  /** @param {object} trial */
  #step(trial) {
    if (this.isBusy || !this.isShown()) return;
    const next = Math.round(this.recipe.density / DENSITY_STEP) + 1;
    const density = Number((next * DENSITY_STEP).toFixed(3));
    if (density > PLAY_TO) this.pause();
    else this.make({ density }, trial);
    this.board.changed();
  }

  /** One map at a time. Of those that are asked for meanwhile, only the last is made. */
  async #fetchPending() {
    const { state, actions, api, changed } = this.board;
    this.isBusy = true;
    try {
      while (this.#pending) {
        const { recipe, trial } = this.#pending;
        this.#pending = null;
        const fields = Object.entries(recipe).map(([name, value]) => [name, String(value)]);
        const address = { ...Object.fromEntries(fields), problem: state.editor.problem.name };
        const incoming = await api.retry("open_map", { address });
        if (state.editor.bits !== this.#known) continue;
        this.#isTaking = true;
        actions.takeMap(incoming, trial);
        this.#isTaking = false;
        this.#known = state.editor.bits;
      }
    } catch (error) {
      this.pause();
      this.#readOrigin();
      if (!(error instanceof CallError)) throw error;
      state.notices.showText("generator", error.message, { tone: "error" });
    } finally {
      this.isBusy = this.#isTaking = false;
      changed();
    }
  }

  /** A generated map may also come from the address, an undo or Recent maps. */
  #readOrigin() {
    const { address } = this.board.state.editor.origin;
    if (!("kind" in address)) return;
    // What its kind has no use for stays as it is.
    const { density = this.#recipe.density, seed = this.#recipe.seed, kind, rows, cols } = address;
    this.#recipe = { kind, rows: +rows, cols: +cols, density: +density, seed: +seed };
  }
}

/** @param {Recipe} one @param {Recipe} other */
const isSame = (one, other) =>
  Object.entries(one).every(([name, value]) => other[/** @type {keyof Recipe} */ (name)] === value);
