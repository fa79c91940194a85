"""The map as a value: walls, and perhaps a start and a target."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.core.errors import MapError, printable
from solver.core.messages import Message

Cell: TypeAlias = tuple[int, int]  # (row, col), from 0
Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int32]
Window: TypeAlias = tuple[slice, slice]  # rows, cols

MAX_SIDE = 4096
MARKS = ("start", "target")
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


def check_mark(walls: Mask, cell: Cell, mark: str = "target") -> None:
    (row, col), (rows, cols) = cell, walls.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise MapError(Message(f"grid.{mark}_outside", row=row, col=col, rows=rows, cols=cols))
    if walls[row, col]:
        raise MapError(Message(f"grid.{mark}_on_wall", row=row, col=col))


def parse_cell(text: str) -> Cell:
    """Read `ROW,COL`."""
    match = re.fullmatch(r"\s*\(?(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\)?\s*", text)
    if not match:
        raise MapError(Message("grid.not_a_cell", text=printable(text[:40])))
    return int(match[1]), int(match[2])


def bands(rows: int, cols: int) -> Iterator[slice]:
    """A map's rows, a few at a time: as many as stay in the processor's cache."""
    height = max(1, (1 << 16) // cols)
    return (slice(top, top + height) for top in range(0, rows, height))


@dataclass(frozen=True, eq=False)
class Grid:
    """A map. Its marks, where it has them, are open cells."""

    walls: Mask
    target: Cell | None = None
    start: Cell | None = None

    def __post_init__(self) -> None:
        check_size(*self.walls.shape)
        for mark, cell in self.marks.items():
            check_mark(self.walls, cell, mark)

    @property
    def marks(self) -> dict[str, Cell]:
        """The marks that are set, by name. `Grid(walls, **marks)` puts them on other walls."""
        return {mark: cell for mark in MARKS if (cell := getattr(self, mark)) is not None}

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
            and self.marks == other.marks
            and np.array_equal(self.walls, other.walls)
        )


def sketch(picture: str) -> Grid:
    """A map from rows such as `S.#/..T`, where `#` is a wall, `S` the start and `T` the target."""
    cells = np.array([list(row) for row in picture.split("/")])
    marks = {
        mark: (int(row), int(col))
        for mark in MARKS
        for row, col in np.argwhere(cells == mark[0].upper())
    }
    return Grid(cells == "#", **marks)
