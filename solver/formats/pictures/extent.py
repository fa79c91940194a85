"""Which part of a picture is the map, and which is its margin, frame or caption."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Mask, Window
from solver.core.groups import label_groups
from solver.formats.pictures.picture import Pixels

_PIXELS = 1 << 20
_EVEN = 48  # a row that varies by less is of one shade
_BLUR = 4  # pixels


class SeenBorders(NamedTuple):
    """What the rooms show, as seen along rows."""

    sides: Mask  # a visible border to the left of each room, and right of the last
    tops: Mask  # above each, and below the last
    uneven: Mask  # rooms that are not of one shade
    flush_rows: tuple[bool, bool]  # whether the outermost borders are the picture's ends
    flush_cols: tuple[bool, bool]

    def turned(self) -> "SeenBorders":
        return SeenBorders(
            self.tops.T, self.sides.T, self.uneven.T, self.flush_cols, self.flush_rows
        )


def find_subject(greys: Pixels) -> Window:
    """Roughly where the map is, before anything is known of its cells.

    Split at rows and columns of one shade, keep the long parts, and split those again.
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
    starts, stops = runs(is_busy)
    if not len(starts):
        return rows
    is_long = stops - starts > 0.35 * (stops - starts).max()
    return slice(rows.start + int(starts[is_long][0]), rows.start + int(stops[is_long][-1]))


def runs(flags: Mask) -> NDArray[np.intp]:
    """Two rows: where each run of true values starts, and where it stops."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).T


def find_extent(seen: SeenBorders, core: Window) -> Window | None:
    """The map's rooms, given some that are likely to be among them."""
    inner = seen.sides[:, 1:-1].sum() + seen.tops[1:-1].sum()
    sides, tops = _unframed(seen.sides, *core), _unframed(seen.tops.T, *core[::-1]).T
    borders = sides[:, 1:].astype(np.float32) + sides[:, :-1] + tops[1:] + tops[:-1]
    score = borders - 5 * seen.uneven
    if score[core].sum() < 0.6 * borders[core].sum():  # the map's own rooms hold numbers, or a path
        score = borders - seen.uneven
        score[core] = borders[core]
    if (usual := borders[core].mean()) > 1.2:  # beside so busy a map, a few borders are a label's
        near = tuple(slice(max(0, span.start - 1), span.stop + 1) for span in core)
        score -= 0.3 * usual
        score[near] += 0.3 * usual
    window = _best_window(score)
    is_alone = inner == sides[:, 1:-1].sum() + tops[1:-1].sum()
    is_alone &= borders[window].sum() == borders.sum()
    is_alone &= seen.uneven[window].sum() == seen.uneven.sum()
    if is_alone and all(seen.flush_rows + seen.flush_cols):
        return slice(0, borders.shape[0]), slice(0, borders.shape[1])
    rows, cols = window
    while rows.start < rows.stop and cols.start < cols.stop:
        smaller = _trimmed(seen, rows, cols), _trimmed(seen.turned(), cols, rows)
        if smaller == (rows, cols):
            return smaller
        rows, cols = smaller
    return None


def with_side_corridors(seen: SeenBorders, window: Window) -> Window:
    """A corridor down the side of a line maze is as blank as a margin, but a wall closes it."""
    rows, cols = window
    for _ in range(2):  # a corridor may turn a corner
        rows = _with_corridors(seen, rows, cols)
        cols = _with_corridors(seen.turned(), cols, rows)
    return rows, cols


def _with_corridors(seen: SeenBorders, rows: slice, cols: slice) -> slice:
    def is_corridor(row: int, near: int, far: int) -> bool:
        if not 0 <= row < len(seen.sides) or seen.tops[far, cols].mean() < 0.7:
            return False
        is_joined = seen.sides[row, [cols.start, cols.stop]].any()
        # With a door at each end, the wall stands alone. A frame would pass the maze's corners.
        corners = slice(max(0, cols.start - 1), cols.stop + 1)
        passes = seen.tops[far, corners].sum() > cols.stop - cols.start
        has_gaps = not seen.tops[near, cols].all()
        return bool(is_joined or (has_gaps and not passes))

    return slice(
        rows.start - is_corridor(rows.start - 1, rows.start, rows.start - 1),
        rows.stop + is_corridor(rows.stop, rows.stop, rows.stop + 1),
    )


def bounds(cells: Mask) -> Window:
    """The smallest window that holds all of these cells, or the whole if there are none."""
    rows, cols = (
        slice(int(used.argmax()), len(used) - int(used[::-1].argmax()))
        for used in (cells.max(axis=1), cells.max(axis=0))
    )
    return rows, cols


def without_margin(dark: Mask) -> Window:
    """A map that is walled in owns none of the blank cells round it."""
    walls = dark != dark[0, 0]
    window = bounds(walls)
    inner = walls[window]
    is_inside = not (walls[[0, -1]].any() or walls[:, [0, -1]].any())
    is_map = min(inner.shape) > 4 and not inner[1:-1, 1:-1].all() and inner[1:-1, 1:-1].any()
    if is_inside and is_map and is_walled(inner) and (not dark[0, 0] or _is_whole_maze(inner)):
        return window
    return slice(0, dark.shape[0]), slice(0, dark.shape[1])


