"""The likely cause of a failure that no known mistake explains. Evidence rules hints out."""

from solver.check.cells import RUNS_OVER
from solver.check.diagnosis import SMALL
from solver.check.outcome import Kind, Outcome
from solver.check.runs import Ending
from solver.check.stress import Search
from solver.check.verdict import Report
from solver.core.messages import Message, catalogue

_PLAIN_SIGNS = "memory", "reading", "division", "heap", "abort"


def likely_cause(search: Search, failure: Outcome) -> Message | None:
    """A problem may word a cause for itself, as `NAME.cause.CAUSE`."""
    name = _cause(search, failure)
    if name is None:
        return None
    own = f"{search.problem.name}.cause.{name}"
    key = own if own in catalogue("en") else f"stress.cause.{name}"
    side = search.problem.constraints.max_side
    return Message(key, side=side, cells=side * side)


def _cause(search: Search, failure: Outcome) -> str | None:
    if search.obstacle is Kind.NO_START:
        return "library" if failure.summary.sign == "library" else None
    if search.obstacle:
        is_silent = failure.kind is Kind.WRONG and not failure.run.stdout.strip()
        return "silent" if is_silent else "own_file"
    if search.repeats is False:
        return None if failure.run.ending is Ending.STALLED else "unsteady"
    if search.fits or search.swaps_sizes:
        return None
    slow = search.failed_case.slow if search.failed_case else "loop"
    if failure.kind is Kind.TIME_OUT:
        return "stalled" if failure.run.ending is Ending.STALLED else slow
    if failure.kind is Kind.MEMORY:
        return slow if slow in ("loop", "requeue") else "memory"
    if failure.kind is Kind.FLOOD:
        return "flood"
    if failure.kind is Kind.CRASH:
        return _crash_cause(search, failure)
    if failure.kind is Kind.WRONG and failure.report and search.fully_shrunk:
        return _wrong_cause(failure.report)
    return None


def _crash_cause(search: Search, failure: Outcome) -> str | None:
    sign, run = failure.summary.sign, failure.run
    is_small = failure.grid.walls.size <= SMALL
    if sign in ("access", "stack") and run.read_input is False:
        return "locals"
    if sign in ("recursion", "stack") and is_small:
        return "endless_recursion"
    if sign in ("access", "stack") and run.small_stack and not is_small:
        return "small_stack"
    if sign in ("recursion", "stack"):
        return sign
    if sign == "index":
        return "index" if is_small else "array"
    if sign == "access":
        return "small_crash" if is_small else "large_crash"
    if sign in _PLAIN_SIGNS:
        return sign
    return "status" if run.status > 0 and not run.stderr.strip() else None


def _wrong_cause(report: Report) -> str | None:
    """The map is as small as it can be, so its size is evidence."""
    if report.first is None:
        return None
    (theirs, answer), grid = report.values_at(report.first), report.solution.grid
    if min(theirs, answer) <= RUNS_OVER:
        return None
    if answer > 127 and (answer - theirs) % 256 == 0:
        return "overflow"
    return "large_wrong" if grid.walls.size > SMALL else None
