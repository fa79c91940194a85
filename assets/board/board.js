// The board: its parts put together, and drawn at most once a frame.

import { App } from "./app.js";
import { chapterBar } from "./lesson/chapters.js";
import { codePane } from "./lesson/code.js";
import { lessonLook } from "./lesson/look.js";
import { narration } from "./lesson/narration.js";
import { player } from "./lesson/player.js";
import { predictionForm } from "./lesson/predict.js";
import { savingsPane } from "./lesson/savings.js";
import { statePane } from "./lesson/state.js";
import { trapsPane } from "./lesson/traps.js";
import { heatLegend, mapLegend, outputLegend } from "./panes/legends.js";
import { groupsLook, heatLook } from "./panes/looks.js";
import { Output } from "./panes/output.js";
import { pane } from "./panes/pane.js";
import { Picture } from "./panes/picture.js";
import { readFrame } from "./sync/frame.js";
import { Dialog } from "./ui/dialogs.js";
import { assemble, button, el, set, translate, when } from "./ui/dom.js";
import { copyOutput } from "./ui/downloads.js";
import { explanation, summary } from "./ui/explanation.js";
import { header } from "./ui/header.js";
import { adaptHost, isDark, sendAtOnce } from "./ui/host.js";
import { caption, noticeList } from "./ui/notices.js";
import { recipeBar } from "./ui/recipe.js";
import { listenToShortcuts } from "./ui/shortcuts.js";
import { toolbar, zoomButtons } from "./ui/toolbar.js";
import { wrongCellsBar } from "./ui/wrong-cells.js";

const SLOW_AFTER = 350; // milliseconds without an answer, before the board looks busy

export function createBoard(settings) {
  const root = el("div", { class: "wb", "data-testid": "board", "data-state": "pending" });
  let scheduled = false;
  let settledAt = null;
  let commandsSeen = 0;
  let slowTimer = null;

  const app = new App(settings, changed);
  const dialog = new Dialog(app.words);
  const parts = layOut(app, root, dialog);
  listenToShortcuts(app, root, dialog);
  // Most controls only change the state, and leave it to this to show it.
  for (const type of ["click", "input", "change"]) root.addEventListener(type, changed);
  const leave = () => {
    app.tools.release();
    app.autosave.flush();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);

  const version = () => `${app.editor.revision} ${app.lesson.key}`;
  const isWaiting = () => app.navigation.opening || app.exchange.isAsking;

  function changed() {
    if (!scheduled) requestAnimationFrame(draw);
    scheduled = true;
    if (settledAt !== null && (settledAt !== version() || isWaiting())) {
      showState(false);
    }
  }

  // By a timer, because a delayed animation costs frames even while it waits.
  function showState(isSettled) {
    set(root, {
      "data-state": isSettled ? "settled" : "pending",
      "data-revision": app.editor.revision,
    });
    if (isSettled) {
      clearTimeout(slowTimer);
      slowTimer = null;
      root.classList.remove("wb-slow");
    } else {
      slowTimer ??= setTimeout(() => root.classList.add("wb-slow"), SLOW_AFTER);
    }
  }

  function draw() {
    const { editor, words } = app;
    scheduled = false;
    if (root.lang !== words.lang) {
      root.lang = document.documentElement.lang = words.lang;
      translate(root, words);
    }
    set(root, { "data-mode": app.mode, "data-theme": app.dark ? "dark" : "light" });
    parts.update();
    app.exchange.pump();
    if (commandsSeen !== app.commandsObeyed) {
      commandsSeen = app.commandsObeyed;
      root.querySelector(".wb-pane-map").scrollIntoView({ block: "nearest" });
    }
    if (app.isAnswered && !isWaiting() && !app.needs().missing) settledAt = version();
    set(root, {
      "data-rows": editor.rows,
      "data-cols": editor.cols,
      "data-problem": editor.problem,
    });
    showState(settledAt === version() && !isWaiting());
  }

  return {
    /** Called with every frame from Python, and when the theme changes. */
    connect(parent, send, bytes) {
      const isFirst = !app.exchange.send;
      if (root.parentNode !== parent) parent.append(root);
      app.dark = isDark(parent);
      app.exchange.send = (request) => sendAtOnce(send, request);
      if (isFirst) {
        adaptHost(app, root);
        app.navigation.open();
      } else {
        app.exchange.receive(readFrame(bytes));
      }
      changed();
    },
  };
}

function layOut(app, root, dialog) {
  const { lesson } = app;
  const inMode = (mode) => () => app.mode === mode;
  const learning = inMode("learn");
  const playing = () => learning() && !lesson.predicting;
  const showing = (panel) => () => playing() && lesson.panel === panel;
  const map = new Picture(app, {
    testId: "map-canvas",
    label: "board.map.label",
    look: () => (learning() ? lessonLook(app) : groupsLook(app)),
    paints: true,
  });
  const heat = new Picture(app, {
    testId: "heat-canvas",
    label: "board.heat.label",
    look: heatLook,
  });
  const output = new Output(app);
  const mapTitle = () => (learning() ? "board.your_map" : "board.map");
  const heatTitle = () => `board.heat.${app.editor.problem}`;
  const copyButton = button("board.copy", "copy", () => copyOutput(app), {
    "data-tip": "board.copy_all",
  });

  const panes = assemble(
    el("div", { class: "wb-panes" }),
    pane(app, "map", mapTitle, [zoomButtons(app)], map, mapLegend(app)),
    when(() => !learning(), pane(app, "heat", heatTitle, [], heat, heatLegend(app))),
    when(showing("search"), statePane(app)),
    when(
      () => !playing() || lesson.panel === "search",
      pane(app, "output", () => "board.output", [copyButton], output, outputLegend(app, output)),
    ),
    when(showing("search"), codePane(app)),
    when(showing("traps"), trapsPane(app)),
    when(showing("savings"), savingsPane(app)),
  );
  return assemble(
    root,
    header(app, dialog),
    when(learning, chapterBar(app)),
    when(inMode("check"), wrongCellsBar(app)),
    when(inMode("explore"), recipeBar(app)),
    toolbar(app, dialog),
    panes,
    when(playing, narration(app)),
    when(() => playing() && lesson.panel !== "savings", player(app)),
    when(() => lesson.predicting, predictionForm(app)),
    when(() => !learning() || lesson.revealed, explanation(app)),
    when(() => !learning(), summary(app)),
    caption(app),
    noticeList(app),
    dialog.element,
  );
}
