"""`stress` for a program in the browser, with its lines counted before the large maps are tried.

Each step takes the results of some jobs and gives the next ones. The browser keeps the state.
"""

from collections.abc import Sequence
from dataclasses import dataclass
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
from solver.check.browser.jobs import COUNTED_CELLS, Job, JobResult
from solver.check.conclusion import Conclusion
from solver.check.replay import Step, advance
from solver.check.runs import Ending, Trial
from solver.check.stress import TIME_LIMIT
from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Problem

BUDGET = 30.0  # seconds of the program's running, which leaves room for the rest within 45


@dataclass(frozen=True)
class Finding:
    conclusion: Conclusion
    slowness: Slowness | None  # which stands before the conclusion
    shapes_counted: int
    full_size: Sequence[float]  # the seconds of each such case that ran to its end
    full_cases: int
    was_stopped: bool


@dataclass(frozen=True)
class Progress:
    state: str
    jobs: list[Job]  # run the first, and as many of the others, in order, as is handy
    share: float
    label: Message
    finding: Finding | None = None


class _State(msgspec.Struct):
    search: str = ""
    counts: list[Count] = []  # on the shape in hand
    shapes_done: int = 0
    shapes_counted: int = 0  # those on which the program ran to its end
    slowness: Slowness | None = None
    full_size: list[float] = []


def proceed(
    problem: Problem, saved: str = "", results: Sequence[JobResult] = (), stop: bool = False
) -> Progress:
    try:
        state = msgspec.json.decode(saved or "{}", type=_State)
    except msgspec.DecodeError as error:
        raise MapError(Message("stress.bad_state")) from error
    full = {case.name for case in cases.full_cases(problem)}
    large = full | {case.name for case in cases.medium_cases(problem)}
    runs = []
    for result in results:
        if result.key in (trial.key for trial in _growth_trials(state, problem)[:1]):
            _take_count(state, result, problem)
        elif "@" not in result.key:
            runs.append((result.key, result.as_run()))
            if result.key in full and result.ending is Ending.EXITED:
                state.full_size.append(result.seconds)

    step = advance(problem, state.search, runs, budget=BUDGET, stop=stop)
    state.search, trials, label = step.state, step.trials, step.label
    if trials and trials[0].key in large and (growth := _growth_trials(state, problem)):
        trials, label = growth, Message("run.counting")
    elif trials and state.slowness and (state.slowness.is_hopeless or _is_uncounted(trials[0])):
        step, trials = advance(problem, state.search, budget=BUDGET, stop=True), []
    elif state.shapes_done < len(SHAPES):
        trials = [trial for trial in trials if trial.key not in large]
    jobs = [Job.of(trial) for trial in trials]
    finding = _finding(step, state, len(full), stop)
    return Progress(msgspec.json.encode(state).decode(), jobs, step.share, label, finding)


def _is_uncounted(trial: Trial) -> bool:
    return trial.grid.walls.size > COUNTED_CELLS


def _growth_trials(state: _State, problem: Problem) -> list[Trial]:
    """Those left on the shape in hand."""
    if state.slowness and state.slowness.is_hopeless:
        return []
    return [
        Trial(f"{shape}@{side}", problem, partial(growth_map, shape, side, problem), TIME_LIMIT, 0)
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


def _finding(step: Step, state: _State, full_cases: int, stop: bool) -> Finding | None:
    if step.conclusion is None:
        return None
    failure = step.conclusion.failure
    # Wrong values matter more than slow ones.
    slowness = None if failure and not failure.has_right_values else state.slowness
    return Finding(
        step.conclusion, slowness, state.shapes_counted, state.full_size, full_cases, stop
    )
