"""The known wrong solvers of maze."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solver.core.grid import Grid, Numbers
from solver.core.problem import Mistake, Solution
from solver.problems.distance import mistakes as of_distance
from solver.problems.route.mistakes import breaks_many
from solver.problems.stepwise import MAX_CELLS


def steps_not_cells(solution: Solution) -> Iterator[Numbers]:
    yield solution.printed - 1


def stack_for_queue(solution: Solution) -> Iterator[Numbers]:
    """Distance's mistake, searching from the start and read at the target."""
    grid = solution.grid
    from_start = replace(solution, grid=Grid(grid.walls, target=grid.start))
    for steps in of_distance.stack_for_queue(from_start):
        yield np.array([[steps[grid.marks["target"]] + 1]], np.int32)


MISTAKES = (
    Mistake("steps-not-cells", steps_not_cells, "../.."),
    Mistake("stack-for-queue", stack_for_queue, ".#..../....#./...#../....../...#..", MAX_CELLS),
    Mistake("walls-ignored", breaks_many, ".#.../.#.#./...#."),
)
# On this map every mistake prints something wrong, and no two print the same.
REVEALING = "...#..#/.##..../....#../...#.../.#.#.../#..##.#/...##.."
