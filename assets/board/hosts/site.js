// The static site's page. solver/hosts/site/build.py writes its content.

import { WorkerTransport } from "./site-transport.js";
import { startOnWholePage } from "./whole-page.js";

/** @param {import("./site-transport.js").Content} content */
export async function startSite(content) {
  const element = document.body.appendChild(document.createElement("div"));
  const transport = new WorkerTransport(content);
  const board = await startOnWholePage(element, transport);
  transport.start(board.notices);

  // As in Streamlit, a page that embeds the board may choose its theme.
  const options = new URLSearchParams(location.search).getAll("embed_options");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const showTheme = () =>
    board.setDark(
      options.includes("dark_theme") || (system.matches && !options.includes("light_theme")),
    );
  system.addEventListener("change", showTheme);
  showTheme();
}
