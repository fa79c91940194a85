// The types that the board's modules share. `Protocol` is made from the engine's own: see `make lint`.

type Cell = [row: number, col: number];
type Bytes = Uint8Array<ArrayBuffer>;
type MarkName = "start" | "target";
type Address = Record<string, string>;

/** Its bottom and right are excluded. */
interface Region {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

interface Size {
  rows: number;
  cols: number;
}

/** A map as undo and the autosave hold it. Nothing in it is ever changed. */
interface Snapshot extends Size {
  bits: Bytes;
  /** Each on an open cell, or null. */
  marks: Protocol.Marks;
  problem: string;
  origin: Protocol.Origin;
  /** By hand, since it was opened. */
  edited: boolean;
  /** Opened by an address: not the user's own until it is edited. */
  visited: boolean;
  /** Of its entry in Recent maps, which its edits share. */
  id: string;
}

/** A piece of the page. `update` shows the state, at most once a frame, and sends nothing. */
interface Part {
  element: Element;
  update(): void;
}

/** What a picture shows. */
interface Look {
  /** A byte for each cell, in reading order. */
  shades: Uint8Array | null;
  /** A pixel for each shade, plus 256 at `walls` and 512 where `lit`: see colours.js. */
  table: Uint32Array;
  walls?: Uint8Array;
  /** A bit for each cell. */
  lit?: Uint8Array | null;
  /** A new array is drawn anew. After a change in place, change this or note it in a log. */
  version?: unknown;
  logs?: import("./core/change-log.js").ChangeLog[];
  /** Where cells share a pixel, the highest shade below this one wins. Otherwise they are mixed. */
  bestBelow?: number;
  /** A bit for each cell that must show however far the view is zoomed out. */
  spots?: Uint8Array | null;
  spotColour?: string;
  textAt?(cell: Cell): string | number | null | undefined;
  /** Draws over the cells, and under their text. */
  decorate?(pen: import("./panes/pen.js").Pen): void;
}

/** What a board is mounted with. Only the modules in hosts/ know what stands behind these. */
interface Host {
  /** An empty element, which becomes the board. */
  element: HTMLElement;
  transport: Transport;
  storage: BoardStorage;
  page: Page;
  /** For a tab with no map of its own, in place of the latest autosave or the tour. */
  firstMap?: Protocol.IncomingMap;
}

/** Carries packets to the engine and back. */
interface Transport {
  /** Rejects with a `CallError`, or with anything once `signal` aborts. */
  send(
    name: string,
    packet: Bytes | Blob,
    options: { signal?: AbortSignal; awaits: boolean },
  ): Promise<ArrayBuffer>;
  /** Whether the engine cannot be reached. The board sets `onchange` to hear when that changes. */
  isAway: boolean;
  onchange(): void;
  /** Where the files of `runner/` are. */
  base: URL;
}

type BoardStorage = Omit<import("./hosts/storage.js").BrowserStorage, "onforgotten">;

/** As much of the page round the board as its host lets it use. */
interface Page {
  /** Where keys, pastes and drops are heard: the document, or only the board's element. */
  events: GlobalEventHandlers;
  /** The reader's, until they choose one. */
  language: string;
  showLanguage(lang: string): void;
  /** The query's values, and the fragment's. */
  readAddress(): Address;
  /** Returns whether the address has changed. */
  writeAddress(address: Partial<Address>): boolean;
  /** What a share link starts with. */
  linkBase: string;
}

/** What every part of the page is given. */
interface Board {
  state: import("./core/state.js").State;
  actions: import("./core/actions.js").Actions;
  api: import("./sync/api.js").Api;
  queries: import("./sync/queries.js").Queries;
  storage: BoardStorage;
  page: Page;
  dialog: import("./ui/dialog.js").Dialog;
  /** Say that something has changed. Clicks and input events on the board do so by themselves. */
  changed(): void;
}

/** Solve, Learn, Check or Explore: all that stands under the toolbar. Only one is in the page. */
interface Mode extends Part {
  /** Controls for the toolbar's row. */
  bar?: Part;
  /** The tool that it opens with. */
  tool?: string;
  /** `address` is the page's, if that is what opened the mode; it may come again while it is open. */
  enter?(address: Address | null): void;
  leave?(): void;
  /** Its own keys of the address and of share links. */
  position?(): Address;
  /** A click or tap on a cell that did not paint. */
  pick?(cell: Cell | null): void;
  /** What a key does, if anything. It is not asked while the user types. */
  keyAction?(event: KeyboardEvent): (() => void) | null | undefined;
  /** Whether it takes a dropped file or a paste for itself, and not as a map. */
  receive?(file: Blob, name: string, isFromOpenButton?: boolean): boolean;
  /** Whether the pointed cell is explained. By default it is. */
  explains?(): boolean;
  /** Whether the board is `pending` on its account. Its queries count by themselves. */
  isBusy?(): boolean;
}
