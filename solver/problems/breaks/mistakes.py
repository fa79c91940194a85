"""The known wrong solvers of break."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from solver.core.grid import Cell, Numbers, bands
from solver.core.groups import (
    Groups,
    components,
    distinct_beside,
    eight_beside,
    labels_beside,
    tally,
)
from solver.core.problem import Mistake, Solution
from solver.problems.breaks.solve import counts_from_groups
from solver.problems.stepwise import (
    MAX_CELLS,
    as_table,
    beside,
    cells_of,
    queue_pops,
    sizes_marked_on_pop,
)


def no_mod(solution: Solution) -> Iterator[Numbers]:
    yield solution.values


def mod_before_wall(solution: Solution) -> Iterator[Numbers]:
    yield _by_bands(solution, lambda rows: (solution.values[rows] - 1) % 10 + 1)


def group_counted_twice(solution: Solution) -> Iterator[Numbers]:
    sizes = solution.groups.sizes
    yield _sums(solution, solution.groups.labels, lambda near: labels_beside(sizes[near]))


def distinct_by_size(solution: Solution) -> Iterator[Numbers]:
    sizes = solution.groups.sizes
    yield _sums(solution, solution.groups.labels, lambda near: distinct_beside(sizes[near]))


def wall_not_counted(solution: Solution) -> Iterator[Numbers]:
    yield _by_bands(solution, lambda rows: (solution.values[rows] - 1) % 10)


def diagonal_groups(solution: Solution) -> Iterator[Numbers]:
    """The flood takes eight directions. The wall then looks in four, or in the same eight."""
    labels = _joined_at_corners(solution.groups)
    sizes = tally(labels)
    yield _sums(solution, labels, lambda near: map(sizes.take, distinct_beside(near)))

    def all_eight(near: Numbers) -> Iterator[Numbers]:
        around = [side[1:-1, 1:-1] for side in eight_beside(near, 0)]
        for index, side in enumerate(around):
            yield sizes[side] * np.logical_and.reduce([side != other for other in around[:index]])

    yield _sums(solution, labels, all_eight)


def _joined_at_corners(groups: Groups) -> Numbers:
    labels, ones, others = groups.labels, [], []
    for one, other in ((labels[:-1, :-1], labels[1:, 1:]), (labels[:-1, 1:], labels[1:, :-1])):
        meet = (one != other) & (one > 0) & (other > 0)
        ones.append(one[meet])
        others.append(other[meet])
    return components(len(groups.sizes), np.concatenate(ones), np.concatenate(others))[labels]


def marked_on_pop(solution: Solution) -> Iterator[Numbers]:
    """Each group is flooded with a queue, or with a stack; or there is a flood from each wall."""
    labels, walls = solution.groups.labels, solution.grid.walls

    def with_sizes(sizes: list[int]) -> Numbers:
        last_digits = np.array([0, *(size % 10 for size in sizes)], np.int32)
        return counts_from_groups(Groups(labels, last_digits)) % 10

    yield from map(with_sizes, sizes_marked_on_pop(labels))
    is_open = set(cells_of(~walls))
    counts = {wall: queue_pops(wall, is_open) % 10 for wall in cells_of(walls)}
    yield as_table(counts, solution.grid)


def written_back(solution: Solution) -> Iterator[Numbers]:
    """A wall whose digit is 0 passes for open, or its answer is taken for a group's label."""
    yield _flood_each_wall_in_place(solution)
    yield _add_each_group_in_place(solution)
    yield _read_answers_as_labels(solution)


def _flood_each_wall_in_place(solution: Solution) -> Numbers:
    is_open, digits = set(cells_of(~solution.grid.walls)), {}
    for wall in cells_of(solution.grid.walls):
        digits[wall] = len(_flood(wall, is_open)) % 10
        if digits[wall] == 0:
            is_open.add(wall)
    return as_table(digits, solution.grid)


def _add_each_group_in_place(solution: Solution) -> Numbers:
    digits = dict.fromkeys(cells_of(solution.grid.walls), 1)
    unseen = set(cells_of(~solution.grid.walls))
    for cell in cells_of(np.ones_like(solution.grid.walls)):
        if cell in unseen:
            group = _flood(cell, unseen)
            unseen -= group
            for wall in {near for each in group for near in beside(each) if digits.get(near)}:
                digits[wall] = (digits[wall] + len(group)) % 10
                if digits[wall] == 0:
                    unseen.add(wall)
    return as_table(digits, solution.grid)


def _read_answers_as_labels(solution: Solution) -> Numbers:
    """The map holds the labels too, from 2."""
    labels, sizes = solution.groups
    board = {cell: int(labels[cell]) + 1 for cell in cells_of(np.ones_like(solution.grid.walls))}
    size_of = dict(enumerate(sizes.tolist(), 1))
    for wall in cells_of(solution.grid.walls):
        around = {board.get(near, 0) for near in beside(wall)}
        board[wall] = (1 + sum(size_of.get(label, 0) for label in around)) % 10
    return as_table(board, solution.grid) * solution.grid.walls


def _flood(start: Cell, is_open: set[Cell]) -> set[Cell]:
    group, ring = {start}, {start}
    while ring := {near for cell in ring for near in beside(cell) if near in is_open} - group:
        group |= ring
    return group


def _sums(
    solution: Solution, labels: Numbers, terms: Callable[[Numbers], Iterable[Numbers]]
) -> Numbers:
    """1 plus the `terms`, mod 10. They are given some rows of labels, with a border."""

    def digits(rows: slice) -> Numbers:
        edges = int(rows.start == 0), int(rows.stop >= len(labels))
        near = np.pad(labels[max(rows.start - 1, 0) : rows.stop + 1], (edges, (1, 1)))
        return sum(terms(near), np.ones_like(labels[rows])) % 10

    return _by_bands(solution, digits)


def _by_bands(solution: Solution, at_walls: Callable[[slice], Numbers]) -> Numbers:
    """A few rows at a time, so that a large map needs memory for the output alone."""
    output = np.empty_like(solution.values)
    for rows in bands(*output.shape):
        output[rows] = at_walls(rows) * solution.grid.walls[rows]
    return output


MISTAKES = (
    Mistake("no-mod", no_mod, ".........#"),
    Mistake("mod-before-wall", mod_before_wall, ".........#"),
    Mistake("group-counted-twice", group_counted_twice, "../.#"),
    Mistake("distinct-by-size", distinct_by_size, ".#."),
    Mistake("wall-not-counted", wall_not_counted, "#"),
    Mistake("diagonal-groups", diagonal_groups, "..#/##."),
    Mistake("marked-on-pop", marked_on_pop, "..#/..#", MAX_CELLS),
    Mistake("written-back", written_back, "#..#.../.##....", MAX_CELLS),
)
# On this map every mistake prints something wrong, and no two print the same.
REVEALING = "##.###/#.#.#./##..../.#..#."
