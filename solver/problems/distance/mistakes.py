"""The known wrong solvers of distance."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np

from solver.core.grid import Cell, Mask, Numbers, bands
from solver.core.groups import eight_beside, labels_beside
from solver.core.problem import Mistake, Solution
from solver.core.search import UNREACHABLE, distances_to, queue_order
from solver.problems.distance.solve import reached
from solver.problems.stepwise import MAX_CELLS, ORDERS, Order, as_table, beside, cells_of


def unreachable_left_zero(solution: Solution) -> Iterator[Numbers]:
    yield np.maximum(solution.values, 0)


def wall_printed_minus_one(solution: Solution) -> Iterator[Numbers]:
    """The search writes 0 into the walls that it bumps into, or into none."""
    touched = np.any(labels_beside(np.pad(reached(solution), 1)), axis=0)
    yield np.where(solution.grid.walls & ~touched, UNREACHABLE, solution.values)
    yield np.where(solution.grid.walls, UNREACHABLE, solution.values)


def distance_offset(solution: Solution) -> Iterator[Numbers]:
    """Counting starts at 1 or 2. Some programs then put the target back to 0."""
    for shifted in (reached(solution), solution.values > 0):
        for offset in (1, 2):
            yield solution.values + shifted * np.int8(offset)


def target_assumed_top_left(solution: Solution) -> Iterator[Numbers]:
    return (distances_to(walls, (0, 0)) for walls in _maps_from_top_left(solution))


def _is_from_top_left(solution: Solution, values: Numbers) -> bool:
    maps = _maps_from_top_left(solution)
    return any(_are_distances(values, walls, (0, 0), labels_beside) for walls in maps)


def _maps_from_top_left(solution: Solution) -> Iterator[Mask]:
    """The real target is one more open cell or, if only a 1 may be entered, a wall."""
    for target_is_wall in (False, True):
        walls = solution.grid.walls.copy()
        walls[_target(solution)] = target_is_wall
        walls[0, 0] = False
        yield walls


def diagonal_moves(solution: Solution) -> Iterator[Numbers]:
    walls = solution.grid.walls
    steps = _king_steps(walls, _target(solution))
    yield np.where(walls, 0, steps)


def _is_diagonal(solution: Solution, values: Numbers) -> bool:
    def eight(padded: Numbers) -> Sequence[Numbers]:
        return [side[1:-1, 1:-1] for side in eight_beside(padded, 0)]

    return _are_distances(values, solution.grid.walls, _target(solution), eight)


def _are_distances(
    values: Numbers, walls: Mask, start: Cell, sides: Callable[[Numbers], Sequence[Numbers]]
) -> bool:
    """They are if each open cell but the start has one more than the least beside it."""
    far = np.iinfo(np.int32).max - 1
    for rows in bands(*walls.shape):
        around = slice(max(rows.start - 1, 0), rows.stop + 1)
        steps = np.where(walls[around] | (values[around] < 0), far, np.minimum(values[around], far))
        edges = int(rows.start == 0), int(rows.stop >= len(walls))
        least = np.minimum.reduce(sides(np.pad(steps, (edges, (1, 1)), constant_values=far)))
        due = np.where(least == far, UNREACHABLE, least + 1) * ~walls[rows]
        if rows.start <= start[0] < rows.stop:
            due[start[0] - rows.start, start[1]] = 0
        if not np.array_equal(due, values[rows]):
            return False
    return True


def walls_ignored(solution: Solution) -> Iterator[Numbers]:
    """Walls print 0, or a distance like any other cell."""
    row, col = _target(solution)
    down = np.abs(np.arange(solution.grid.rows, dtype=np.int32) - row)
    across = np.abs(np.arange(solution.grid.cols, dtype=np.int32) - col)
    manhattan = np.add.outer(down, across)
    yield np.where(solution.grid.walls, 0, manhattan)
    yield manhattan


def stack_for_queue(solution: Solution) -> Iterator[Numbers]:
    """The newest cell goes first, from a stack or by recursion, in any order of the four steps."""
    unreached = dict.fromkeys(cells_of(~solution.grid.walls), UNREACHABLE)
    for search in (_by_stack, _by_recursion):
        for order in ORDERS:
            steps = unreached | {_target(solution): 0}
            search(steps, _target(solution), order)
            yield as_table(steps, solution.grid)


def _by_stack(steps: dict[Cell, int], start: Cell, order: Order) -> None:
    stack = [start]
    while stack:
        for near in beside(cell := stack.pop(), order):
            if steps.get(near) == UNREACHABLE:
                steps[near] = steps[cell] + 1
                stack.append(near)


def _by_recursion(steps: dict[Cell, int], start: Cell, order: Order) -> None:
    calls = [beside(start, order)]
    while calls:
        if near := next((each for each in calls[-1] if steps.get(each) == UNREACHABLE), None):
            steps[near] = len(calls)
            calls.append(beside(near, order))
        else:
            calls.pop()


def written_back(solution: Solution) -> Iterator[Numbers]:
    """A 1 in the map means both "open" and "one step away".

    With no visited marks, such a cell is entered again from two steps away. In the end the program
    turns each 1 into -1, or leaves it.
    """
    values = solution.values
    ones = [cell for cell in solution.grid.neighbours(_target(solution)) if values[cell] == 1]
    for one in (UNREACHABLE, 1):
        for has_marks in (True, False):
            output = np.abs(values) if one == 1 else values.copy()
            for cell in ones:
                leads_on = any(values[near] == 2 for near in solution.grid.neighbours(cell))
                output[cell] = 3 if leads_on and not has_marks else one
            yield output


def _target(solution: Solution) -> Cell:
    assert solution.grid.target is not None  # or there would be no distances
    return solution.grid.target


def _king_steps(walls: Mask, start: Cell) -> Numbers:
    """The fewest steps from `start` for a piece that also moves diagonally."""
    here = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
    # A blocked move leads back to the start, which shortens nothing.
    moves = np.stack(eight_beside(np.where(walls, here[start], here), here[start]), axis=-1)
    order = queue_order(moves.reshape(-1, 8), int(here[start]))
    del moves

    # A cell was found by the neighbour that left the queue first. Cells now go by their turn.
    turns = np.full(walls.shape, walls.size, np.int32)
    turns.flat[order] = np.arange(len(order))
    ancestors = reduce(np.minimum, eight_beside(turns, walls.size)).take(order)
    steps = np.ones_like(ancestors)
    ancestors[0] = steps[0] = 0
    # Each round, a cell adds its ancestor's steps to its own and looks twice as far back.
    while ancestors[-1]:
        steps += steps[ancestors]
        ancestors = ancestors[ancestors]
    table = np.full(walls.shape, UNREACHABLE, np.int32)
    table.flat[order] = steps
    return table


MISTAKES = (
    Mistake("unreachable-left-zero", unreachable_left_zero, "T#/#."),
    Mistake("wall-printed-minus-one", wall_printed_minus_one, "T#/##"),
    Mistake("distance-offset", distance_offset, "T./.."),
    Mistake("target-assumed-top-left", target_assumed_top_left, ".T/..", test=_is_from_top_left),
    Mistake("diagonal-moves", diagonal_moves, "T./..", test=_is_diagonal),
    Mistake("walls-ignored", walls_ignored, "T#/#."),
    Mistake("stack-for-queue", stack_for_queue, "T../.../...", MAX_CELLS),
    Mistake("distances-written-back", written_back, "#T./.#."),
)
# On this map every mistake prints something wrong, and no two print the same.
REVEALING = "..#..#/#...#./....##/.T.#.."
