// A board that has the page to itself: its address, its keys and its language.

import { startBoard } from "../board.js";
import { BrowserStorage } from "./storage.js";

const KEPT_KEYS = ["embed", "embed_options"]; // of the address, which the board does not write

/** @param {HTMLElement} element @param {Transport} transport */
export async function startOnWholePage(element, transport) {
  const storage = new BrowserStorage();
  storage.onforgotten = () => {
    history.replaceState(null, "", location.pathname + tailOf({}));
    location.reload();
  };
  const board = await startBoard({ element, transport, storage, page });
  if (navigator.userAgent.includes("KAKAOTALK")) board.notices.show("in_app", "link.in_app");
  addEventListener("hashchange", () => {
    if (["map", "verdict"].some((key) => key in page.readAddress())) board.openAddress();
  });
  document.addEventListener("visibilitychange", board.save);
  addEventListener("pagehide", board.leave);
  return board;
}

/** @type {Page} */
const page = {
  events: document,
  language: navigator.language,
  showLanguage(lang) {
    document.documentElement.lang = lang;
  },
  readAddress() {
    const parts = [location.search, location.hash.slice(1)];
    return Object.fromEntries(parts.flatMap((part) => [...new URLSearchParams(part)]));
  },
  writeAddress(address) {
    const tail = tailOf(address);
    if (tail === location.search + location.hash) return false;
    history.replaceState(history.state, "", location.pathname + tail);
    return true;
  },
  linkBase: location.origin + location.pathname,
};

/** The query and the fragment. @param {Partial<Address>} address */
function tailOf({ map, ...values }) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) if (value) query.append(key, value);
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (KEPT_KEYS.includes(key)) query.append(key, value);
  }
  const search = query.toString().replaceAll("%2C", ",");
  return (search && `?${search}`) + (map ? `#map=${map}` : "");
}
