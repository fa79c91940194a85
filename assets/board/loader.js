// The component's entry. Streamlit sends it again with every frame, so it only starts the rest.

/** Inline modules cannot import by path, so each becomes a blob URL that its importers name. */
function link(modules, path, urls = new Map()) {
  if (!urls.has(path)) {
    const source = modules[path].replace(/ from "(\.[^"]+)"/g, (_, relative) => {
      const imported = new URL(relative, `file:///${path}`).pathname.slice(1);
      return ` from "${link(modules, imported, urls)}"`;
    });
    const named = `${source}\n//# sourceURL=wallbreak/${path}`;
    urls.set(path, URL.createObjectURL(new Blob([named], { type: "text/javascript" })));
  }
  return urls.get(path);
}

async function start(bytes) {
  const { modules, styles, settings } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(4)),
  ).bundle;
  const sheet = document.createElement("style");
  sheet.textContent = styles.join("\n");
  document.head.append(sheet);
  const { createBoard } = await import(link(modules, "board.js"));
  return createBoard(settings);
}

// The board lives on the window, so a remount by Streamlit loses nothing.
export default function ({ data, parentElement, setStateValue }) {
  window.wallbreakBoard ??= start(data);
  window.wallbreakBoard.then((board) =>
    board.connect(parentElement, (request) => setStateValue("request", request), data),
  );
}
