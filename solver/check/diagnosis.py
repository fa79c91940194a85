"""Experiments that tell why a program fails. One map proves little, so each uses several."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np

from solver.check.cases import random_map, shape_case, small_cases
from solver.check.maps import for_problem
from solver.check.mistakes import revealing_map
from solver.check.outcome import Kind, Outcome, digest
from solver.core.grid import Grid
from solver.core.problem import Mistake, Problem, Solution, solve_grid

SMALL = 100  # cells: too few to exhaust a stack, an array or the time
MEDIUM = 900  # cells: too few for a flood from every cell to be slow
_PROBES, _FITS_NEEDED = 5, 3
_UNLIKE_SIZES = (3, 4), (6, 6), (7, 3)
_SQUARES = (3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (7, 7)
_OBLONGS = (3, 5), (5, 3), (4, 7), (7, 4), (3, 7), (7, 3)


class Experiment(Protocol):
    def __call__(self, grid: Grid, problem: Problem | None = None) -> Outcome:
        """Run the program on a map, perhaps spelled as for another problem."""


class Fit(NamedTuple):
    """How well one way of making a mistake accounts for the maps that were tried."""

    mistake: Mistake
    maps: int  # on which it gives exactly the program's wrong values
    misses: int  # on which the program is wrong in another way


def find_obstacle(failure: Outcome, experiment: Experiment) -> Kind | None:
    """Whether the map plays no part: the program does not start, or does not read it."""
    sign, problem = failure.summary.sign, failure.trial.problem
    if failure.run.read_input or failure.kind not in (Kind.WRONG, Kind.CRASH):
        return None
    if sign in ("access", "stack"):  # large local arrays overflow the stack before any reading
        return None
    outcomes = [experiment(random_map(*size, 0.3, 1, problem)) for size in _UNLIKE_SIZES]
    if failure.kind is Kind.WRONG:
        outputs = {each.summary.output for each in outcomes if each.kind is Kind.WRONG}
        is_constant = outputs == {failure.summary.output}
        return Kind.IGNORES_INPUT if is_constant else None
    if not all(failure.is_like(each) for each in outcomes):
        return None
    if sign == "file":
        return Kind.IGNORES_INPUT
    is_early = failure.run.read_input is False or sign in ("start", "library")
    return Kind.NO_START if is_early else None


def fit_mistakes(failure: Outcome, earlier: Sequence[Outcome], experiment: Experiment) -> list[Fit]:
    """The mistakes that give the program's values on this map and on most others that show them."""
    if failure.kind is not Kind.WRONG:
        return []
    problem, solution = failure.trial.problem, failure.solution
    ways = {
        mistake: _ways_that_fit(mistake, failure)
        for mistake in problem.mistakes
        if mistake.can_try(solution)
    }
    ways = {mistake: fitting for mistake, fitting in ways.items() if fitting}
    probes = [failure.grid]
    for mistake, fitting in ways.items():
        probes += [grid for grid in _other_maps(mistake, fitting, failure) if grid not in probes]
    tried = [failure, *map(experiment, probes[1:])]
    tried += [each for each in earlier if each.has_right_values and each.grid.walls.size <= SMALL]

    fits = [fit for mistake in ways if (fit := _best_fit(mistake, ways[mistake], tried))]
    if not fits and failure.grid.walls.size == 1:  # a mistake that no other map can show
        alone = [Fit(each, 1, 0) for each in ways if not _other_maps(each, ways[each], failure)]
        return alone if alone and _passes_some_maps(problem, experiment) else []
    most = max((fit.maps for fit in fits), default=0)
    return [fit for fit in fits if fit.maps == most]


def swaps_sizes(failure: Outcome, experiment: Experiment) -> bool:
    """Whether the program is right on square maps and on few others, known mistakes aside."""
    if failure.kind not in (Kind.WRONG, Kind.CRASH) or failure.grid.rows == failure.grid.cols:
        return False

    def passes(sizes: Sequence[tuple[int, int]]) -> Iterator[bool]:
        for seed, size in enumerate(sizes):
            outcome = experiment(random_map(*size, 0.2, seed, problem))
            yield outcome.has_right_values or (
                problem.prints_cells  # a single number fits by chance too often
                and any(_ways_that_fit(mistake, outcome) for mistake in problem.mistakes)
            )

    problem = failure.trial.problem
    return all(passes(_SQUARES)) and sum(passes(_OBLONGS)) <= len(_OBLONGS) // 2


