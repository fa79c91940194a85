"""Groups: open cells that can reach each other."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from solver.grid import Cell, Numbers, as_walls


class Groups(NamedTuple):
    """`labels[row, col]` is the cell's group, from 1 in reading order, and 0 at a wall.

    `sizes[label]` counts that group's cells. `sizes[0]` is 0, so a wall adds nothing to a sum.
    """

    labels: Numbers
    sizes: Numbers


def label_groups(walls: ArrayLike) -> Groups:
    """Give every group a label and a size, in time linear in the cells.

    >>> label_groups([[0, 1, 0], [0, 1, 1]]).sizes.tolist()
    [0, 2, 1]
    """
    is_open = ~as_walls(walls)
    labels = np.empty(is_open.shape, np.int32)
    ndimage.label(is_open, output=labels)
    return Groups(labels, tally(labels))


def tally(numbers: Numbers) -> Numbers:
    """How often each number from 1 up occurs, indexed by that number. None may be negative."""
    # Not bincount, which would first copy the numbers to 64 bits.
    times = np.zeros(numbers.max() + 1, np.int32)
    np.add.at(times, numbers.ravel(), np.int32(1))
    times[0] = 0
    return times


def first_cell_of_largest(groups: Groups) -> Cell | None:
    """Where the largest group starts, or None on a map of walls alone."""
    if len(groups.sizes) == 1:
        return None
    index = int(np.argmax(groups.labels == np.argmax(groups.sizes)))
    return divmod(index, int(groups.labels.shape[1]))
