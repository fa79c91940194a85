"""The one reader of maps."""

from dataclasses import dataclass

import numpy as np

from solver.grid import Cell, Grid
from solver.messages import Message
from solver.problems import BREAK, DISTANCE, Problem


@dataclass(frozen=True)
class Options:
    problem: Problem | None = None
    target: Cell | None = None


@dataclass(frozen=True)
class Reading:
    grid: Grid
    problem: Problem
    notes: tuple[Message, ...] = ()


def read_map(data: bytes | str, options: Options | None = None) -> Reading:
    options = options or Options()
    words = (data if isinstance(data, str) else data.decode()).split()
    cells = np.array([int(digit) for digit in "".join(words[2:])]).reshape(int(words[0]), -1)
    marks = [(int(row), int(col)) for row, col in np.argwhere(cells == 2)]
    dialect = DISTANCE if marks else BREAK
    grid = Grid(cells == int(dialect.wall_symbol), options.target or next(iter(marks), None))
    return Reading(grid, options.problem or dialect)