def with_outer_wall(dark: Mask, window: Window) -> Window:
    """A maze's outer wall cannot be seen against a margin of its shade, but a maze has one."""
    for walls in (dark, ~dark) if dark[0, 0] else (dark,):
        rows, cols = _one_wall_more(walls, *window), _one_wall_more(walls.T, *window[::-1])
        is_wider_maze = (rows, cols) != window and is_maze(walls[rows, cols])
        if is_wider_maze and not _is_whole_maze(~walls[window]):
            return rows, cols
    return window


def _is_whole_maze(walls: Mask) -> bool:
    """Whether this is a walled maze, and not the corridors of a maze in the opposite shade.

    The two look alike, but corridors are all connected, while two doors split the walls in two.
    """
    if not (is_maze(walls) and is_walled(walls)):
        return False
    doors = np.count_nonzero(~walls) - np.count_nonzero(~walls[1:-1, 1:-1])
    return bool(doors <= (min(walls.shape) > 7) or len(label_groups(~walls).sizes) > 2)


def is_maze(walls: Mask) -> bool:
    """Whether rooms stand at the odd rows and columns, with walls at their corners."""
    is_odd = all(side % 2 and side > 4 for side in walls.shape)
    return bool(is_odd and walls[1::2, 1::2].mean() < 0.1 and walls[::2, ::2].mean() > 0.9)


def is_walled(walls: Mask) -> bool:
    """Whether walls stand all round, but for a door or two."""
    rim = np.r_[walls[0], walls[-1], walls[1:-1, 0], walls[1:-1, -1]]
    return bool(np.count_nonzero(~rim) <= 2 + len(rim) // 50)


def _unframed(sides: Mask, rows: slice, cols: slice) -> Mask:
    """Without the lines that pass the core at a distance: they are a frame's, or a window's."""
    is_frame = sides[rows].mean(axis=0) > 0.9
    is_frame[max(0, cols.start - 1) : cols.stop + 2] = False
    for outward in (is_frame[cols.stop + 2 :], is_frame[: max(0, cols.start - 1)][::-1]):
        # These are grid lines, too faint to have been in the core.
        if outward.sum() > 3 and outward[:4].all():
            outward[: np.argmin(np.r_[outward, False])] = False
    return np.asarray(sides & ~is_frame)


def _one_wall_more(walls: Mask, rows: slice, cols: slice) -> slice:
    def grows(inner: int, outer: int) -> bool:
        is_there = 0 <= outer < len(walls) and np.count_nonzero(~walls[outer, cols]) <= 2
        return bool(is_there and walls[inner, cols].mean() < 0.6)

    return slice(
        rows.start - grows(rows.start, rows.start - 1), rows.stop + grows(rows.stop - 1, rows.stop)
    )


def _best_window(score: NDArray[Any]) -> Window:
    """A rectangle with a large sum: the best rows for the columns, and so on in turn."""
    tried = []
    for turned in (score, score.T):
        rows = _best_run(np.maximum(turned, -0.5).sum(axis=1))
        for _ in range(3):
            cols = _best_run(turned[rows].sum(axis=0))
            rows = _best_run(turned[:, cols].sum(axis=1))
        tried.append((rows, cols) if turned is score else (cols, rows))
    return max(tried, key=lambda window: score[window].sum())


def _best_run(score: NDArray[Any]) -> slice:
    running = np.r_[0, np.cumsum(score, dtype=np.float64)]
    stop = max(1, int((running - np.minimum.accumulate(running)).argmax()))
    return slice(stop - 1 - int(running[:stop][::-1].argmin()), stop)


def _trimmed(seen: SeenBorders, rows: slice, cols: slice) -> slice:
    """Without the first and the last row, where they are blank and not closed in."""
    count = seen.uneven.shape[1]
    inner = seen.sides[rows, cols.start + 1 : cols.stop]
    # Next to a large and busy map, a row with hardly any borders holds its axis's ticks.
    is_busy = inner.shape[1] > 40 and (usual := inner[:: len(inner) // 16 + 1].mean()) > 0.3
    least = usual * inner.shape[1] / 2 if is_busy else 0

    def has_borders(row: int) -> bool:
        return bool(seen.sides[row, cols.start + 1 : cols.stop].sum() > least)

    def belongs(row: int, outer: int) -> bool:
        is_drawn = seen.tops[outer, cols].mean() > 0.5
        is_flush = outer in (0, len(seen.uneven)) and seen.flush_rows[outer > 0]
        left = seen.sides[row, cols.start] or (cols.start == 0 and seen.flush_cols[0])
        right = seen.sides[row, cols.stop] or (cols.stop == count and seen.flush_cols[1])
        return has_borders(row) or bool((is_drawn or is_flush) and left and right)

    top, bottom = rows.start, rows.stop
    return slice(top + (not belongs(top, top)), bottom - (not belongs(bottom - 1, bottom)))
