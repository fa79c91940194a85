"""The known wrong solvers of groups."""

from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np

from solver.core.grid import Numbers
from solver.core.problem import Mistake, Solution
from solver.problems.stepwise import MAX_CELLS, beside, cells_of, sizes_marked_on_pop

_EIGHT_STEPS = tuple(product((-1, 0, 1), (-1, 0, 1)))


def sizes_unsorted(solution: Solution) -> Iterator[Numbers]:
    yield _printed(_sizes(solution))


def sorted_as_text(solution: Solution) -> Iterator[Numbers]:
    yield _printed(sorted(_sizes(solution), key=str))


def equal_sizes_dropped(solution: Solution) -> Iterator[Numbers]:
    """The count is of the set of sizes, or it is counted separately and is right."""
    sizes = _sizes(solution)
    yield _printed(sorted(set(sizes)))
    yield _printed(sorted(set(sizes)), len(sizes))


def lone_cell_missed(solution: Solution) -> Iterator[Numbers]:
    """The first cell is counted only when a neighbour leads back to it."""
    sizes = sorted(_sizes(solution))
    yield _printed(size if size > 1 else 0 for size in sizes)
    yield _printed(size for size in sizes if size > 1)


def first_cell_twice(solution: Solution) -> Iterator[Numbers]:
    """It is counted as the search starts, and again as it leaves the queue or is found anew."""
    sizes = sorted(_sizes(solution))
    yield _printed(size + 1 for size in sizes)
    yield _printed(size + (size > 1) for size in sizes)


def diagonal_groups(solution: Solution) -> Iterator[Numbers]:
    unseen, sizes = set(cells_of(~solution.grid.walls)), []
    while unseen:
        group = [unseen.pop()]
        for cell in group:
            group += (found := unseen.intersection(beside(cell, _EIGHT_STEPS)))
            unseen -= found
        sizes.append(len(group))
    yield _printed(sorted(sizes))


def marked_on_pop(solution: Solution) -> Iterator[Numbers]:
    for sizes in sizes_marked_on_pop(solution.groups.labels):
        yield _printed(sorted(min(size, np.iinfo(np.int32).max) for size in sizes))


def _sizes(solution: Solution) -> list[int]:
    """In the order that a scan of the map finds them."""
    sizes: list[int] = solution.groups.sizes[1:].tolist()
    return sizes


def _printed(sizes: Iterable[int], count: int | None = None) -> Numbers:
    lines = list(sizes)
    return np.array([len(lines) if count is None else count, *lines], np.int32)[:, None]


MISTAKES = (
    Mistake("sizes-unsorted", sizes_unsorted, "...#./####./#####/#####/#####"),
    Mistake("sorted-as-text", sorted_as_text, "..###/#####/#####/...../....."),
    Mistake("equal-sizes-dropped", equal_sizes_dropped, "..#../#####/#####/#####/#####"),
    Mistake("lone-cell-missed", lone_cell_missed, ".####/#####/#####/#####/#####"),
    Mistake("first-cell-twice", first_cell_twice, "..###/#####/#####/#####/#####"),
    Mistake("diagonal-groups", diagonal_groups, "..###/##.../#####/#####/#####", MAX_CELLS),
    Mistake("marked-on-pop", marked_on_pop, "...##/...##/#####/#####/#####", MAX_CELLS),
)
# On this map every mistake prints something wrong, and no two print the same.
REVEALING = ".#.#./#..##/...#./..##./..#.#"
