// The recipe that the controls stand for, the maps made from it, and the density's own play.

import { CallError } from "../../sync/api.js";

export const DENSITY_STEP = 0.005;
const [PLAY_FROM, PLAY_TO] = [0.25, 0.6];
const PLAY_EVERY = 90; // milliseconds, or as soon after as the last map is shown
const NOISE = "random"; // the kind that the sweep is about

/** @typedef {{ kind: string, rows: number, cols: number, density: number, seed: number }} Recipe */

export class Generator {
  /** @type {Recipe} a new object after each change */
  recipe;
  isBusy = false;
  /** @type {{ recipe: Recipe, trial: object } | null} */
  #wanted = null;
  /** @type {{ recipe: Recipe, trial: object } | null} */
  #last = null;
  /** @type {Uint8Array | null} the board's walls, when the user last asked or a map last came */
  #known = null;
  #isTaking = false;
  /** @type {{ timer: ReturnType<typeof setInterval> | null, recipe: Recipe } | null} */
  #play = null;

  /**
   * @param {Pick<Board, "state" | "actions" | "api" | "changed">} board
   * @param {Protocol.ExploreSetup} setup @param {() => boolean} isShown whether the map's answer is
   */
  constructor(board, setup, isShown) {
    this.board = board;
    this.setup = setup;
    this.isShown = isShown;
    const density = this.kindNamed(NOISE).density ?? 0;
    this.recipe = { kind: NOISE, rows: 100, cols: 100, density, seed: 0 };
    const { editor } = board.state;
    let { origin } = editor;
    this.#follow();
    editor.on("changed", () => {
      if (editor.origin === origin) return;
      origin = editor.origin;
      if (this.#isTaking) return;
      // The user painted, undid or opened another map, and their last word wins.
      this.#wanted = this.#known = null;
      this.pause();
      this.#follow();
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

  /** Whether the map on the board is the recipe's, or is about to be. */
  get isOnBoard() {
    const { address } = this.board.state.editor.origin;
    return this.isBusy || ("kind" in address && isSame(this.recipe, this.#read(address)));
  }

  /**
   * Change the recipe, and make its map. Maps with the same `trial` are one undo step.
   * @param {Partial<Recipe>} change @param {object} [trial]
   */
  make(change, trial) {
    const recipe = { ...this.recipe, ...change };
    const repeated = this.#last && isSame(this.#last.recipe, recipe) ? this.#last.trial : null;
    this.recipe = recipe;
    this.#last = this.#wanted = { recipe, trial: trial ?? repeated ?? {} };
    this.#known = this.board.state.editor.bits;
    if (!this.isBusy) this.#fetchWanted();
  }

  /** It goes on from a pause. Otherwise it starts where the largest group is still whole. */
  togglePlay() {
    if (this.isPlaying) return this.pause();
    const { kind, density } = this.recipe;
    const goesOn = this.#play?.recipe === this.recipe && density < PLAY_TO;
    const trial = (goesOn && this.#last?.trial) || {};
    const hasDensity = this.kind.density !== null;
    const first = goesOn ? density : Math.min(hasDensity ? density : 1, PLAY_FROM);
    this.make({ kind: hasDensity ? kind : NOISE, density: first }, trial);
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
    if (density > PLAY_TO || this.kind.density === null) this.pause();
    else this.make({ density }, trial);
    this.board.changed();
  }

  /** One map at a time. Of those that are asked for meanwhile, only the last is made. */
  async #fetchWanted() {
    const { state, actions, api, changed } = this.board;
    this.isBusy = true;
    try {
      while (this.#wanted) {
        const { recipe, trial } = this.#wanted;
        this.#wanted = null;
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
      if (!(error instanceof CallError)) throw error;
      state.notices.showText("generator", error.message, { tone: "error" });
    } finally {
      this.isBusy = this.#isTaking = false;
      changed();
    }
  }

  /** A generated map may also come from the address, an undo or Recent maps. */
  #follow() {
    const { address } = this.board.state.editor.origin;
    if ("kind" in address) this.recipe = this.#read(address);
  }

  /** What its kind has no use for stays as it is. @param {Address} address @returns {Recipe} */
  #read(address) {
    /** @param {Exclude<keyof Recipe, "kind">} name */
    const number = (name) => (name in address ? Number(address[name]) : this.recipe[name]);
    const [rows, cols] = [number("rows"), number("cols")];
    return { kind: address.kind, rows, cols, density: number("density"), seed: number("seed") };
  }
}

/** @param {Recipe} one @param {Recipe} other */
const isSame = (one, other) =>
  Object.entries(one).every(([name, value]) => other[/** @type {keyof Recipe} */ (name)] === value);
