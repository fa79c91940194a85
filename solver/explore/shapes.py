"""Each kind of map, as a mask of walls.

Links name a map by its kind and seed, so none of these may ever change what it draws.
"""

from itertools import pairwise, permutations
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Mask
from solver.explore.noise import Noise, blurred, lowest, white_noise


def scattered(rows: int, cols: int, density: float, seed: int) -> Mask:
    return lowest(white_noise(seed, rows, cols), density)


def caves(rows: int, cols: int, density: float, seed: int) -> Mask:
    """Rock fills the hollows of a smooth landscape that sinks towards the map's edge."""
    radius = max(1, isqrt(min(rows, cols)) // 3)
    margin = 2 * radius  # what the two blurs use up
    noise = white_noise(seed, rows + 2 * margin, cols + 2 * margin) // np.uint32(256)
    heights = blurred(blurred(noise, radius), radius)
    shore = 2 * radius - 1
    rise = (1 << 21) // (radius * shore)
    heights += np.minimum(_depths(rows, cols), shore).astype(np.uint32) * np.uint32(rise)
    return lowest(heights, density)


def maze(rows: int, cols: int, seed: int) -> Mask:
    """One way between any two open cells, with a door at the top and one at the bottom."""
    # A short side has no room for a frame. An even side leaves its far wall two cells thick.
    top, left = int(rows >= 7), int(cols >= 7)
    down, across = (rows + 1) // 2 - top, (cols + 1) // 2 - left
    inside = _passages(white_noise(seed, down, across))
    bottom, right = top + inside.shape[0], left + inside.shape[1]
    walls = np.ones((rows, cols), np.bool_)
    walls[top:bottom, left:right] = ~inside
    walls[:top, left] = walls[bottom:, right - 1] = False
    return walls


def _passages(dice: Noise) -> Mask:
    """Depth-first search over junctions, one per random number, at even rows and columns."""
    height, width = 2 * dice.shape[0] + 3, 2 * dice.shape[1] + 3
    orders = list(permutations((-width, -1, 1, width)))
    # Where a junction waits, 1 + the order in which it tries its sides; elsewhere 0.
    junctions = np.zeros((height, width), np.uint8)
    junctions[2:-2:2, 2:-2:2] = 1 + dice % len(orders)
    order_at, waiting = junctions.tobytes(), bytearray(junctions.tobytes())
    dug = bytearray(height * width)

    start = 2 * width + 2
    stack, waiting[start], dug[start] = [start], 0, 1
    while stack:
        here = stack[-1]
        for step in orders[order_at[here] - 1]:
            there = here + 2 * step
            if waiting[there]:
                waiting[there] = 0
                dug[here + step] = dug[there] = 1
                stack.append(there)
                break
        else:
            stack.pop()
    return np.frombuffer(dug, np.bool_).reshape(height, width)[2:-2, 2:-2]


def rooms(rows: int, cols: int, seed: int) -> Mask:
    """A room on each plot of a coarse grid, joined as a maze's junctions are, and a little more."""
    pitch = 3 + isqrt(min(rows, cols))
    row_plots, col_plots = _plots(rows, pitch), _plots(cols, pitch)
    dice = white_noise(seed, len(row_plots), len(col_plots), 10)
    joined = _passages(dice[..., 0])
    joined[::2, 1::2] |= dice[:, :-1, 1] % 6 == 0
    joined[1::2, ::2] |= dice[:-1, :, 2] % 6 == 0

    walls = np.ones((rows, cols), np.bool_)
    doors = {}
    for i, row_plot in enumerate(row_plots):
        for j, col_plot in enumerate(col_plots):
            throws = dice[i, j].tolist()
            room_rows, door_row = _room_side(row_plot, *throws[4:7])
            room_cols, door_col = _room_side(col_plot, *throws[7:10])
            doors[i, j] = door_row, door_col
            if throws[3] % 7 or joined.size < 25:  # among many rooms, a few are mere crossings
                walls[room_rows, room_cols] = False
            if j and joined[2 * i, 2 * j - 1]:
                _dig_across(walls, doors[i, j - 1], doors[i, j], col_plot.start - 1)
            if i and joined[2 * i - 1, 2 * j]:
                _dig_across(walls.T, doors[i - 1, j][::-1], doors[i, j][::-1], row_plot.start - 1)
    return walls


def _plots(side: int, pitch: int) -> list[range]:
    """A side cut into nearly equal stretches, with one cell between them and at each end."""
    if side < 3:
        return [range(side)]
    count = max(1, (side + pitch // 2) // pitch)
    fences = [index * (side - 1) // count for index in range(count + 1)]
    return [range(before + 1, after) for before, after in pairwise(fences)]


def _room_side(plot: range, length_die: int, place_die: int, door_die: int) -> tuple[slice, int]:
    """What a room covers along one side of its plot, and the line that its corridors take."""
    if len(plot) >= 5:
        plot = plot[1:-1]  # so that a corridor along the fence does not graze the room
    shortest = min(len(plot), max(3, len(plot) // 2))
    length = shortest + length_die % (len(plot) - shortest + 1)
    start = plot.start + place_die % (len(plot) - length + 1)
    return slice(start, start + length), start + door_die % length


def _dig_across(walls: Mask, west: tuple[int, int], east: tuple[int, int], fence: int) -> None:
    """A corridor that changes rows in the column `fence`."""
    walls[west[0], west[1] : fence] = False
    walls[min(west[0], east[0]) : max(west[0], east[0]) + 1, fence] = False
    walls[east[0], fence : east[1] + 1] = False


def checkerboard(rows: int, cols: int) -> Mask:
    """As many groups as a map can have."""
    walls = np.ones((rows, cols), np.bool_)
    walls[::2, ::2] = walls[1::2, 1::2] = False
    return walls


def snake(rows: int, cols: int) -> Mask:
    """One corridor through half of the cells."""
    walls = np.zeros((rows, cols), np.bool_)
    walls[1::2] = True
    walls[1::4, -1] = walls[3::4, 0] = False
    return walls


def rings(rows: int, cols: int) -> Mask:
    """Closed corridors, one inside another."""
    walls: Mask = _depths(rows, cols) % 2 == 1
    return walls


def _depths(rows: int, cols: int) -> NDArray[np.int16]:
    """How many cells lie between each cell and the nearest edge."""
    down, across = np.arange(rows, dtype=np.int16), np.arange(cols, dtype=np.int16)
    return np.minimum.outer(np.minimum(down, down[::-1]), np.minimum(across, across[::-1]))
