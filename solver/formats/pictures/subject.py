"""Roughly where in a picture its map is, before anything is known of the cells."""

import math

import numpy as np

from solver.core.grid import Window
from solver.formats.pictures.picture import Pixels

_PIXELS = 1 << 20
_EVEN = 48  # a row that varies by less is of one shade
_BLUR = 4  # pixels


def find_subject(greys: Pixels) -> Window:
    """Cut along rows and columns of one shade, keep the long parts, and cut those again.

    That takes off margins, frames, title bars and captions, one after another.
    """
    step = math.ceil(math.sqrt(greys.size / _PIXELS))
    small = np.ascontiguousarray(greys[::step, ::step])
    rows, cols = (slice(0, side) for side in small.shape)
    for _ in range(6):
        before = rows, cols
        rows = _busy_rows(small, rows, cols)
        cols = _busy_rows(small.T, cols, rows)
        if (rows, cols) == before:
            break
    rows, cols = (
        slice(max(0, (span.start - _BLUR) * step), min(side, (span.stop + _BLUR) * step))
        for span, side in zip((rows, cols), greys.shape, strict=True)
    )
    return rows, cols


def _busy_rows(greys: Pixels, rows: slice, cols: slice) -> slice:
    if cols.stop - cols.start < 4 * _BLUR:
        return rows
    is_busy = np.ptp(greys[rows, cols.start + _BLUR : cols.stop - _BLUR], axis=1) > _EVEN
    starts, stops = np.flatnonzero(np.diff(is_busy, prepend=False, append=False)).reshape(-1, 2).T
    if not len(starts):
        return rows
    is_long = stops - starts > 0.35 * (stops - starts).max()
    return slice(rows.start + int(starts[is_long][0]), rows.start + int(stops[is_long][-1]))
