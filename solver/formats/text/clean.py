"""The fast path for clean judge input: its bytes already are a rectangle."""

import re
from collections.abc import Sequence

import numpy as np

from solver.core.grid import MAX_SIDE, Grid
from solver.core.problem import Problem
from solver.formats.choices import Found

_SIZE_LINE = re.compile(rb"([1-9][0-9]{0,3})(?: ([1-9][0-9]{0,3}))? ?\r?\n")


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
    if len(data) > rows * (2 * cols + 2) + 32:
        return None
    lines = [line.rstrip(b" \r") for line in data[size.end() :].rstrip().split(b"\n", rows)]
    for problem in problems if len(lines) == rows else ():
        if grid := _grid(lines, cols, problem):
            return Found(grid, problem=problem, is_input=True, has_side_line=is_square)
    return None


def _grid(lines: list[bytes], cols: int, problem: Problem) -> Grid | None:
    symbols = problem.symbols
    step = 1 + len(symbols.separator)
    if set(map(len, lines)) != {(cols - 1) * step + 1}:
        return None
    text = np.frombuffer(b"".join(lines), np.uint8).reshape(len(lines), -1)
    if symbols.separator and (text[:, 1::2] != ord(symbols.separator)).any():
        return None
    cells = np.ascontiguousarray(text[:, ::step])
    walls = cells == ord(symbols.wall)
    plain = np.count_nonzero(walls) + np.count_nonzero(cells == ord(symbols.open))
    if cells.size - plain != int(problem.needs_target):
        return None
    if symbols.target is None:
        return Grid(walls)
    index = cells.tobytes().find(symbols.target.encode())
    return Grid(walls, divmod(index, cols)) if index >= 0 else None
