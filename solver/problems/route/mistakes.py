"""The known wrong solvers of route."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from solver.core.grid import Grid, Numbers
from solver.core.problem import Mistake, Solution
from solver.problems.route.solve import NO_WAY, best_length, least, unbroken_length
from solver.problems.stepwise import MAX_CELLS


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


def runs_past_target(solution: Solution) -> Iterator[Numbers]:
    """It prints the number of the search's last ring, or of the last one that held the target."""
    grid = solution.grid
    start, target = grid.marks.values()
    ring = {(start, 0)}
    seen = set(ring)
    rings, arrival = 0, NO_WAY
    while ring:
        rings += 1
        seen |= ring
        arrival = rings if ring & {(target, 0), (target, 1)} else arrival
        steps = ((near, broken) for cell, broken in ring for near in grid.neighbours(cell))
        states = ((near, broken + int(grid.walls[near])) for near, broken in steps)
        ring = {state for state in states if state[1] <= 1} - seen
    yield _printed(NO_WAY if arrival == NO_WAY else rings)
    yield _printed(arrival)


def target_on_push(solution: Solution) -> Iterator[Numbers]:
    """The start is never added as a neighbour, so it is missed where it is the target."""
    length = best_length(solution)
    for not_found in (NO_WAY, 0):
        yield _printed(not_found if length == 1 else length)


def _printed(number: int) -> Numbers:
    return np.array([[number]], np.int32)


MISTAKES = (
    Mistake("one-visited-array", one_visited_array, "..#.#/#..#.", max_cells=10_000),
    Mistake("steps-not-cells", steps_not_cells, "."),
    Mistake("must-break", must_break, "."),
    Mistake("never-breaks", never_breaks, ".#."),
    Mistake("breaks-many", breaks_many, ".##."),
    Mistake("runs-past-target", runs_past_target, ".#.../...#.", MAX_CELLS),
    Mistake("target-on-push", target_on_push, "."),
)
# Each mistake prints its own wrong number here, but for those whose map is one cell.
REVEALING = ".#...##...#./...#.##.#.#./####....#..."
