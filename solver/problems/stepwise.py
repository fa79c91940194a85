"""Plain tools for wrong solvers whose result depends on the order of their steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import TypeAlias

import numpy as np

from solver.core.grid import SIDES, Cell, Grid, Mask, Numbers

Order: TypeAlias = Sequence[tuple[int, int]]

MAX_CELLS = 900  # of a map that such a solver is run on
ORDERS = tuple(permutations(SIDES))


def cells_of(mask: Mask) -> list[Cell]:
    """In reading order."""
    return [(row, col) for row, col in np.argwhere(mask).tolist()]


def beside(cell: Cell, order: Order = SIDES) -> Iterator[Cell]:
    """With no regard to the map's edge."""
    return ((cell[0] + down, cell[1] + right) for down, right in order)


def as_table(values: dict[Cell, int], grid: Grid) -> Numbers:
    """0 at every other cell."""
    table = np.zeros(grid.walls.shape, np.int32)
    for cell, value in values.items():
        table[cell] = value
    return table


def sizes_marked_on_pop(labels: Numbers) -> Iterator[list[int]]:
    """The groups' sizes if cells are marked as they leave a queue, or each kind of stack."""
    open_cells = cells_of(labels > 0)
    firsts = sorted({int(labels[cell]): cell for cell in reversed(open_cells)}.values())
    is_open = set(open_cells)
    yield [queue_pops(first, is_open) for first in firsts]
    for order in ORDERS:
        yield [_stack_pops(first, is_open, order) for first in firsts]


def queue_pops(start: Cell, is_open: set[Cell]) -> int:
    """A cell enters the queue once for each shortest path to it."""
    ring, unseen, pops = Counter([start]), is_open - {start}, 0
    while ring:
        pops += ring.total()
        last, ring = ring, Counter()
        for cell, paths in last.items():
            for near in unseen.intersection(beside(cell)):
                ring[near] += paths
        unseen.difference_update(ring)
    return pops


def _stack_pops(start: Cell, is_open: set[Cell], order: Order) -> int:
    stack, seen, pops = [start], set(), 0
    while stack:
        seen.add(cell := stack.pop())
        stack += (near for near in beside(cell, order) if near in is_open and near not in seen)
        pops += 1
    return pops
