"""Where the start and the target go on a map that has none."""

import numpy as np

from solver.core.constraints import corners
from solver.core.grid import Cell, Grid, Mask
from solver.core.groups import Groups, label_groups
from solver.core.messages import Message
from solver.core.problem import Placed


def place_marks(grid: Grid, groups: Groups | None = None) -> Placed:
    """A missing mark takes its corner, or else a maze's door, or else an open cell near it."""
    marks, wanted = grid.marks, corners(grid)
    if len(marks) == len(wanted) or grid.walls.all():
        return Placed(grid)
    if marks.get("target") == wanted["start"] or marks.get("start") == wanted["target"]:
        wanted = {"start": wanted["target"], "target": wanted["start"]}
    missing = {mark: corner for mark, corner in wanted.items() if mark not in marks}
    walled = {mark: corner for mark, corner in missing.items() if grid.walls[corner]}
    marks |= {mark: corner for mark, corner in missing.items() if mark not in walled}
    if not walled:
        return Placed(Grid(grid.walls, **marks))

    doors = _doors(grid)
    area = ~grid.walls if doors else _main_area(groups or label_groups(grid.walls))
    for mark, corner in walled.items():
        taken = list(marks.values())
        marks[mark] = _door(doors, corner, taken) if doors else _nearest(area, corner, taken)
    which = "both" if len(walled) == 2 else next(iter(walled))
    key = f"route.placed.{'door' if doors else 'near'}.{which}"
    return Placed(Grid(grid.walls, **marks), Message(key, **marks))


def _doors(grid: Grid) -> list[Cell]:
    """The middles of the gaps in a maze's outer wall, if it has one with just two gaps."""
    if min(grid.rows, grid.cols) < 3:
        return []
    last_row, last_col = grid.rows - 1, grid.cols - 1
    rim = [(0, col) for col in range(last_col)]
    rim += [(row, last_col) for row in range(last_row)]
    rim += [(last_row - row, last_col - col) for row, col in rim]
    is_open = ~grid.walls[tuple(np.transpose(rim))]
    firsts = np.flatnonzero(is_open & ~np.roll(is_open, 1))
    if len(firsts) != 2 or is_open.mean() > 0.5:
        return []
    widths = (np.roll(is_open, -first).argmin() for first in firsts)
    return [
        rim[(first + (width - 1) // 2) % len(rim)]
        for first, width in zip(firsts, widths, strict=True)
    ]


def _door(doors: list[Cell], corner: Cell, taken: list[Cell]) -> Cell:
    """The door far from the other mark, or with no other mark the one near the corner."""
    if taken:
        return max(doors, key=lambda door: _distance(door, taken[0]))
    return min(doors, key=lambda door: _distance(door, corner))


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _main_area(groups: Groups) -> Mask:
    """The giant group, if there is one: a mark in a pocket would show little."""
    labels, sizes = groups
    area: Mask = labels == sizes.argmax() if sizes.max() > 0.75 * sizes.sum() else labels > 0
    return area


def _nearest(area: Mask, corner: Cell, taken: list[Cell]) -> Cell:
    """The marks share a cell only if there is no other."""
    free = area.copy()
    for cell in taken:
        free[cell] = False
    if not free.any():
        return taken[0]
    seen_from_corner = free if corner == (0, 0) else free[::-1, ::-1]
    rows = np.flatnonzero(seen_from_corner.any(axis=1))
    cols = seen_from_corner.argmax(axis=1)[rows]
    best = (rows + cols).argmin()
    return abs(corner[0] - int(rows[best])), abs(corner[1] - int(cols[best]))
