"""Writing the judge's input and output."""

import numpy as np
from numpy.typing import NDArray

from solver.grid import Grid, Numbers
from solver.problems import Problem

_BAND_CELLS = 1 << 16


def write_input(grid: Grid, problem: Problem) -> bytes:
    symbols = np.where(
        grid.walls, np.int32(problem.wall_symbol), np.int32(problem.open_symbol)
    ).astype(np.int32, copy=False)
    if problem.target_symbol is not None and grid.target is not None:
        symbols[grid.target] = int(problem.target_symbol)
    return f"{grid.rows} {grid.cols}\n".encode() + write_table(symbols, problem.separator)


def write_output(values: Numbers, problem: Problem) -> bytes:
    """The judge's output for true values."""
    return write_table(problem.printed(values), problem.separator)


def write_table(numbers: Numbers, separator: str) -> bytes:
    """Rows of integers, with a one-character separator or none, and a line feed after each row."""
    low, high = int(numbers.min()), int(numbers.max())
    if not separator and low >= 0 and high <= 9:
        lines = np.full((len(numbers), numbers.shape[1] + 1), ord("\n"), np.uint8)
        np.add(numbers, ord("0"), out=lines[:, :-1], casting="unsafe")
        return lines.tobytes()

    # Look each number's spelling up in a table of one width, then drop the padding.
    spellings = _spellings(low, high, separator)
    height = max(1, _BAND_CELLS // numbers.shape[1])
    bands = []
    for top in range(0, len(numbers), height):
        padded = spellings.take(numbers[top : top + height] - low, axis=0)
        padded[:, -1, -1] = ord("\n")
        bands.append(padded.tobytes().translate(None, b"\0"))
    return b"".join(bands)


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
