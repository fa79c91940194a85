"""Other readings that match a picture just as well, so that drawing the map back cannot tell."""

import math

import numpy as np

from solver.core.grid import Mask, Window
from solver.formats.pictures.extent import bounds, is_maze, is_walled, runs
from solver.formats.pictures.lattice import Cells, changed_rows

_MOST_MAPS = 4  # more parts in a row are a pattern, such as a warehouse's shelves


def separate_maps(walls: Mask) -> list[Window]:
    """The maps that stand side by side, or one above another, with a blank band between them."""
    for is_turned, turned in enumerate((walls, walls.T)):
        for is_swapped, ink in enumerate((turned, ~turned)):
            starts, stops = runs(ink.max(axis=1))
            if not 1 < len(starts) <= _MOST_MAPS:
                continue
            windows = [(rows, bounds(ink[rows])[1]) for rows in map(slice, starts, stops)]
            parts = [ink[window] for window in windows]
            gap = int((starts[1:] - stops[:-1]).min())
            if all(is_maze(part) if is_swapped else _is_a_map(part, gap) for part in parts):
                return [(cols, rows) if is_turned else (rows, cols) for rows, cols in windows]
    return []


def _is_a_map(walls: Mask, gap: int) -> bool:
    """Whether it is walled in, or too busy for `gap` blank rows beside it to be chance."""
    if min(walls.shape) < 5 or min(np.diff(each).mean() for each in (walls, walls.T)) < 0.25:
        return False
    return is_walled(walls) or (1 - walls.mean()) ** (gap * walls.shape[1]) < 1e-6


def with_even_margins(cells: Cells, shape: tuple[int, ...]) -> Cells | None:
    """The cells with more rows or columns, if whole ones would make all four margins equal."""
    axes = cells.ys, cells.xs
    pitches = np.array([[np.diff(each).mean()] for each in axes])
    margins = np.array([(each[0], size - each[-1]) for each, size in zip(axes, shape, strict=True)])
    spare = margins - margins.min()
    counts = np.round(spare / pitches).astype(int)
    if not counts.any() or np.abs(spare - counts * pitches).max() > 0.75:
        return None
    greys = np.pad(cells.greys, counts)
    ys, xs = (
        np.linspace(margins.min(), size - margins.min(), count + 1)
        for size, count in zip(shape, greys.shape, strict=True)
    )
    return Cells(ys, xs, greys)


def shape_before_scaling(walls: Mask) -> tuple[int, int] | None:
    """The size of a smaller map, if every edge lies on its cells' borders, and not by chance."""
    edges = changed_rows(walls), changed_rows(walls.T)
    if any((np.diff(each) == 1).any() for each in edges):
        return None
    height, width = walls.shape
    for rows in range(2, height // 2 + 1):
        cols = max(1, round(rows * width / height))
        pitches = height / rows, width / cols
        pairs = list(zip(edges, pitches, strict=True))
        fits = all((np.abs(at - np.round(at / pitch) * pitch) < 0.51).all() for at, pitch in pairs)
        if fits and math.prod(pitch ** -len(at) for at, pitch in pairs) < 0.001:
            return rows, cols
    return None
