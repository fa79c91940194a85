"""What a search found, in words that suit both the terminal and the page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solver.check.causes import likely_cause
from solver.check.crashes import crash_name
from solver.check.mistakes import SIZES_SWAPPED
from solver.check.outcome import Kind, Outcome
from solver.check.runs import Ending
from solver.check.stress import Search
from solver.check.verdict import Report
from solver.core.messages import Message
from solver.core.problem import Mistake

_VERDICTS = {
    Kind.IGNORES_INPUT: "wrong",
    Kind.FLOOD: "wrong",
    Kind.NO_START: "crash",
    Kind.MEMORY: "crash",
    Kind.TIME_OUT: "slow",
}


@dataclass(frozen=True)
class Conclusion:
    kind: Kind | None  # None if no failure was found
    headline: Message
    passed: int  # cases
    notes: tuple[Message, ...] = ()
    cause: Message | None = None
    mistakes: tuple[Mistake, ...] = ()  # each fits several maps
    evidence: Message | None = None  # for those, or that none fits
    failure: Outcome | None = None
    report: Report | None = None  # where the map played a part, and there was an output to judge
    was_stopped: bool = False

    @property
    def verdict(self) -> str:
        """The page's word for it."""
        if self.kind:
            return _VERDICTS.get(self.kind, self.kind.value)
        return "stopped" if self.was_stopped else "passed"


def conclude(search: Search, *, was_stopped: bool = False) -> Conclusion:
    failure, passed = search.failure or search.layout, len(search.passed)
    if failure is None:
        headline = Message("stress.interrupted" if was_stopped else "stress.passed", count=passed)
        return Conclusion(None, headline, passed, was_stopped=was_stopped)
    kind, cause = search.obstacle or failure.kind, likely_cause(search, failure)
    if search.obstacle:
        return Conclusion(kind, Message(f"stress.{kind}"), passed, cause=cause, failure=failure)

    mistakes = (SIZES_SWAPPED,) if search.swaps_sizes else tuple(fit.mistake for fit in search.fits)
    report = failure.report and replace(failure.report, mistakes=mistakes)
    notes, evidence = tuple(_notes(search, failure)), _evidence(search, failure)
    headline = _headline(search, failure)
    return Conclusion(kind, headline, passed, notes, cause, mistakes, evidence, failure, report)


def _headline(search: Search, failure: Outcome) -> Message:
    run, size = failure.run, {"rows": failure.grid.rows, "cols": failure.grid.cols}
    if failure.kind is Kind.CRASH:
        return Message("stress.crash", status=crash_name(run), **size)
    if run.ending is Ending.STALLED:
        return Message("stress.stalled", **size)
    limits = {"limit": failure.trial.seconds, "megabytes": search.problem.judge.megabytes}
    return Message(f"stress.{failure.kind}", **limits, **size)


def _evidence(search: Search, failure: Outcome) -> Message | None:
    if search.swaps_sizes:
        return Message("stress.fits.squares")
    if search.fits:
        fit = search.fits[0]
        how = "several" if len(search.fits) > 1 else "partly" if fit.misses else "single"
        return Message(f"stress.fits.{how}", maps=fit.maps)
    was_examined = search.swaps_sizes is not None and failure.kind is Kind.WRONG
    return Message("stress.fits.none") if was_examined else None


def _notes(search: Search, failure: Outcome) -> Iterator[Message]:
    if search.repeats is False:
        yield Message("stress.unsteady")
    elif search.fully_shrunk:
        yield Message("stress.shrunk")
    elif failure.kind not in (Kind.TIME_OUT, Kind.MEMORY):
        yield Message("stress.unshrunk")
    if failure.kind is Kind.FORMAT:
        yield Message("stress.no_wrong_value", count=len(search.passed))
    elif not (failure.report and failure.report.layout) and search.layout and search.layout.report:
        yield Message("stress.layout", finding=search.layout.report.layout[0])
