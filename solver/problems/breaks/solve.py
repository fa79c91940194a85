"""The grouping trick of `trick.py` for all walls at once, a band of rows at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from solver.core.grid import Numbers, bands
from solver.core.groups import Groups, Sides, are_new, label_groups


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
        left_is_new, right_is_new, down_is_new = are_new(*_whole_rows_beside(labels))
        total = 1 + up + left * left_is_new + right * right_is_new + down * down_is_new
        total *= labels[1:-1] == 0
        counts[rows] = total[:, 1:-1]
    return counts


def last_digits(counts: Numbers) -> Numbers:
    # NumPy divides by a constant several times faster than it takes a remainder.
    return counts - counts // 10 * 10


def gains(groups: Groups, counts: Numbers) -> Numbers:
    """What each wall adds to the largest group beside it: its count, less that group's size."""
    gained = np.empty_like(counts)
    for rows, labels in _padded_bands(groups.labels):
        up, left, right, down = _whole_rows_beside(groups.sizes.take(labels))
        largest = np.maximum(np.maximum(up, left), np.maximum(right, down))
        np.maximum(counts[rows] - largest[:, 1:-1], 0, out=gained[rows])
    return gained


def _padded_bands(labels: Numbers) -> Iterator[tuple[slice, Numbers]]:
    """A few rows at a time, with a border: the rows next to them, and 0 beyond the map's edge."""
    for rows in bands(*labels.shape):
        top, bottom = rows.start, rows.stop
        beyond = int(top == 0), int(bottom >= len(labels))
        yield rows, np.pad(labels[max(top - 1, 0) : bottom + 1], (beyond, (1, 1)))


def _whole_rows_beside(padded: Numbers) -> Sides:
    """`labels_beside` with the two border columns left in: NumPy is faster on unbroken memory."""
    width, line = padded.shape[1], padded.ravel()
    left, right = (line[width + step : step - width].reshape(-1, width) for step in (-1, 1))
    return padded[:-2], left, right, padded[2:]
