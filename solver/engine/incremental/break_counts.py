"""Break counts after a small edit."""

from typing import NamedTuple

import numpy as np

from solver.core.grid import Numbers, bands
from solver.core.groups import Groups
from solver.engine.incremental.regroup import Regrouping, widen
from solver.problems.breaks.solve import counts_from_groups


class Shift(NamedTuple):
    """Outside an edit's window, add `by` to values greater than `above`. Ranks do not change."""

    above: int
    by: int


def patch_counts(counts: Numbers, change: Regrouping) -> Shift | None:
    """Outside the window, only walls beside the outer group have another count. If no four other
    groups together are as large as it, those are the walls whose count is above its size."""
    labels, sizes = change.groups
    size = int(sizes[change.outer])
    shift = Shift(size - change.growth, change.growth)
    if shift.by:
        others = np.append(np.delete(sizes, change.outer), [0] * 4)
        if 1 + np.partition(others, -4)[-4:].sum() > min(size, shift.above):
            return None
        for rows in bands(*counts.shape):
            counts[rows] += (counts[rows] > shift.above) * np.int32(shift.by)

    (rows, cols), around = change.window, widen(change.window, 1, labels)
    top, left = rows.start - around[0].start, cols.start - around[1].start
    height, width = counts[rows, cols].shape
    recounted = counts_from_groups(Groups(labels[around], sizes))
    counts[rows, cols] = recounted[top : top + height, left : left + width]
    return shift
