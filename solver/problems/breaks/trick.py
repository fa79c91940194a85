"""The grouping trick, written to be read. `solve.py` gives the same counts, but faster."""

import numpy as np

from solver.core.grid import Grid, Numbers
from solver.core.groups import label_groups


def count_by_groups(grid: Grid) -> Numbers:
    """A wall's count is 1 plus the sizes of the distinct groups beside it.

    Each group is flooded once and each wall looks at four cells, so the work is linear.
    """
    labels, sizes = label_groups(grid.walls)
    counts = np.zeros_like(labels)
    for row, col in np.argwhere(grid.walls):
        # A set, because one group can touch a wall on several sides.
        beside = {labels[cell] for cell in grid.neighbours((row, col)) if not grid.walls[cell]}
        counts[row, col] = 1 + sum(sizes[label] for label in beside)
    return counts
