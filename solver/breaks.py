"""Break counts, by the grouping trick."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from solver.grid import Mask, Numbers
from solver.groups import Groups, label_groups

_BAND_CELLS = 1 << 16  # rows are taken in bands this large, which stay in the processor's cache


def break_counts(walls: ArrayLike) -> Numbers:
    """The cells reachable from each wall once it alone is broken, itself included; 0 if open.

    Linear in the cells.

    >>> break_counts([[0, 1, 0], [0, 0, 1]]).tolist()
    [[0, 5, 0], [0, 0, 5]]
    """
    return counts_from_groups(label_groups(walls))


def counts_from_groups(groups: Groups) -> Numbers:
    """A wall's count is 1 plus the sizes of the distinct groups beside it."""
    counts = np.ones_like(groups.labels)
    padded = np.pad(groups.labels, 1)
    height = max(1, _BAND_CELLS // counts.shape[1])
    for top in range(0, len(counts), height):
        band, labels = counts[top : top + height], padded[top : top + height + 2]
        sizes = groups.sizes.take(labels)  # one look-up serves all four sides
        for size, is_new in zip(labels_beside(sizes), _new_beside(labels), strict=True):
            band += size * is_new
        band *= groups.labels[top : top + height] == 0
    return counts


def labels_beside(padded: Numbers) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """The label above, left of, right of and below each cell, from labels with a border."""
    return padded[:-2, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:], padded[2:, 1:-1]


def distinct_beside(padded: Numbers) -> Iterator[Numbers]:
    """`labels_beside`, with 0 in place of a label that an earlier side has shown."""
    for labels, is_new in zip(labels_beside(padded), _new_beside(padded), strict=True):
        yield labels * is_new


def _new_beside(padded: Numbers) -> Iterator[Mask | bool]:
    """For each side in turn, where its label is one that no earlier side has shown."""
    up, left, right, down = labels_beside(padded)
    yield True
    yield left != up
    yield (right != up) & (right != left)
    yield (down != up) & (down != left) & (down != right)
