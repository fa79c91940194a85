// The list of problems, easiest first.

import { words } from "../core/words.js";
import { el, rebuilt, showValue } from "./dom.js";
import { attempt } from "./files.js";

/** @param {Board} board @returns {Part} */
export function problemPicker(board) {
  const { editor, setup } = board.state;
  /** @type {string | null} the choice whose example is on its way */
  let wanted = null;

  /** An example that nobody has touched gives way to one that suits the problem. @param {string} name */
  function choose(name) {
    const suiting = setup.examples.find(({ problem }) => problem === name);
    const shown = untouchedExample(board.state);
    wanted = suiting && shown && shown.problem !== name ? name : null;
    if (!suiting || !wanted) return editor.setProblem(name);
    const { revision } = editor;
    return attempt(board, async () => {
      const request = { address: { example: suiting.name } };
      const example = await board.api.call("open_map", request, { awaits: true }).catch(() => null);
      if (wanted !== name) return;
      wanted = null;
      if (!example || revision !== editor.revision) return editor.setProblem(name);
      // Like a link's map, it does not take the place of the user's own in the autosave.
      editor.take(example, { visited: true });
      board.state.view.fit();
    });
  }

  /** @param {Protocol.ProblemData} problem */
  const option = ({ name, number }) =>
    el(
      "option",
      { value: name },
      el("b", {}, `${number} ${words.say(`problem.${name}`)} `),
      el("span", { lang: "ko" }, `${words.say(`problem.${name}.title`)} `),
      el("small", {}, words.say(`problem.${name}.statement`)),
    );
  const select = el("select", {
    class: "wb-problems",
    "data-testid": "problem",
    "data-label": "board.problem",
    onchange: ({ target }) => choose(target.value),
  });
  const options = rebuilt(
    select,
    () => [],
    () => [
      el("button", {}, select.ownerDocument.createElement("selectedcontent")),
      ...editor.problems.toSorted((a, b) => a.difficulty - b.difficulty).map(option),
    ],
  );
  return {
    element: select,
    update() {
      options.update();
      showValue(select, wanted ?? editor.problem.name);
    },
  };
}

/** @param {import("../core/state.js").State} state */
function untouchedExample({ editor, setup }) {
  const { origin, edited, visited } = editor.snapshot;
  // The first example is the one map that a bare address opens.
  const isFirst = visited && !Object.keys(origin.address).length;
  const name = isFirst ? origin.name : origin.address.example;
  return edited ? undefined : setup.examples.find((example) => example.name === name);
}
