"""Why a program is too slow: from how its time grows, and from the shapes that it is slow on."""

import math
import statistics
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from solver.check.cases import HARD_SHAPES

# The CPU seconds beyond start-up on a shape of some side, or infinity if over the given seconds.
Timer: TypeAlias = Callable[[str, int, float], float]

_FASTER_THAN_LINEAR = 6.5  # times the seconds when the side doubles. Linear is 4
_NOISE = 0.05  # seconds


class Survey(NamedTuple):
    cause: str | None
    side: int = 0
    slow: tuple[str, ...] = ()  # the shapes that were slow at that side


def survey(timer: Timer, shape: str, side: int, limit: float, full: int) -> Survey:
    """After `limit` seconds on a map of that side. `shape` may be none of the hard ones."""
    quarter = full // 4
    if shape in HARD_SHAPES and side == full:
        times = {each: timer(each, quarter, 1) for each in HARD_SHAPES}
        usual = statistics.median(times.values())
        if times[shape] > max(0.5, 4 * usual):  # it stands out already, so spare the long runs
            return _try_shapes(timer, quarter, max(0.25, 2 * usual))
        if _grows_linearly(timer, shape, full, limit):
            return Survey("linear")
        return _try_shapes(timer, full, min(limit / 2, max(1, 32 * usual)))
    return _try_shapes(timer, quarter, 1)  # no linear work takes a second on so few cells


def _grows_linearly(timer: Timer, shape: str, side: int, limit: float) -> bool:
    quarter = max(_NOISE, timer(shape, side // 4, limit / 4))
    if quarter == math.inf or quarter * _FASTER_THAN_LINEAR**2 < limit:
        return False
    least, most = limit / _FASTER_THAN_LINEAR, quarter * _FASTER_THAN_LINEAR
    if not least < timer(shape, side // 2, most) < most:
        return False
    # Java's warm-up can make any growth look linear. Slow work for each cell needs no walls.
    return shape == "open" or timer("open", side // 2, least / 2) >= least / 2


def _try_shapes(timer: Timer, side: int, ample: float) -> Survey:
    """`ample` seconds are well above what linear work takes at that side."""
    slow = tuple(shape for shape in HARD_SHAPES if timer(shape, side, ample) >= ample)
    return Survey(_cause(slow, timer, side), side, slow)


def _cause(slow: tuple[str, ...], timer: Timer, side: int) -> str | None:
    """Each shape lacks something, and so rules out the causes that need it.

    The open map has no walls, a checkerboard no large group, and a snake no long queue.
    """
    if "open" in slow:
        return "whole" if "checkerboard" in slow else "each_cell" if "snake" in slow else "queue"
    if "checkerboard" in slow and "snake" in slow:
        return "reflood" if _snake_is_slower(timer, side) else "fresh_map"
    if "checkerboard" in slow:
        return "fresh_array"
    if "snake" in slow:
        return "reflood" if "sparse" in slow else "sweep"
    return None


def _snake_is_slower(timer: Timer, side: int) -> bool:
    """Both have as many walls, so an array for each costs the same on both. A flood does not."""
    while (seconds := timer("checkerboard", side, 2)) == math.inf and side > 16:
        side //= 2
    most = 1.5 * min(seconds, 2) + 4 * _NOISE
    return timer("snake", side, most) >= most
