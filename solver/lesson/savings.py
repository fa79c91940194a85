"""What the trick saves: the cells that each way takes from its queue."""

from typing import NamedTuple

import numpy as np

from solver.breaks import break_counts
from solver.grid import Mask

_SMALLEST_CORNER = 2


class Work(NamedTuple):
    cells: int
    obvious: int  # a flood from a wall visits exactly its break count, so nothing need be run
    labelled: int  # labelling visits each open cell once


def work_on(walls: Mask) -> Work:
    obvious = int(break_counts(walls).sum(dtype=np.int64))
    return Work(walls.size, obvious, walls.size - int(np.count_nonzero(walls)))


def work_on_corners(walls: Mask) -> list[Work]:
    """The work on the map's top left corner as its side doubles, up to the whole map."""
    sides = [max(walls.shape)]
    while sides[-1] // 2 >= _SMALLEST_CORNER:
        sides.append(sides[-1] // 2)
    return [work_on(walls[:side, :side]) for side in reversed(sides)]
