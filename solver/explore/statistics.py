"""What one map is like: its group sizes and its heatmap's numbers, in a few bins."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from solver.core.grid import Numbers
from solver.core.groups import Groups, tally
from solver.core.problem import Heat, Solution

_EVEN_BINS = 40
_WIDE = 32  # numbers that differ by this factor need a logarithmic axis


class Bin(NamedTuple):
    """How many of some numbers lie from `low` to `high`, both included."""

    low: int
    high: int
    amount: int


class Histogram(NamedTuple):
    """Of the numbers above 0. It is small whatever the map's size, and has no empty bin."""

    bins: list[Bin]
    doubling: bool  # whether each bin is twice as wide as the last
    least: int = 0
    most: int = 0
    mean: float = 0


def size_histogram(groups: Groups) -> Histogram:
    return _histogram(groups.sizes, doubling=True)


def heat_histogram(solution: Solution, heat: Heat) -> Histogram:
    return _histogram(heat.numbers(solution), doubling=None if heat.ranked else False)


def _histogram(numbers: Numbers, doubling: bool | None) -> Histogram:
    times = tally(np.maximum(numbers, 0))
    seen = np.flatnonzero(times)
    if not len(seen):
        return Histogram([], doubling=False)
    least, most = int(seen[0]), int(seen[-1])
    if doubling is None:
        doubling = most >= _WIDE * least
    bins = doubling_bins(times) if doubling else even_bins(times, least)
    return Histogram(bins, doubling, least, most, float(np.average(seen, weights=times[seen])))


def doubling_bins(times: Numbers) -> list[Bin]:
    """A tally in the bins 1, 2 to 3, 4 to 7 and so on."""
    return _bins(times, [1 << power for power in range((len(times) - 1).bit_length() + 1)])


def even_bins(times: Numbers, first: int = 1) -> list[Bin]:
    """A tally in a few dozen bins of one width, from `first` up."""
    width = max(1, -(-(len(times) - first) // _EVEN_BINS))
    return _bins(times, range(first, len(times) + width, width))


def _bins(times: Numbers, edges: Sequence[int]) -> list[Bin]:
    bins = (Bin(low, end - 1, int(times[low:end].sum())) for low, end in pairwise(edges))
    return [each for each in bins if each.amount]