def misreads_rows(failure: Outcome, experiment: Experiment) -> bool:
    """Whether the program is right once spaces are put into the rows, or taken out of them."""
    problem = failure.trial.problem
    symbols = replace(problem.symbols, separator="" if problem.symbols.separator else " ")
    other = replace(problem, symbols=symbols)
    if failure.kind not in (Kind.WRONG, Kind.CRASH):
        return False
    return experiment(failure.grid, other).has_right_values and _passes_some_maps(other, experiment)


def short_capped_snake(failure: Outcome, experiment: Experiment) -> Grid | None:
    """A small snake that fails too, if the way's length counts and the map's size does not."""
    problem, found = failure.trial.problem, None
    if failure.summary.cap is None:
        return None
    printed, length = failure.summary.cap
    side = min(math.isqrt(2 * length) + 6, problem.constraints.max_side)
    while True:
        outcome = experiment(shape_case("snake", side, problem).build())
        if not outcome.summary.cap or outcome.summary.cap[0] != printed:
            break
        found, side = outcome.grid, side * 3 // 4
    if found is None or not outcome.has_right_values:
        return None
    as_large = experiment(shape_case("open", found.rows, problem).build())
    return found if as_large.has_right_values else None


def _passes_some_maps(problem: Problem, experiment: Experiment) -> bool:
    """With a snake, since on most random maps a way that ignores walls has the right length."""
    grids = [shape_case("snake", 9, problem).build()]
    grids += [random_map(*size, 0.25, 1, problem) for size in _UNLIKE_SIZES]
    return all(experiment(grid, problem).has_right_values for grid in grids)


def _other_maps(mistake: Mistake, ways: set[int], failure: Outcome) -> list[Grid]:
    shown = (each.grid for each in _candidates(failure) if _shows(mistake, ways, each))
    return list(islice((grid for grid in shown if grid != failure.grid), _PROBES))


def _ways_that_fit(mistake: Mistake, outcome: Outcome) -> set[int]:
    outputs = enumerate(mistake.outputs(outcome.solution))
    return {way for way, values in outputs if digest(values) == outcome.summary.values}


def _wrong_ways(mistake: Mistake, solution: Solution) -> set[int]:
    answer, outputs = solution.printed, enumerate(mistake.outputs(solution))
    return {way for way, values in outputs if not np.array_equal(values, answer)}


def _shows(mistake: Mistake, ways: set[int], solution: Solution) -> bool:
    return mistake.can_try(solution) and ways <= _wrong_ways(mistake, solution)


def _best_fit(mistake: Mistake, ways: set[int], tried: Sequence[Outcome]) -> Fit | None:
    maps, misses = dict.fromkeys(ways, 0), dict.fromkeys(ways, 0)
    for outcome in tried:
        if not ways or not mistake.can_try(outcome.solution):
            continue
        wrong = _wrong_ways(mistake, outcome.solution) & ways
        if outcome.has_right_values:
            ways = ways - wrong
        elif outcome.kind:
            fitting = _ways_that_fit(mistake, outcome)
            for way in wrong:
                (maps if way in fitting else misses)[way] += 1
    fits = [Fit(mistake, maps[way], misses[way]) for way in sorted(ways)]
    fits = [fit for fit in fits if fit.maps >= max(_FITS_NEEDED, fit.misses)]
    return max(fits, key=lambda fit: fit.maps, default=None)


def _candidates(failure: Outcome) -> Iterator[Solution]:
    """Maps that may show a mistake. For a rare one, the failing map with a line repeated."""
    problem, grid = failure.trial.problem, failure.grid
    yield from _solved_small_maps(problem)
    for axes in [(0, 1)] if problem.constraints.square else [(0,), (1,)]:
        for line in range(min(grid.walls.shape[axes[0]], 8)):
            walls = grid.walls
            for axis in axes:
                walls = np.insert(walls, line, walls.take(line, axis), axis)
            if problem.constraints.admits_size(*walls.shape):
                yield solve_grid(for_problem(walls, grid.target, problem), problem)


@cache
def _solved_small_maps(problem: Problem) -> list[Solution]:
    grids = [revealing_map(problem), *(case.build() for case in small_cases(problem))]
    return [solve_grid(grid, problem) for grid in grids if grid.walls.size >= 6]
