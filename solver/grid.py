"""The map as a value: walls, and perhaps a target."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.errors import MapError, printable
from solver.messages import Message

Cell: TypeAlias = tuple[int, int]  # (row, col), from 0
Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int32]

MAX_SIDE = 4096
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))  # up, left, right, down: reading order


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise MapError(Message("grid.no_cells", rows=rows, cols=cols))
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise MapError(Message("grid.too_large", rows=rows, cols=cols, limit=MAX_SIDE))


def as_walls(cells: ArrayLike) -> Mask:
    """`cells` as a two-dimensional mask that is true at walls."""
    walls = np.asarray(cells)
    if walls.ndim != 2 or walls.dtype.kind not in "biuf":
        raise MapError(Message("grid.not_a_table"))
    check_size(*walls.shape)
    return walls.astype(np.bool_, copy=False)


def check_target(walls: Mask, target: Cell) -> None:
    (row, col), (rows, cols) = target, walls.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise MapError(Message("grid.target_outside", row=row, col=col, rows=rows, cols=cols))
    if walls[row, col]:
        raise MapError(Message("grid.target_on_wall", row=row, col=col))


def parse_cell(text: str) -> Cell:
    """Read `ROW,COL`."""
    match = re.fullmatch(r"\s*\(?(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\)?\s*", text)
    if not match:
        raise MapError(Message("grid.not_a_cell", text=printable(text[:40])))
    return int(match[1]), int(match[2])


@dataclass(frozen=True, eq=False)
class Grid:
    """A map. The target, if there is one, is an open cell."""

    walls: Mask
    target: Cell | None = None

    def __post_init__(self) -> None:
        check_size(*self.walls.shape)
        if self.target is not None:
            check_target(self.walls, self.target)

    @property
    def rows(self) -> int:
        return int(self.walls.shape[0])

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

    def cell_at(self, index: int | np.integer) -> Cell:
        """The cell at an index in reading order."""
        return divmod(int(index), self.cols)

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        for down, right in SIDES:
            row, col = cell[0] + down, cell[1] + right
            if 0 <= row < self.rows and 0 <= col < self.cols:
                yield row, col

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Grid)
            and self.target == other.target
            and np.array_equal(self.walls, other.walls)
        )
