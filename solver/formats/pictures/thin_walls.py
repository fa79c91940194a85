"""Mazes whose walls are lines between rooms. Each room, wall and corner becomes a cell."""

import numpy as np

from solver.core.grid import Mask, Window
from solver.formats.pictures.lattice import Cells, Lattice, with_last
from solver.formats.pictures.picture import grown


def read_thin_walls(
    lattice: Lattice, window: Window, threshold: int | None, is_given: bool = False
) -> Cells | None:
    """The maze, if only some borders between open rooms are drawn, or if its size `is_given`."""
    along, down = lattice.along, lattice.down
    rows, cols = window
    rooms = along.rooms[window]
    paper = int(np.median(rooms))
    crossed = along.usual[
        rows, along.cols.zone_starts[cols.start] : along.cols.zone_ends[cols.stop]
    ]
    darker, lighter = paper - int(crossed.min(initial=255)), int(crossed.max(initial=0)) - paper
    sign, contrast = (-1, darker) if darker >= lighter else (1, lighter)
    filled = sign * (rooms.astype(np.int16) - paper) > contrast / 2
    if not is_given and (contrast < 40 or filled.sum() > 2 + 0.3 * filled.size):
        return None
    least = 0.3 * contrast if threshold is None else sign * (threshold - paper)
    drawn = []
    for scan, mine, other in ((along, rows, cols), (down, cols, rows)):
        most, total = (each[mine, with_last(other)] for each in scan.ink(paper, sign))
        inner = total[:, 1:-1][most[:, 1:-1] > least]
        usual = np.percentile(inner, 80) if len(inner) and threshold is None else 0
        drawn.append((most > least) & (total > 0.35 * usual))
    if not (is_given or _are_walls(drawn, [filled, filled.T])):
        return None

    ys, xs = lattice.rows.both_sides(rows), lattice.cols.both_sides(cols)
    walls = np.zeros((len(ys) - 1, len(xs) - 1), np.bool_)
    walls[1::2, ::2], walls[::2, 1::2] = drawn[0], drawn[1].T
    middles = along.rows.pixels((ys[1:] + ys[:-1]) / 2), along.cols.pixels((xs[1:] + xs[:-1]) / 2)
    greys = lattice.greys[np.ix_(*middles)]
    greys[1::2, 1::2] = rooms
    posts = grown(walls, 1)
    posts |= sign * (greys.astype(np.int16) - paper) > contrast / 2
    walls[::2, ::2], walls[1::2, 1::2] = posts[::2, ::2], filled
    slack = max(lattice.rows.spacing.slack, lattice.cols.spacing.slack)
    return Cells(ys, xs, greys, walls, has_light_walls=sign > 0, slack=slack)


def _are_walls(drawn: list[Mask], filled: list[Mask]) -> bool:
    """A grid line runs all the way. Walls have gaps."""
    broken = lines = halved = 0
    for borders, full in zip(drawn, filled, strict=True):
        between_open = ~(full[:, 1:] | full[:, :-1])
        count, inked = between_open.sum(axis=0), (borders[:, 1:-1] & between_open).sum(axis=0)
        broken += int(((inked > 0.04 * count) & (inked < 0.96 * count)).sum())
        lines += int((inked > 0).sum())
        halved += len(inked) > 4 and not inked[::2].any()  # the rooms are twice as wide
    return bool(not halved and broken > 0.5 * lines and broken > 0.1 * sum(filled[0].shape))
