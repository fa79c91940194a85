"""Too slow, without a clock: how the work of each line grows as the map's side doubles."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from solver.check.browser.harness.hidden import ITEMS_PER_LINE
from solver.check.maps import for_problem
from solver.core.grid import Grid, Mask
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.explore import shapes

LINEAR = 4  # times the work, when the side doubles

_FASTER_THAN_LINEAR = 6  # and 8 is the least that a slow way gives: cells times the side
_EXPLOSIVE = 40  # more than any flood from every cell, which gives 16
_LARGEST_SIDE = 32
_NEGLIGIBLE = 10**8  # steps on the judge's largest map
_HEAVY = 2 * 10**9  # steps, which is too many however they grow
_HOPELESS = 10**8  # lines: no judge waits for so many


def _pillars(rows: int, cols: int) -> Mask:
    walls = np.zeros((rows, cols), np.bool_)
    walls[1::2, 1::2] = True
    return walls


# Regular shapes, so that counts grow with no noise. In this order, each leaves one likely cause.
SHAPES: dict[str, Callable[[int, int], Mask]] = {
    "open": lambda rows, cols: np.zeros((rows, cols), np.bool_),
    "pillars": _pillars,
    "checkerboard": shapes.checkerboard,
    "snake": shapes.snake,
}


class Work(Struct):
    """How often a line ran, or how many items one kind of operation in it touched."""

    line: Annotated[int, Meta(ge=0, le=10**7)]
    kind: str
    count: Annotated[int, Meta(ge=1, le=10**15)]


class Count(NamedTuple):
    work: Sequence[Work]
    stopped: bool  # at the limit of lines, so that the counts are too low


@dataclass(frozen=True)
class Slowness:
    shape: str
    line: int
    kind: str
    sides: tuple[int, ...]
    counts: tuple[int, ...]  # at each of those
    stopped: bool
    full_side: int

    @property
    def ratios(self) -> list[float]:
        whole = self.counts[:-1] if self.stopped else self.counts
        return [after / before for before, after in pairwise(whole) if before]

    @property
    def ratio(self) -> float:
        """The lesser of the last two, since the smallest maps are mostly edge."""
        return min(self.ratios[-2:], default=LINEAR)

    @property
    def projected(self) -> float:
        """Steps on the judge's largest map, if the growth goes on."""
        doublings = math.log2(self.full_side / self.sides[-1])
        return float(self.counts[-1] * self.ratio**doublings)

    @property
    def is_hopeless(self) -> bool:
        """If not, the line wastes work, but so fast that the judge may let it pass."""
        return self.stopped or self.projected / ITEMS_PER_LINE[self.kind] >= _HOPELESS

    @property
    def cause(self) -> Message:
        if self.kind != "lines":
            name = "fresh" if self.kind == "filled" else self.kind
        elif max(self.ratios, default=math.inf) > _EXPLOSIVE:
            name = "explosive"
        else:
            name = self.shape
        return Message(f"run.cause.{name}")


def growth_sides(problem: Problem) -> tuple[int, ...]:
    """Each is twice the last, and the judge allows it: 4, 8, 16 and 32 for most problems."""
    largest = min(_LARGEST_SIDE, problem.constraints.max_side) // 8 * 8
    sides = (largest // 8, largest // 4, largest // 2, largest)
    return tuple(side for side in sides if side >= problem.constraints.min_side)


def growth_map(shape: str, side: int, problem: Problem) -> Grid:
    return for_problem(SHAPES[shape](side, side), None, problem)


def find_slowness(shape: str, counts: Sequence[Count], problem: Problem) -> Slowness | None:
    """From a run at each side, or up to the one that was stopped: the worst line, if any."""
    lines = list(_lines(shape, counts, problem))
    if counts[-1].stopped:
        return max(
            lines, key=lambda each: each.counts[-1] / ITEMS_PER_LINE[each.kind], default=None
        )
    slow = filter(_is_slow, lines)
    return max(slow, key=lambda each: each.projected / ITEMS_PER_LINE[each.kind], default=None)


def _lines(shape: str, counts: Sequence[Count], problem: Problem) -> Iterator[Slowness]:
    series: dict[tuple[int, str], list[int]] = defaultdict(lambda: [0] * len(counts))
    for index, count in enumerate(counts):
        for work in count.work:
            if work.kind in ITEMS_PER_LINE:
                series[work.line, work.kind][index] = work.count
    sides, full_side = growth_sides(problem)[: len(counts)], problem.constraints.max_side
    for (line, kind), numbers in series.items():
        yield Slowness(shape, line, kind, sides, tuple(numbers), counts[-1].stopped, full_side)


def _is_slow(line: Slowness) -> bool:
    if len(line.ratios) < 2:
        return False
    return line.projected >= (_NEGLIGIBLE if line.ratio >= _FASTER_THAN_LINEAR else _HEAVY)
