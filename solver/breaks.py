"""Break counts, by the grouping trick."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from solver.grid import Mask, Numbers
from solver.groups import Groups, label_groups

Sides = tuple[Numbers, Numbers, Numbers, Numbers]  # up, left, right, down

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
    counts = np.empty_like(groups.labels)
    for rows, labels in _padded_bands(groups.labels):
        up, left, right, down = _whole_rows_beside(groups.sizes.take(labels))
        left_is_new, right_is_new, down_is_new = _are_new(*_whole_rows_beside(labels))
        total = 1 + up + left * left_is_new + right * right_is_new + down * down_is_new
        total *= labels[1:-1] == 0
        counts[rows] = total[:, 1:-1]
    return counts


def _padded_bands(labels: Numbers) -> Iterator[tuple[slice, Numbers]]:
    """A few rows at a time, with a border: the rows next to them, and 0 beyond the map's edge."""
    height = max(1, _BAND_CELLS // labels.shape[1])
    for top in range(0, len(labels), height):
        bottom = top + height
        beyond = int(top == 0), int(bottom >= len(labels))
        yield slice(top, bottom), np.pad(labels[max(top - 1, 0) : bottom + 1], (beyond, (1, 1)))


def labels_beside(padded: Numbers) -> Sides:
    """The label above, left of, right of and below each cell, from labels with a border."""
    return padded[:-2, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:], padded[2:, 1:-1]


def _whole_rows_beside(padded: Numbers) -> Sides:
    """`labels_beside` with the two border columns left in: NumPy is faster on unbroken memory."""
    width, line = padded.shape[1], padded.ravel()
    left, right = (line[width + step : step - width].reshape(-1, width) for step in (-1, 1))
    return padded[:-2], left, right, padded[2:]


def distinct_beside(padded: Numbers) -> Iterator[Numbers]:
    """`labels_beside`, with 0 in place of a label that an earlier side has shown."""
    up, *later = labels_beside(padded)
    yield up
    for labels, is_new in zip(later, _are_new(up, *later), strict=True):
        yield labels * is_new


def _are_new(up: Numbers, left: Numbers, right: Numbers, down: Numbers) -> tuple[Mask, Mask, Mask]:
    """Where `left`, `right` and `down` each show a label that no earlier side has."""
    return (
        left != up,
        (right != up) & (right != left),
        (down != up) & (down != left) & (down != right),
    )
