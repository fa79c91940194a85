"""The known wrong solvers of route."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from solver.core.grid import Grid, Numbers
from solver.core.problem import Mistake, Solution
from solver.problems.route.solve import NO_WAY, best_length, least, unbroken_length


def one_visited_array(solution: Solution) -> Iterator[Numbers]:
    """Which arrival claims a cell depends on the order of the four steps."""
    width = solution.grid.cols + 2
    for steps in permutations((-width, width, -1, 1)):
        yield _printed(_search_forgetfully(solution.grid, steps))


def _search_forgetfully(grid: Grid, steps: Sequence[int]) -> int:
    """On the map as one line, inside a border that counts as visited."""
    walls = np.pad(grid.walls, 1).tobytes()
    visited = bytearray(np.pad(np.zeros_like(grid.walls), 1, constant_values=True).tobytes())
    start, target = ((row + 1) * (grid.cols + 2) + col + 1 for row, col in grid.marks.values())
    queue, visited[start] = [(start, 1, 0)], True
    for here, length, broken in queue:
        if here == target:
            return length
        for step in steps:
            there = here + step
            if not visited[there] and broken + walls[there] <= 1:
                visited[there] = True
                queue.append((there, length + 1, broken + walls[there]))
    return NO_WAY


def steps_not_cells(solution: Solution) -> Iterator[Numbers]:
    length = best_length(solution)
    yield _printed(length if length == NO_WAY else length - 1)


def must_break(solution: Solution) -> Iterator[Numbers]:
    yield _printed(least(solution.values) or NO_WAY)


def never_breaks(solution: Solution) -> Iterator[Numbers]:
    yield _printed(unbroken_length(solution) or NO_WAY)


def breaks_many(solution: Solution) -> Iterator[Numbers]:
    start, target = solution.grid.marks.values()
    yield _printed(abs(start[0] - target[0]) + abs(start[1] - target[1]) + 1)


def _printed(number: int) -> Numbers:
    return np.array([[number]], np.int32)


MISTAKES = (
    Mistake("one-visited-array", one_visited_array, "..#.#/#..#.", max_cells=10_000),
    Mistake("steps-not-cells", steps_not_cells, "."),
    Mistake("must-break", must_break, "."),
    Mistake("never-breaks", never_breaks, ".#."),
    Mistake("breaks-many", breaks_many, ".##."),
)
# All but `must-break`, which shows only where `never-breaks` cannot, print different wrong numbers.
REVEALING = ".#...##...#./...#.##.#.#./####....#..."
