"""Making a failing map smaller and simpler for as long as it keeps failing."""

from collections.abc import Callable, Iterator
from hashlib import blake2b

import numpy as np

from solver.check.maps import for_problem
from solver.core.grid import Grid
from solver.core.problem import Problem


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
        for span in _halves(max(self.grid.walls.shape)):
            self.drop_corner(span)
            for axis in (0, 1):
                self.drop_lines(axis, span, most=3)
        self.move_target()
        self.open_walls(most=8)
        for span in _halves(max(self.grid.walls.shape)):
            for axis in (0, 1):
                self.drop_lines(axis, span)
        self.open_walls()

    def drop_corner(self, span: int) -> None:
        """Drop the last rows and columns together, for faults that only a square map shows."""
        while min(self.grid.walls.shape) - span >= self.problem.constraints.min_side:
            rows, cols = self.grid.walls.shape
            smaller = self._without(
                self._without(self.grid, 0, rows - span, span), 1, cols - span, span
            )
            if not self._keep(smaller):
                return

    def drop_lines(self, axis: int, span: int, most: int | None = None) -> None:
        """Drop `span` rows or columns at a time, from the far end, until `most` tries fail."""
        end, misses = self.grid.walls.shape[axis], 0
        while end >= span and misses != most:
            if self.grid.walls.shape[axis] - span < self.problem.constraints.min_side:
                return
            misses += not self._keep(self._without(self.grid, axis, end - span, span))
            end -= span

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
                if cell < (row, col) and self._keep(
                    for_problem(self.grid.walls, cell, self.problem)
                ):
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
