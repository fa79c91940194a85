// The pane that gives the verdict, and says what to try next.

import { words } from "../../../core/words.js";
import { pane } from "../../../panes/pane.js";
import { button, el, rebuilt, set, text } from "../../../ui/dom.js";
import { commandLine, showCommand, showWorstCases } from "./aids.js";
import { banner, findingList, mistakeCard, TONES } from "./report.js";

/** @param {Board} board @param {import("./session.js").Session} session */
export function verdictPane(board, session) {
  const { verdict, aids } = session;
  /** @param {string} key @param {() => unknown} act */
  const incoming = (key, act) => button(key, null, act, { class: "wb-wraps" });
  /** @param {import("../../../ui/dom.js").Child[]} children */
  const row = (...children) => el("div", { class: "wb-buttons" }, ...children);
  const revealing = () =>
    row(incoming("check.page.use_revealing", () => session.load(aids.current?.revealing)));

  /** @param {Protocol.ReportData} report */
  function cards({ mistakes }) {
    const load = (/** @type {Protocol.IncomingMap} */ map) => session.load(map);
    return mistakes.map((mistake) => mistakeCard(mistake, load));
  }

  /** @param {Protocol.CheckOutputReply} reply */
  function advice({ report, hidden, isRevealing, isPython }) {
    if (report.verdict === "source") {
      if (isPython)
        return [row(button("check.page.run_here", "play", runHere, { class: "wb-primary" }))];
      return [text("check.page.or_stress", "p"), commandLine(board, session)];
    }
    const further = [
      incoming("check.page.stress", () => showCommand(board, session)),
      report.verdict === "accepted" &&
        incoming("check.page.slow", () => showWorstCases(board, session)),
    ];
    if (report.verdict === "accepted") {
      const isWeak = hidden.length > 0 && !isRevealing;
      return [
        text("check.page.one_input", "p"),
        hidden.length > 0 && el("p", {}, words.say("check.hidden", { count: hidden.length })),
        findingList(hidden),
        isWeak ? revealing() : row(...further),
      ];
    }
    const isSettled = report.mistakes.length === 1 || !report.diagnosis;
    return isSettled ? [] : [isRevealing ? row(...further) : revealing()];
  }

  function runHere() {
    const source = new TextDecoder().decode(session.submission?.bytes);
    const frame = /** @type {{ takeSource?(source: string): void }} */ (
      board.actions.modes.current
    );
    session.clear();
    frame.takeSource?.(source);
  }

  /** No verdict on a map that the program never saw. What was learned of it stays in view. */
  function changed() {
    const earlier = verdict.current?.report;
    return [
      banner("plain", words.say("check.page.changed")),
      text("check.page.changed.advice", "p"),
      row(
        incoming("check.page.back", () => session.backToItsMap()),
        incoming("check.page.anyway", () => session.checkAgain()),
      ),
      !!earlier?.mistakes.length && text("check.page.earlier", "p", { class: "wb-aside" }),
      ...(earlier?.mistakes ?? []).map((mistake) => mistakeCard(mistake)),
    ];
  }

  function stage() {
    if (!session.submission) return "empty";
    if (!session.holds && verdict.current?.report.verdict !== "source") return "changed";
    if (!verdict.isCurrent) return "pending";
    return verdict.value?.report.verdict ?? "failed";
  }

  function content() {
    const [now, reply] = [stage(), verdict.current];
    if (now === "empty") return [text("check.page.about", "p", { class: "wb-aside" })];
    if (now === "changed") return changed();
    if (now === "pending") return [text("check.page.checking", "p", { class: "wb-aside" })];
    if (!reply) {
      const isRefused = verdict.failure?.kind === "refused";
      const next = isRefused
        ? revealing()
        : row(incoming("check.page.retry", () => verdict.retry()));
      return [
        banner("warn", words.say("check.page.no_verdict")),
        el("p", {}, verdict.failure?.message),
        next,
      ];
    }
    const { report } = reply;
    const findings = !reply.isPython && findingList(report.findings);
    const isNamed = report.mistakes.length > 0 && !!report.cells; // the findings are then side notes
    return [
      banner(TONES[report.verdict], report.headline),
      !isNamed && findings,
      report.diagnosis && el("p", { class: "wb-aside" }, report.diagnosis),
      ...cards(report),
      isNamed && findings,
      ...advice(reply),
    ];
  }

  const body = rebuilt(
    el("div", { class: "wb-report", "data-testid": "output-verdict", role: "status", tabindex: 0 }),
    () => [stage(), verdict.current, verdict.failure, aids.value],
    content,
  );
  const part = {
    element: body.element,
    update() {
      const mistakes = session.report?.mistakes.map(({ id }) => id) ?? [];
      set(body.element, { "data-verdict": stage(), "data-mistakes": mistakes.join(" ") });
      body.update();
    },
  };
  return pane(board, "verdict", "check.page.verdict", [], part);
}
