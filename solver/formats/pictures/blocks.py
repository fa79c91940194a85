"""Pictures with a cell a pixel, and exact enlargements of them."""

import math

import numpy as np

from solver.formats.pictures.picture import Pixels

_BAND_PIXELS = 1 << 19


def block_size(greys: Pixels, threshold: int) -> int:
    """The largest k for which the picture is made of k by k blocks. One colour has no blocks."""
    size, has_edge = math.gcd(*greys.shape), False
    height = max(1, _BAND_PIXELS // greys.shape[1])
    for top in range(0, len(greys), height):
        if size == 1:
            break
        dark = greys[top : top + height + 1] < threshold
        rows = top + 1 + np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1))
        cols = 1 + np.flatnonzero((dark[:, 1:] != dark[:, :-1]).any(axis=0))
        has_edge |= bool(len(rows) or len(cols))
        size = int(np.gcd.reduce(np.r_[size, rows, cols]))
    return size if has_edge else 1


def looks_enlarged(greys: Pixels, threshold: int, block: int) -> bool:
    """Whether these are too smooth to be cells: they blend shades, or hardly any stands alone."""
    if max(greys.shape) < 32 or block > 4:
        return False
    both_ways = [each[:: len(each) // 256 + 1] for each in (greys, greys.T)]
    changes = [np.diff(lines < threshold) for lines in both_ways]
    lone = sum(np.count_nonzero(each[:, 1:] & each[:, :-1]) for each in changes)
    total = sum(map(np.count_nonzero, changes))
    return bool(total and (count_shades(greys) > 16 or lone < 0.02 * total))


def count_shades(greys: Pixels) -> int:
    return int(np.count_nonzero(np.bincount(greys[:: len(greys) // 256 + 1].ravel())))
