"""`stress` for a program in the browser, with its lines counted before the large maps are tried.

Each step takes the results of some jobs and gives the next ones. The browser keeps the state.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import msgspec

from solver.check import cases
from solver.check.browser.growth import (
    SHAPES,
    Count,
    Slowness,
    find_slowness,
    growth_map,
    growth_sides,
)
from solver.check.browser.jobs import COUNTED_CELLS, JobResult, line_limit
from solver.check.causes import chapter_on
from solver.check.conclusion import Conclusion
from solver.check.outcome import Kind
from solver.check.rejections import Rejection
from solver.check.replay import Step, advance
from solver.check.rules import RULES
from solver.check.runs import Ending, Trial
from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Problem

BUDGET = 30.0  # seconds of the program's running, which leaves room for the rest within 45
_SET_UPS, _LONGEST_SET_UP = 60, 2.0  # runs whose set-up is added to that, and the seconds of each
_PYTHON = RULES["python"]


class _State(msgspec.Struct):
    search: str = ""
    counts: list[Count] = []  # on the shape in hand
    shapes_done: int = 0
    shapes_counted: int = 0  # those on which the program ran to its end
    slowness: Slowness | None = None
    full_size: list[float] = []
    set_up: float | None = None  # the seconds of the first run, whose map is tiny
    rejections: list[Rejection] = []


def proceed(
    problem: Problem, saved: str = "", results: Sequence[JobResult] = (), stop: bool = False
) -> tuple[Step, Slowness | None]:
    """The next step, and the line that has been found to be slow, if any."""
    try:
        state = msgspec.json.decode(saved or "{}", type=_State)
    except msgspec.DecodeError as error:
        raise MapError(Message("stress.bad_state")) from error
    full = {case.name for case in cases.full_cases(problem)}
    large = full | {case.name for case in cases.medium_cases(problem)}
    runs = []
    for result in results:
        state.rejections = state.rejections or [Rejection(*each) for each in result.rejections]
        if state.set_up is None:
            state.set_up = min(result.seconds, _LONGEST_SET_UP)
        if result.key in (trial.key for trial in _growth_trials(state, problem)[:1]):
            _take_count(state, result, problem)
        elif "@" not in result.key:
            runs.append((result.key, result.as_run()))
            if result.key in full and result.ending is Ending.EXITED:
                state.full_size.append(result.seconds)

    budget, seconds = (
        BUDGET + _SET_UPS * (state.set_up or 0),
        _PYTHON.seconds(problem.judge.seconds),
    )
    take = partial(advance, problem, budget=budget, time_limit=seconds, language="python")
    step = take(state.search, runs, stop=stop)
    state.search, trials, label = step.state, step.trials, step.label
    if trials and trials[0].key in large and (growth := _growth_trials(state, problem)):
        trials, label = growth, Message("run.counting")
    elif trials and state.slowness and (state.slowness.is_hopeless or _is_uncounted(trials[0])):
        step, trials = take(state.search, stop=True), []
    elif state.shapes_done < len(SHAPES):
        trials = [trial for trial in trials if trial.key not in large]
    found = step.conclusion
    if found and found.failure and not found.failure.has_right_values:
        state.slowness = None  # wrong values matter more than slow ones
    saved = msgspec.json.encode(state).decode()
    found = found and _with_rejections(_in_counted_lines(found, state, problem), state)
    return Step(saved, trials, step.share, label, found), state.slowness


def _is_uncounted(trial: Trial) -> bool:
    return trial.grid.walls.size > COUNTED_CELLS


def _growth_trials(state: _State, problem: Problem) -> list[Trial]:
    """Those left on the shape in hand."""
    if state.slowness and state.slowness.is_hopeless:
        return []
    seconds = _PYTHON.seconds(problem.judge.seconds)
    return [
        Trial(f"{shape}@{side}", problem, partial(growth_map, shape, side, problem), seconds, 0)
        for shape in list(SHAPES)[state.shapes_done :][:1]
        for side in growth_sides(problem)[len(state.counts) :]
    ]


def _take_count(state: _State, result: JobResult, problem: Problem) -> None:
    # A crash here says nothing of growth. The search finds it, on cases of its own.
    if result.stopped or (result.ending is Ending.EXITED and result.status == 0):
        state.counts.append(Count(result.work, result.stopped))
        if len(state.counts) < len(growth_sides(problem)) and not result.stopped:
            return
        found = find_slowness(list(SHAPES)[state.shapes_done], state.counts, problem)
        if found and (found.is_hopeless or not state.slowness):
            state.slowness = found
        state.shapes_counted += 1
    state.shapes_done += 1
    state.counts = []


def _in_counted_lines(said: Conclusion, state: _State, problem: Problem) -> Conclusion:
    """The search's conclusion, as it holds where lines are counted and time is not."""
    if state.slowness:
        return _slow(state.slowness, said, problem)
    if said.verdict in ("passed", "unfinished"):
        return replace(said, notes=tuple(_what_was_shown(state, problem)))
    if said.failure and said.failure.run.ending is Ending.TIMED_OUT:
        grid = said.failure.grid
        lines = line_limit(grid.walls.size, said.failure.trial.seconds)
        headline = Message("run.time_out", rows=grid.rows, cols=grid.cols, lines=lines)
        return replace(said, headline=headline)
    return said


def _with_rejections(said: Conclusion, state: _State) -> Conclusion:
    if state.rejections and said.verdict == "passed":
        headline = Message("stress.rejected", count=said.passed)
        said = replace(said, headline=headline, ending="rejected")
    return replace(said, rejections=tuple(each.message for each in state.rejections))


def _slow(slowness: Slowness, said: Conclusion, problem: Problem) -> Conclusion:
    side = slowness.full_side
    notes = [Message("run.slow.counted", count=said.passed)]
    if not slowness.is_hopeless:
        notes.insert(0, Message("run.slow.may_pass"))
    if said.report and said.report.layout:
        notes.append(Message("stress.layout", finding=said.report.layout[0]))
    degree = "hopeless" if slowness.is_hopeless else "mild"
    if slowness.stopped and len(slowness.ratios) < 2:
        small = slowness.sides[-1]
        lines = line_limit(small * small, _PYTHON.seconds(problem.judge.seconds))
        headline = Message("run.slow.stopped", side=small, lines=lines)
    else:
        times = float(f"{slowness.projected / side**2:.2g}")
        headline = Message(f"run.slow.{degree}", line=slowness.line, times=int(times), side=side)
    cause = slowness.cause
    chapter = chapter_on(cause.key.rpartition(".")[2], problem.name)
    return Conclusion(Kind.TIME_OUT, headline, said.passed, tuple(notes), cause, chapter=chapter)


def _what_was_shown(state: _State, problem: Problem) -> Iterator[Message]:
    if state.shapes_counted:
        yield Message(
            "run.shown.linear", shapes=state.shapes_counted, side=growth_sides(problem)[-1]
        )
    done, total = len(state.full_size), len(cases.full_cases(problem))
    side = problem.constraints.max_side
    if done:
        slowest = max(state.full_size)
        yield Message("run.shown.full", done=done, total=total, side=side, seconds=slowest)
    if done < total:
        yield Message("run.shown.untried", count=total - done, side=side)
    seconds, megabytes = problem.judge.seconds, _PYTHON.megabytes(problem.judge.megabytes)
    yield Message("run.shown.not", seconds=_PYTHON.seconds(seconds), megabytes=megabytes)
