"""Writing the judge's input and output."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Grid, Numbers, bands
from solver.core.problem import Problem, Solution


def write_input(grid: Grid, problem: Problem) -> bytes:
    symbols, cells = problem.symbols, grid.walls.astype(np.int32)
    if symbols.target and grid.target is not None:
        cells[grid.target] = 2
    spelled = dict(enumerate((symbols.open, symbols.wall, symbols.target or "")))
    is_square = problem.constraints.square and grid.rows == grid.cols
    size_line = f"{grid.rows}\n" if is_square else f"{grid.rows} {grid.cols}\n"
    return size_line.encode() + write_table(cells, symbols.separator, spelled)


def write_output(solution: Solution) -> bytes:
    return write_table(solution.printed, solution.problem.output.separator)


def write_table(numbers: Numbers, separator: str, symbols: Mapping[int, str] = {}) -> bytes:
    """Rows of integers, with a one-character separator or none, and a line feed after each row.

    A number among `symbols` is written as that character.
    """
    low, high = int(numbers.min()), int(numbers.max())
    if not separator and not symbols and low >= 0 and high <= 9:
        lines = np.full((len(numbers), numbers.shape[1] + 1), ord("\n"), np.uint8)
        np.add(numbers, ord("0"), out=lines[:, :-1], casting="unsafe")
        return lines.tobytes()

    # Look each number's spelling up in a table of one width, then drop the padding.
    spellings = _spellings(low, high, separator)
    for number in (each for each in symbols if low <= each <= high):
        spellings[number - low, :-1] = 0
        spellings[number - low, -2] = ord(symbols[number])
    pieces = []
    for rows in bands(*numbers.shape):
        padded = spellings.take(numbers[rows] - low, axis=0)
        padded[:, -1, -1] = ord("\n")
        pieces.append(padded.tobytes().translate(None, b"\0"))
    return b"".join(pieces)


def _spellings(low: int, high: int, separator: str) -> NDArray[np.uint8]:
    """A row for each number from `low` to `high`: zero bytes, its digits, the separator."""
    needed = max(len(str(low)), len(str(high))) + 1
    width = 1 << (needed - 1).bit_length()  # rows of 2, 4 or 8 bytes are copied fastest
    table = np.zeros((high - low + 1, width), np.uint8)
    table[:, -1] = ord(separator or "\0")
    rest = np.abs(np.arange(low, high + 1, dtype=np.int32))
    for place in range(2, needed + 1):
        tens = rest // 10
        digits = (rest - tens * 10 + ord("0")).astype(np.uint8)
        table[:, -place] = digits if place == 2 else digits * (rest > 0)
        rest = tens
    for number in range(low, min(0, high + 1)):
        table[number - low, -len(str(number)) - 1] = ord("-")
    return table
