"""Making a failing map smaller and simpler for as long as it keeps failing."""

from collections.abc import Callable, Iterator
from hashlib import blake2b

import numpy as np

from solver.check.maps import for_problem
from solver.core.grid import Grid
from solver.core.problem import Problem

_BOTH = (0, 1)  # axes


def shrink(grid: Grid, problem: Problem, fails: Callable[[Grid], bool]) -> Grid:
    """A map on which no step keeps `fails` true. Each map that it accepts is the best so far.

    Every step takes away cells, or else walls, or else moves the target towards (0, 0).
    """
    shrinker = _Shrinker(grid, problem, fails)
    before = None
    while shrinker.grid is not before:
        before = shrinker.grid
        shrinker.take_every_step()
    return shrinker.grid


class _Shrinker:
    def __init__(self, grid: Grid, problem: Problem, fails: Callable[[Grid], bool]) -> None:
        self.grid, self.problem, self._fails = grid, problem, fails
        self._tried: set[object] = set()

    def take_every_step(self) -> None:
        """Bold steps first, since each try costs a run of the program."""
        choices = [_BOTH] if self.problem.constraints.square else [(0,), (1,)]
        for span in _halves(max(self.grid.walls.shape)):
            self.drop_lines(_BOTH, span, most=1)  # for faults that only a square map shows
            for axes in choices:
                self.drop_lines(axes, span, most=3)
        self.move_target()
        self.open_walls(most=8)
        for span in _halves(max(self.grid.walls.shape)):
            for axes in choices:
                self.drop_lines(axes, span)
        self.open_walls()

    def drop_lines(self, axes: tuple[int, ...], span: int, most: int | None = None) -> None:
        """Drop `span` lines along those axes, from the far end, until `most` tries fail."""
        misses = 0
        while misses != most:
            kept = misses * span  # lines at the far end, which the failure needs
            side = min(self.grid.walls.shape[axis] for axis in axes)
            if side - span < max(kept, self.problem.constraints.min_side):
                return
            smaller = self.grid
            for axis in axes:
                smaller = self._without(
                    smaller, axis, smaller.walls.shape[axis] - kept - span, span
                )
            misses += not self._keep(smaller)

    def open_walls(self, most: int | None = None) -> None:
        """Open all the walls, then half of them at a time, and so on, until `most` tries fail."""
        misses = 0
        for span in _halves(2 * int(self.grid.walls.sum())):
            places = np.flatnonzero(self.grid.walls)
            for start in range(0, len(places), span):
                walls = self.grid.walls.copy()
                walls.flat[places[start : start + span]] = False
                misses += not self._keep(Grid(walls, **self.grid.marks))
                if misses == most:
                    return

    def move_target(self) -> None:
        if self.problem.needs_target and self.grid.target is not None:
            row, col = self.grid.target
            for cell in ((0, 0), (0, col), (row, 0)):
                moved = for_problem(self.grid.walls, cell, self.problem)
                if cell < (row, col) and self._keep(moved):
                    return

    def _without(self, grid: Grid, axis: int, start: int, span: int) -> Grid:
        """A target in the dropped lines moves to the nearest line that stays."""
        walls = np.delete(grid.walls, slice(start, start + span), axis)
        target = list(grid.target or (0, 0))
        if target[axis] >= start:
            target[axis] = min(max(start, target[axis] - span), walls.shape[axis] - 1)
        return for_problem(walls, (target[0], target[1]), self.problem)

    def _keep(self, candidate: Grid) -> bool:
        key = candidate.walls.shape, candidate.target, blake2b(candidate.walls.tobytes()).digest()
        if key in self._tried:
            return False
        self._tried.add(key)
        if self._fails(candidate):
            self.grid = candidate
        return self.grid is candidate


def _halves(length: int) -> Iterator[int]:
    while length := length // 2:
        yield length
