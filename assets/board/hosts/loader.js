// The component's entry. Streamlit sends it inline, so it only fetches the board from our routes.

const RETRY_AFTER = 3000; // milliseconds

async function start() {
  const base = new URL("wallbreak/", location.origin + location.pathname.replace(/\/?$/, "/"));
  try {
    const version = await (await fetch(new URL("board/version", base))).text();
    const files = new URL(`board/${version}/`, base);
    const [rel, href] = ["stylesheet", new URL("board.css", files).href];
    const styled = new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("link"), { rel, href, onload, onerror }),
      ),
    );
    /** @type {[typeof import("./streamlit.js"), unknown]} */
    const [host] = await Promise.all([import(new URL("hosts/streamlit.js", files).href), styled]);
    return await host.hostBoard(base);
  } catch (error) {
    // A browser never asks again for a module that once failed to come.
    if (!(error instanceof SyntaxError)) setTimeout(() => location.reload(), RETRY_AFTER);
    throw error;
  }
}

/** @param {{ parentElement: HTMLElement }} component */
export default function ({ parentElement }) {
  // The board lives on the window, so it loses nothing when Streamlit mounts the component anew.
  const holder = /** @type {{ wallbreakBoard?: ReturnType<typeof start> }} */ (window);
  holder.wallbreakBoard ??= start();
  holder.wallbreakBoard.then((mount) => mount(parentElement));
}
