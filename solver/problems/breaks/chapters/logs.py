"""The log behind each chapter. Links count their steps, so none may gain or lose one."""

import numpy as np

from solver.core.grid import Cell, Grid, Numbers
from solver.core.problem import Solution
from solver.core.search import distances_to
from solver.lesson import strides
from solver.lesson.search_log import Event, SearchLog, is_small, record, with_rings
from solver.problems.breaks.chapters import searches
from solver.problems.breaks.chapters.traps import find_traps

_FLOOD_BUDGET = 20_000  # visits of the obvious way that are shown one by one


def distances_from(grid: Grid, wall: Cell) -> Numbers:
    """Once that wall is broken; -1 for every cell that is not reached, other walls included."""
    broken = grid.walls.copy()
    broken[wall] = False
    return distances_to(broken, wall) - broken


def one_flood(grid: Grid, wall: Cell) -> SearchLog:
    return with_rings(record(searches.flood_from_walls(grid, [wall]), grid.cols))


def one_flood_by_rings(distances: Numbers) -> SearchLog:
    reached = distances >= 0
    return strides.by_rings(reached, distances, Event.BREAK, Event.PRINT, int(reached.sum()))


def every_flood(solution: Solution) -> SearchLog:
    """All the floods, cell by cell, would grow with the square of the map: only the first are."""
    grid, shown = solution.grid, None
    if is_small(grid):
        affordable = np.cumsum(solution.values[grid.walls]) <= _FLOOD_BUDGET
        walls = map(grid.cell_at, np.flatnonzero(grid.walls)[affordable])
        shown = record(searches.flood_from_walls(grid, walls), grid.cols)
    return strides.by_walls(grid.walls, solution.values, shown)


def labelling(solution: Solution) -> SearchLog:
    if is_small(solution.grid):
        return record(searches.label_once(solution.grid), solution.grid.cols)
    return strides.by_groups(solution.groups)


def adding(solution: Solution) -> SearchLog:
    if is_small(solution.grid):
        return record(searches.add_neighbours(solution.grid, solution.groups), solution.grid.cols)
    return strides.by_walls(solution.grid.walls, solution.values)


def traps(solution: Solution) -> SearchLog:
    return record(find_traps(solution.grid, solution.groups), solution.grid.cols)
