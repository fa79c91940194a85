"""All that differs between the problems."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from solver.breaks import counts_from_groups
from solver.distances import distances_to, shortest_path
from solver.errors import MapError, printable
from solver.grid import Cell, Grid, Mask, Numbers
from solver.groups import Groups, first_cell_of_largest, label_groups
from solver.messages import Message

JUDGE_MAX_SIDE = 1000


@dataclass(frozen=True)
class Problem:
    name: str
    number: str  # the judge's
    min_side: int  # the judge's
    seconds: int  # that the judge allows
    wall_symbol: str
    open_symbol: str
    target_symbol: str | None
    separator: str  # between the cells of a row, in input and output
    modulus: int | None  # of what is printed
    log_scale: bool  # of the heatmap
    answer: Callable[[Grid, Groups | None], Numbers]  # the groups save work where they are known
    heated: Callable[["Solution"], Mask]  # the cells whose value the heatmap shows
    evidence: Callable[["Solution", Cell], Mask]  # the cells that explain one cell's value

    @property
    def needs_target(self) -> bool:
        return self.target_symbol is not None

    def printed(self, values: Numbers) -> Numbers:
        """What the judge wants to see for these true values."""
        if self.modulus is None:
            return values
        # NumPy divides by a constant several times faster than it takes a remainder.
        return values - values // self.modulus * self.modulus


@dataclass(frozen=True, eq=False)
class Solution:
    """A map with all that is known of it. `values` are true: no modulus has been taken."""

    grid: Grid
    problem: Problem
    groups: Groups
    values: Numbers


def solve_grid(grid: Grid, problem: Problem, groups: Groups | None = None) -> Solution:
    groups = groups or label_groups(grid.walls)
    return Solution(grid, problem, groups, problem.answer(grid, groups))


def with_target(grid: Grid, groups: Groups | None = None) -> Grid:
    """`grid`, with a target in its largest group if it has none and has an open cell."""
    if grid.target is not None:
        return grid
    return Grid(grid.walls, first_cell_of_largest(groups or label_groups(grid.walls)))


def _break_counts(grid: Grid, groups: Groups | None) -> Numbers:
    return counts_from_groups(groups or label_groups(grid.walls))


def _groups_joined(solution: Solution, cell: Cell) -> Mask:
    """The groups beside a wall, or an open cell's own."""
    labels = solution.groups.labels
    cells = solution.grid.neighbours(cell) if solution.grid.walls[cell] else [cell]
    joined = np.zeros(labels.shape, np.bool_)
    for label in {labels[each] for each in cells} - {0}:
        joined |= labels == label
    return joined


def _distances(grid: Grid, _groups: Groups | None) -> Numbers:
    if grid.target is None:
        raise MapError(Message("problem.no_open_cell" if grid.walls.all() else "problem.no_target"))
    return distances_to(grid.walls, grid.target)


def _way_to_target(solution: Solution, cell: Cell) -> Mask:
    """A shortest path or, where there is none, the group that the cell is shut in."""
    walls, labels = solution.grid.walls, solution.groups.labels
    if solution.values[cell] < 0:
        shut_in: Mask = labels == labels[cell]
        return shut_in
    path = np.zeros(walls.shape, np.bool_)
    if not walls[cell]:
        path.ravel()[shortest_path(walls, solution.values, cell)] = True
    return path


BREAK = Problem(
    name="break",
    number="16946",
    min_side=1,
    seconds=2,
    wall_symbol="1",
    open_symbol="0",
    target_symbol=None,
    separator="",
    modulus=10,
    log_scale=True,
    answer=_break_counts,
    heated=lambda solution: solution.grid.walls,
    evidence=_groups_joined,
)

DISTANCE = Problem(
    name="distance",
    number="14940",
    min_side=2,
    seconds=1,
    wall_symbol="0",
    open_symbol="1",
    target_symbol="2",
    separator=" ",
    modulus=None,
    log_scale=False,
    answer=_distances,
    heated=lambda solution: ~solution.grid.walls & (solution.values >= 0),
    evidence=_way_to_target,
)

PROBLEMS = {problem.name: problem for problem in (BREAK, DISTANCE)}


def find_problem(name: str) -> Problem:
    """A problem by its name or by the judge's number."""
    for problem in PROBLEMS.values():
        if str(name).strip().lower() in (problem.name, problem.number):
            return problem
    known = ", ".join(f"{problem.name} ({problem.number})" for problem in PROBLEMS.values())
    raise MapError(Message("problem.unknown", name=printable(str(name)[:40]), known=known))
