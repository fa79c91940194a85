"""What the page says of a search in the browser, including what it did not show."""

from collections.abc import Iterator
from dataclasses import replace

from solver.check.browser.growth import Slowness, growth_sides
from solver.check.browser.jobs import line_limit
from solver.check.browser.search import Finding
from solver.check.conclusion import Conclusion
from solver.check.outcome import Kind
from solver.check.runs import Ending
from solver.core.messages import Message
from solver.core.problem import Problem

_VERDICTS = {
    Kind.WRONG: "wrong",
    Kind.IGNORES_INPUT: "wrong",
    Kind.FLOOD: "wrong",
    Kind.FORMAT: "format",
    Kind.CRASH: "crash",
    Kind.NO_START: "crash",
    Kind.MEMORY: "crash",
    Kind.TIME_OUT: "slow",
}


def verdict_of(finding: Finding) -> str:
    if finding.slowness:
        return "slow"
    if kind := finding.conclusion.kind:
        return _VERDICTS[kind]
    return "stopped" if finding.was_stopped else "passed"


def reword(finding: Finding, problem: Problem) -> Conclusion:
    """The search's conclusion, as it holds where lines are counted and time is not."""
    said, failure = finding.conclusion, finding.conclusion.failure
    if finding.slowness:
        return _slow(finding.slowness, said)
    if failure is None and finding.was_stopped:
        return replace(said, headline=Message("stress.interrupted", count=said.passed))
    if failure is None:
        return replace(said, notes=tuple(_what_was_shown(finding, problem)))
    if failure.run.ending is Ending.TIMED_OUT:
        grid = failure.grid
        lines = line_limit(grid.walls.size, failure.trial.seconds)
        headline = Message("run.time_out", rows=grid.rows, cols=grid.cols, lines=lines)
        return replace(said, headline=headline)
    return said


def _slow(slowness: Slowness, said: Conclusion) -> Conclusion:
    side = slowness.full_side
    notes = [Message("run.slow.counted", count=said.passed)]
    if not slowness.is_hopeless:
        notes.insert(0, Message("run.slow.may_pass"))
    if said.report and said.report.layout:
        notes.append(Message("stress.layout", finding=said.report.layout[0]))
    degree = "hopeless" if slowness.is_hopeless else "mild"
    if slowness.stopped and len(slowness.ratios) < 2:
        small = slowness.sides[-1]
        headline = Message("run.slow.stopped", side=small, lines=line_limit(small * small))
    else:
        times = float(f"{slowness.projected / side**2:.2g}")
        headline = Message(f"run.slow.{degree}", line=slowness.line, times=int(times), side=side)
    return Conclusion(Kind.TIME_OUT, headline, said.passed, tuple(notes), slowness.cause)


def _what_was_shown(finding: Finding, problem: Problem) -> Iterator[Message]:
    if finding.shapes_counted:
        yield Message(
            "run.shown.linear", shapes=finding.shapes_counted, side=growth_sides(problem)[-1]
        )
    done, total, side = len(finding.full_size), finding.full_cases, problem.constraints.max_side
    if done:
        slowest = max(finding.full_size)
        yield Message("run.shown.full", done=done, total=total, side=side, seconds=slowest)
    if done < total:
        yield Message("run.shown.untried", count=total - done, side=side)
    judge = problem.judge
    yield Message("run.shown.not", seconds=judge.seconds, megabytes=judge.megabytes)
