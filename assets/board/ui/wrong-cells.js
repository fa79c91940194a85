// Check mode's controls: the input to copy, and a walk through the wrong cells.

import { forEachSet } from "../core/bits.js";
import { cellAt } from "../core/regions.js";
import { lastOf } from "../panes/looks.js";
import { assemble, button, el, follower, said, when } from "./dom.js";
import { copyInput } from "./downloads.js";

export function wrongCellsBar(app) {
  const { answer, editor, words } = app;
  const listed = lastOf((bits) => {
    const indices = [];
    if (bits) forEachSet(bits, (index) => indices.push(index));
    return indices;
  });
  const wrong = () => listed(app.isAnswered ? answer.wrong : null);
  const here = () => (app.pinned ? app.pinned[0] * editor.cols + app.pinned[1] : -1);
  const go = (index) => app.goTo(cellAt(index, editor.cols));
  const next = () => go(wrong().find((index) => index > here()) ?? wrong()[0]);
  const previous = () => go(wrong().findLast((index) => index < here()) ?? wrong().at(-1));
  const count = follower(
    el("b", { class: "wb-verdict", "data-testid": "wrong-count" }),
    () => [words.lang, wrong(), here()],
    () => {
      const values = { count: wrong().length, position: wrong().indexOf(here()) + 1 };
      return [words.say(values.position ? "board.wrong_position" : "board.wrong_count", values)];
    },
  );
  const bar = assemble(
    el("div", { class: "wb-row wb-bar" }),
    button("board.copy_input", "copy", () => copyInput(app), { class: "wb-primary" }),
    when(() => !wrong().length, said("board.check_steps", "span", { class: "wb-aside wb-grow" })),
    when(
      () => wrong().length > 0,
      assemble(
        el("div", { class: "wb-buttons wb-apart" }),
        count,
        button("board.previous", "back", previous),
        button("board.next", "forward", next),
      ),
    ),
  );
  let shown = null;
  let judged = null;
  return {
    element: bar.element,
    update() {
      // A new verdict opens on its first wrong cell.
      if (wrong().length && answer.marks !== shown) {
        shown = answer.marks;
        judged = editor.revision;
        go(wrong()[0]);
      } else if (!answer.marks && judged === editor.revision) {
        judged = null; // a later output of the same map has no wrong cell
        app.pin(null);
      }
      bar.update();
    },
  };
}
