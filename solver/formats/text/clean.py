"""The fast path for clean judge input: its bytes already are a rectangle."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import MAX_SIDE, Grid
from solver.core.problem import Problem
from solver.formats.choices import Found

_SIZE_LINE = re.compile(rb"([1-9][0-9]{0,3})(?: ([1-9][0-9]{0,3}))? ?\r?\n")
_LINE_END = re.compile(rb" ?\r?\n")


def read_clean(data: bytes | str, problems: Sequence[Problem]) -> Found | None:
    """The map, if `data` is exactly the input of one of these problems."""
    if isinstance(data, str):
        data = data.encode() if data.isascii() else b""
    size = _SIZE_LINE.match(data)
    if not size or max(rows := int(size[1]), cols := int(size[2] or size[1])) > MAX_SIDE:
        return None
    is_square = size[2] is None
    if is_square and not (problems[0].constraints.square and rows > 1):
        return None
    for problem in problems:
        cells = _cells(data, size.end(), rows, cols, problem.symbols.separator.encode())
        if cells is not None and (grid := _grid(cells, problem)):
            return Found(grid, problem=problem, is_input=True, has_side_line=is_square)
    return None


def _cells(
    data: bytes, start: int, rows: int, cols: int, separator: bytes
) -> NDArray[np.uint8] | None:
    """The cells' bytes, if every row has its separators and its end where the first row does."""
    step = 1 + len(separator)
    width = cols * step - len(separator)
    line_end = _LINE_END.match(data, start + width)
    if not line_end:
        return None
    pitch = line_end.end() - start
    last = start + (rows - 1) * pitch + width
    if not last <= len(data) <= last + 16 or data[last:].strip(b" \r\n"):
        return None
    ends = np.ndarray((rows - 1, pitch - width), np.uint8, data, start + width, (pitch, 1))
    lines = np.ndarray((rows, width), np.uint8, data, start, (pitch, 1))
    if (ends != list(line_end[0])).any():
        return None
    if separator and (lines[:, 1::2] != separator[0]).any():
        return None
    return np.ascontiguousarray(lines[:, ::step])


def _grid(cells: NDArray[np.uint8], problem: Problem) -> Grid | None:
    walls = cells == ord(problem.symbols.wall)
    plain = np.count_nonzero(walls) + np.count_nonzero(cells == ord(problem.symbols.open))
    if cells.size - plain != int(problem.needs_target):
        return None
    if problem.symbols.target is None:
        return Grid(walls)
    index = cells.tobytes().find(problem.symbols.target.encode())
    return Grid(walls, divmod(index, cells.shape[1])) if index >= 0 else None
