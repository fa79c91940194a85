// The line that works out the highlighted cell, and the summary of the whole map.

import { bitAt } from "../core/bits.js";
import { termsOf } from "../core/evidence.js";
import { beside } from "../core/regions.js";
import { grouped, place } from "../core/words.js";
import { el, follower, said } from "./dom.js";

const strong = (number) => el("b", {}, grouped(number));

/** A group as a chip in its colour. `colour` indexes the palette. */
export function groupChip({ words, settings }, { label, size, colour, repeat }) {
  const style = `--colour:${settings.palette.groups[colour]}`;
  const text = words.say("board.group_of", { label, size });
  if (!repeat) return el("span", { class: "wb-chip", style }, text);
  const again = el("small", {}, words.say("board.again"));
  return el("span", { class: "wb-chip wb-repeat", style }, el("s", {}, text), " ", again);
}

/** `1 + group + group …`, with each term's colour read from the plane. */
export function sumOf(app, terms) {
  const colourAt = ([row, col]) => app.answer.plane[row * app.editor.cols + col];
  const chips = terms.map((term) => groupChip(app, { colour: colourAt(term.cell), ...term }));
  return el("span", {}, "1", ...chips.flatMap((chip) => [" + ", chip]));
}

const EXPLAINERS = {
  break(app, cell, at) {
    const { words, answer, editor, problem } = app;
    if (at("labels")) {
      const colour = answer.plane[cell[0] * editor.cols + cell[1]];
      const chip = groupChip(app, { label: at("labels"), size: at("sizes"), colour });
      return words.parts("board.explain.open", {
        cell: place(cell),
        group: chip,
        printed: strong(0),
      });
    }
    const terms = termsOf(
      cell,
      (other) => answer.at("labels", other),
      (other) => answer.at("sizes", other),
    );
    return words.parts(terms.length ? "board.explain.wall" : "board.explain.buried", {
      cell: place(cell),
      sum: sumOf(app, terms),
      total: strong(at("values")),
      modulus: problem.modulus,
      printed: strong(at("printed")),
    });
  },

  distance({ words, editor }, cell, at) {
    const value = at("values");
    const kind = !at("labels") ? "blocked" : value < 0 ? "sealed" : value ? "steps" : "target";
    return words.parts(`board.explain.${kind}`, {
      cell: place(cell),
      target: place(editor.target),
      count: value,
      label: at("labels"),
      size: at("sizes"),
      printed: el("b", {}, value),
    });
  },
};

const knows = ({ answer, editor }, cell) =>
  [cell, ...beside(cell)].every((each) => !editor.has(each) || answer.at("labels", each) >= 0);

/** "You printed 7; the answer is 4", where someone's output is wrong at this cell. */
function verdict({ answer, editor, settings, words }, cell, at) {
  if (!answer.wrong || !bitAt(answer.wrong, cell[0] * editor.cols + cell[1])) return null;
  const key = at("theirs") === settings.notPrinted ? "board.not_printed" : "board.you_printed";
  return el(
    "span",
    { class: "wb-verdict" },
    words.say(key, { theirs: at("theirs"), answer: at("printed") }),
  );
}

export function explanation(app) {
  const { answer, editor, words } = app;
  const element = el("p", {
    id: "wb-explanation",
    class: "wb-explanation",
    "data-testid": "explanation",
  });
  const canExplain = () => app.isAnswered && !!answer.plane && !!app.focus && knows(app, app.focus);
  return follower(
    element,
    () => [
      words.lang,
      String(app.focus),
      canExplain(),
      answer.revision,
      answer.marks,
      answer.refusal,
    ],
    () => {
      const { focus } = app;
      // A screen reader hears the cells reached by keys, and not every one that a mouse crosses.
      element.setAttribute("aria-live", app.hovered ? "off" : "polite");
      if (answer.refusal) return [el("span", { class: "wb-verdict" }, answer.refusal)];
      if (!focus)
        return [el("span", { class: "wb-aside" }, words.say(`board.hint.${editor.problem}`))];
      if (!canExplain()) return [`${place(focus)} …`];
      const at = (field) => answer.at(field, focus);
      return [verdict(app, focus, at), ...EXPLAINERS[editor.problem](app, focus, at)];
    },
  );
}

export function summary(app) {
  const { answer, editor, words } = app;
  const figure = (key, values) => el("span", {}, words.say(`board.summary.${key}`, values));
  const best = el("button", {
    type: "button",
    class: "wb-go",
    onclick: () => app.goTo(answer.summary.best),
  });
  const busy = said("board.busy", "span", { class: "wb-busy wb-apart" });
  const figures = follower(
    el("span", { class: "wb-figures" }),
    () => [words.lang, answer.revision, editor.rows, editor.cols],
    () => {
      const size = el("span", {}, `${editor.rows} × ${editor.cols}`);
      best.hidden = !answer.fits(editor) || !answer.summary.highest;
      if (!answer.fits(editor)) return [size];
      const { groups, largest, walls, highest, unreached } = answer.summary;
      const values = { cell: place(answer.summary.best), count: highest };
      best.textContent = words.say(`board.summary.best.${editor.problem}`, values);
      return [
        size,
        figure("walls", { share: Math.round((1000 * walls) / editor.walls.length) / 10 }),
        figure("groups", { count: groups }),
        groups > 0 && figure("largest", { count: largest }),
        unreached > 0 && figure("unreached", { count: unreached }),
      ];
    },
  );
  return {
    element: el(
      "div",
      { class: "wb-summary", "data-testid": "summary" },
      figures.element,
      best,
      busy,
    ),
    update: figures.update,
  };
}
