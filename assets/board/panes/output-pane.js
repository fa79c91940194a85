// The judge's output: a table, or a number on each line.

import { words } from "../core/words.js";
import { button, el, rebuilt, slot, when } from "../ui/dom.js";
import { copyOutput, downloadOutput } from "../ui/judge-files.js";
import { OutputTable } from "./output-table.js";
import { pane } from "./pane.js";

/** @param {Board} board @param {() => import("./output-table.js").OutputLook} look */
export function outputPane(board, look = () => ({})) {
  const { answer, editor } = board.state;
  const summary = () => (answer.fits(editor) ? answer.summary : null);
  const table = new OutputTable(board, look);
  const lines = rebuilt(
    el("div", { class: "wb-output-lines", tabindex: 0 }),
    () => [JSON.stringify([summary()?.lines, summary()?.moreLines]), board.state.theme],
    () => linesOf(summary(), board.state.theme.shades),
  );
  const isTable = () => editor.problem.output === "table";
  const caveat = rebuilt(
    el("p", { class: "wb-caveat", "data-testid": "caveat" }),
    () => [summary()?.caveat],
    () => [summary()?.caveat],
  );
  const excerpt = () => isTable() && !board.state.isSmall && table.visible;
  const legend = rebuilt(
    el("div", { class: "wb-legend" }),
    () => [editor.problem, JSON.stringify(excerpt())],
    () => {
      const shown = excerpt();
      if (!shown) return [words.say(`problem.${editor.problem.name}.output`)];
      const last = { bottom: shown.bottom - 1, right: shown.right - 1 };
      return [words.say("board.excerpt", { ...shown, ...last })];
    },
  );
  const buttons = [
    button("board.copy", "copy", () => copyOutput(board), {
      class: "wb-folds-early",
      "data-tip": "board.copy_all",
    }),
    button("board.download_output", "download", () => downloadOutput(board), {
      class: "wb-primary wb-folds-late",
      "data-tip": "board.download_output",
    }),
  ];
  const content = slot(el("div", { class: "wb-output-slot" }), () => (isTable() ? table : lines));
  const warning = when(() => summary()?.caveat, caveat);
  return pane(board, "output", "board.output", buttons, warning, content, legend);
}

/** @param {Protocol.Summary | null} summary @param {string[]} shades */
function linesOf(summary, shades) {
  const lines = (summary?.lines ?? []).map(({ text, shade }) =>
    el("span", { style: shade !== null && `--colour:${shades[shade]}` }, `${text}\n`),
  );
  const count = summary?.moreLines;
  return [
    el("pre", { "data-testid": "judge-output" }, ...lines),
    !!count && el("p", { class: "wb-aside" }, words.say("output.more_lines", { count })),
  ];
}
