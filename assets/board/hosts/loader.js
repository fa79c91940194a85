// The component's entry. Streamlit sends it inline, so it only fetches the board from our routes.

const RETRY_AFTER = 3000; // milliseconds
// As Streamlit finds its own files: by the address that was loaded, which a change of page leaves.
const BASE = new URL("wallbreak/", performance.getEntriesByType("navigation")[0].name);

// These outlast the component, which Streamlit mounts anew whenever it moves.
/** @type {ReturnType<typeof startOnPage> | undefined} */
let wholePage;
/** @type {Record<string, import("./box.js").Box>} */
const boxes = {};

/** @param {import("./box.js").Component} component */
export default function (component) {
  if (component.data.box) {
    showInBox(component);
  } else {
    wholePage ??= startOnPage(component);
    wholePage.then((mount) => mount?.(component.parentElement));
  }
}

/** Null if the routes are missing, which the component then says. @param {import("./box.js").Component} component */
async function findFiles({ parentElement, data }) {
  const response = await fetch(new URL("board/version", BASE));
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  const version = await response.text();
  if (/^[0-9a-f]+$/.test(version)) return new URL(`board/${version}/`, BASE);
  const textContent = data.noRoutes[navigator.language.slice(0, 2)] ?? data.noRoutes.en;
  parentElement.replaceChildren(create("p", { role: "alert", textContent }));
  return null;
}

/** @param {import("./box.js").Component} component */
async function startOnPage(component) {
  try {
    const files = await findFiles(component);
    if (!files) return null;
    const [rel, href] = ["stylesheet", new URL("board.css", files).href];
    const styled = new Promise((onload, onerror) =>
      document.head.append(create("link", { rel, href, onload, onerror })),
    );
    /** @type {[typeof import("./streamlit.js"), unknown]} */
    const [host] = await Promise.all([import(new URL("hosts/streamlit.js", files).href), styled]);
    return await host.hostBoard(BASE);
  } catch (error) {
    // A browser never asks again for a module that once failed to come.
    if (!(error instanceof SyntaxError)) setTimeout(() => location.reload(), RETRY_AFTER);
    throw error;
  }
}

/**
 * A frame gives the board its own keys, styles, dialogs and width to lay itself out by.
 * @param {import("./box.js").Component} component
 */
function showInBox(component) {
  const { name, height } = component.data.box;
  const box = Object.assign(boxes[name] ?? {}, { base: BASE.href, component });
  boxes[name] = box;
  let frame = component.parentElement.querySelector("iframe");
  if (frame) box.update?.();
  else {
    box.update = undefined;
    frame = component.parentElement.appendChild(create("iframe", { title: "Wallbreak", box }));
    loadFrame(frame, component);
  }
  frame.style.cssText = `display: block; width: 100%; height: ${height}px; border: 0;
    border-radius: 8px; outline: 1px solid var(--st-border-color); outline-offset: -1px`;
}

/** @param {HTMLIFrameElement} frame @param {import("./box.js").Component} component */
async function loadFrame(frame, component) {
  const files = await findFiles(component).catch(() => {
    setTimeout(() => frame.isConnected && loadFrame(frame, component), RETRY_AFTER);
  });
  if (!files) return;
  // The page's own sheets declare its fonts.
  const sheets = [...document.styleSheets].flatMap(({ href }) => href ?? []);
  const links = [...sheets, `${files}board.css`].map(
    (href) => create("link", { rel: "stylesheet", href }).outerHTML,
  );
  frame.srcdoc = `<!doctype html>${links.join("")}
    <body class="wb-box"><script type="module" src="${files}hosts/box.js"></script>`;
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
