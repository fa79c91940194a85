"""Works out how a variable lies on the map, from all the values that it had."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

Cell = tuple[int, int]
Locate = Callable[[Any], Cell | None]

_ROWS = (list, tuple, str, bytes, bytearray, deque)
_MAX_LAYERS = 4


@dataclass(frozen=True)
class Shape:
    kind: str  # "table", "cells", "queue" or "stack"
    cells: Callable[[Any], dict[Cell, Any]]  # what one of the variable's values has at each cell
    locate: Locate | None = None  # the cell that an item of a queue or stack stands for


class Map:
    def __init__(self, walls: Sequence[Sequence[int]]) -> None:
        self.walls, self.rows, self.cols = walls, len(walls), len(walls[0])
        self.cells = list(product(range(self.rows), range(self.cols)))

    def holds(self, cell: Cell | None) -> bool:
        return cell is not None and 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def table_shape(self, values: list[Any]) -> Shape | None:
        """Rows of cells, perhaps with a border or room to spare, or layers of such rows."""
        full = max(reversed(values), key=lambda value: len(value) if _is_rows(value) else -1)
        if not _is_rows(full) or isinstance(full, deque) or _is_worklist(values):
            return None
        if (origin := self._origin(full)) is not None:
            return Shape("table", lambda value: self._read_rows(value, origin))
        if len(full) <= _MAX_LAYERS and all(map(_is_rows, full)):
            origins = [self._origin(layer) for layer in full]
            if None not in origins:
                shared = max(each or 0 for each in origins)
                return Shape("table", lambda value: self._read_layers(value, shared))
        return None

    def flat_border(self, values: list[Any]) -> int | None:
        """For a table kept as one list, row after row: the width of its border."""
        last = values[-1]
        if not isinstance(last, _ROWS) or isinstance(last, deque | tuple):
            return None
        if _is_rows(last) and not all(isinstance(item, str) and len(item) == 1 for item in last):
            return None
        if _is_worklist(values) or len(self.cells) < 4:
            return None
        sizes = {(self.rows + 2 * border) * (self.cols + 2 * border): border for border in (0, 1)}
        return sizes.get(len(last))

    def flat_shape(self, border: int) -> Shape:
        width = self.cols + 2 * border
        places = [(cell, (cell[0] + border) * width + cell[1] + border) for cell in self.cells]

        def read(value: Any) -> dict[Cell, Any]:
            value = _as_text(value) if isinstance(value, _ROWS) else ()
            return {cell: value[index] for cell, index in places if index < len(value)}

        return Shape("table", read)

    def collection_shape(self, values: list[Any], flat_border: int | None) -> Shape | None:
        """A set, dict, list or deque of cells. A list or deque that shrinks is a queue or stack."""
        values = [value for value in values if isinstance(value, set | dict | list | deque)]
        items = {_frozen(item) for value in values for item in value}
        if not items:
            return None
        is_worklist = _is_worklist(values) or isinstance(values[-1], deque)
        is_list = isinstance(values[-1], list) and not is_worklist
        locate = self._locator(items, None if is_list else flat_border)
        if is_worklist:
            locate = locate or (lambda item: None)
            return Shape(_end_taken(values), self._reader(locate), locate)
        # A list of pairs that never changes holds directions.
        if locate is None or (is_list and len(values) == 1):
            return None
        return Shape("cells", self._reader(locate))

    def _origin(self, rows: Any) -> int | None:
        """The index of the map's first row and column in this table."""
        spare = len(rows) - self.rows, max(map(len, rows)) - self.cols
        if min(spare) < 0 or (max(spare) > 2 and min(spare) == 0):
            return None
        if min(spare) == 0:
            return 0 if isinstance(rows[0], str | bytes) or max(spare) == 0 else None

        def line(index: int) -> set[str]:
            cells = [*rows[index], *(row[index] for row in rows if len(row) > index)]
            return set(map(repr, cells))

        if len(rows[0]) < self.cols:  # an empty row 0, before rows that count from 1
            return 1
        if len(line(0)) > 1:
            return 0
        beyond = [*rows[self.rows], *(row[self.cols] for row in rows if len(row) > self.cols)]
        return int(max(spare) <= 2 or len(set(map(repr, beyond))) > 1)

    def _read_rows(self, rows: Any, origin: int) -> dict[Cell, Any]:
        if not _is_rows(rows):
            return {}
        return {
            (row, col): item
            for row, items in enumerate(list(rows)[origin : origin + self.rows])
            for col, item in enumerate(list(_as_text(items))[origin : origin + self.cols])
        }

    def _read_layers(self, layers: Any, origin: int) -> dict[Cell, Any]:
        tables = [self._read_rows(layer, origin) for layer in layers] if _is_rows(layers) else []
        cells = [cell for cell in self.cells if tables and all(cell in each for each in tables)]
        return {cell: [table[cell] for table in tables] for cell in cells}

    def _locator(self, items: set[Any], flat_border: int | None) -> Locate | None:
        """Of the ways to read these items as cells, the one that puts the most on open cells."""
        best, most = None, -1.0
        for rank, locate in enumerate(self._readings(flat_border)):
            cells = [locate(item) for item in items]
            inside = [cell for cell in cells if cell and self.holds(cell)]
            # A few may be outside: some searches test a cell's bounds as they take it.
            if None in cells or not all(self._is_near(cell) for cell in cells if cell):
                continue
            on_open = sum(not self.walls[row][col] for row, col in inside)
            # The likelier reading stands unless another is clearly better.
            score = (len(inside) + on_open) * (1 if rank == 0 else 0.95)
            if score > most and 2 * len(inside) > len(cells):
                best, most = locate, score
        return best

    def _is_near(self, cell: Cell) -> bool:
        return -1 <= cell[0] <= self.rows and -1 <= cell[1] <= self.cols

    def _readings(self, flat_border: int | None) -> Iterator[Locate]:
        for first, origin, swapped in product((0, 1, 2), (0, 1), (False, True)):
            yield _pair_reader(first, origin, swapped)
        if flat_border is not None:
            border, width = flat_border, self.cols + 2 * flat_border
            yield (
                lambda item: (
                    (item // width - border, item % width - border) if type(item) is int else None
                )
            )

    def _reader(self, locate: Locate) -> Callable[[Any], dict[Cell, Any]]:
        def read(value: Any) -> dict[Cell, Any]:
            if not isinstance(value, set | dict | list | deque):
                return {}
            found: dict[Cell, Any] = {}
            for item in sorted(value, key=repr) if isinstance(value, dict) else value:
                if (cell := locate(item)) and self.holds(cell):
                    if not isinstance(value, dict):
                        found[cell] = True
                    elif cell in found:  # keys such as (row, col, walls broken)
                        found[cell] = [found[cell], value[item]]
                    else:
                        found[cell] = value[item]
            return found

        return read


def are_directions(values: list[Any]) -> bool:
    """Steps such as `dx`, which have the size of a tiny map by chance."""
    steps = values[0]
    if type(steps) not in (list, tuple) or len(steps) not in (4, 8):
        return False
    numbers = [each for step in steps for each in (step if type(step) in _ROWS else [step])]
    is_balanced = all(each in (-1, 0, 1) for each in numbers) and sum(numbers) == 0
    return is_balanced and -1 in numbers and all(value == steps for value in values)


def _pair_reader(first: int, origin: int, swapped: bool) -> Locate:
    def locate(item: Any) -> Cell | None:
        if not isinstance(item, tuple | list):
            return None
        flat = [each for part in item for each in (part if type(part) in (tuple, list) else [part])]
        pair = flat[first : first + 2]
        if len(flat) > 5 or [type(each) for each in pair] != [int, int]:
            return None
        row, col = reversed(pair) if swapped else pair
        return row - origin, col - origin

    return locate


def _is_rows(value: Any) -> bool:
    is_sequence = isinstance(value, list | tuple | deque) and bool(value)
    return is_sequence and all(isinstance(row, _ROWS) for row in value)


def _as_text(row: Any) -> Any:
    """Bytes that were read from the input are its characters. Other bytes are small numbers."""
    return row.decode("latin-1") if isinstance(row, bytes) else row


def _frozen(item: Any) -> Any:
    if isinstance(item, list | tuple | deque):
        return tuple(map(_frozen, item))
    return repr(item) if isinstance(item, dict | set | bytearray) else item


def _removals(values: list[Any]) -> Iterator[tuple[list[Any], list[Any]]]:
    for before, after in pairwise(values):
        if type(before) is type(after) in (list, deque) and len(after) == len(before) - 1:
            yield list(before), list(after)


def _is_worklist(values: list[Any]) -> bool:
    """Whether items are taken out of it, and not just all dropped for a new list."""
    return any(
        all(item in before for item in after) if after else isinstance(before[0], tuple)
        for before, after in _removals(values)
    )


def _end_taken(values: list[Any]) -> str:
    telling = [(before, after) for before, after in _removals(values) if after]
    from_back = sum(after == before[:-1] != before[1:] for before, after in telling)
    if telling:
        return "stack" if 2 * from_back > len(telling) else "queue"
    return "queue" if isinstance(values[-1], deque) else "stack"
