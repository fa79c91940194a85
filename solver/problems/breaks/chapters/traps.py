"""Why labels: the walls of a map at which sizes alone give a wrong count."""

from collections.abc import Iterator

import numpy as np

from solver.core.grid import Grid
from solver.core.groups import Groups, distinct_beside, labels_beside
from solver.lesson.search_log import Event, Step

_SHOWN = 50  # walls of each kind


def find_traps(grid: Grid, groups: Groups) -> Iterator[Step]:
    """Walls that one group touches twice, then walls that two groups of one size touch."""
    padded = np.pad(groups.labels, 1)
    sizes = groups.sizes.take(padded)
    right = 1 + sum(groups.sizes.take(side) for side in distinct_beside(padded))
    wrong_counts = {
        Event.TWICE: 1 + np.sum(labels_beside(sizes), axis=0),
        Event.TWINS: 1 + np.sum(list(distinct_beside(sizes)), axis=0),
    }
    for event, wrong in wrong_counts.items():
        for index in np.flatnonzero(grid.walls & (wrong != right))[:_SHOWN]:
            yield Step(event, grid.cell_at(index), int(wrong.flat[index]), closes=True)
