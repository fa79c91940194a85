"""Plain tools for wrong solvers whose result depends on the order of their steps."""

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
