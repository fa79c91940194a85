"""The colours and the heat scale that the page, the figures and the animations share."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.grid import Numbers
from solver.problems import Solution

# Light enough for dark labels, and far enough apart to tell on a projector.
GROUP_COLOURS = (
    "#7fb8f0", "#ffab5e", "#7fd08a", "#f58a8a", "#b79cf0",
    "#f5dd5d", "#6fdcd8", "#f7b6dd", "#c4a484", "#b9c0cf",
)  # fmt: skip
HEAT_LEVELS = 240


@dataclass(frozen=True)
class Theme:
    paper: str  # behind the map
    ink: str
    wall: str
    blank: str  # an open cell with nothing to show
    unreachable: str
    target: str
    flood: str
    queued: str
    wrong: str


LIGHT = Theme(
    paper="#ffffff",
    ink="#1b2130",
    wall="#272d3d",
    blank="#f1f3f7",
    unreachable="#f2b8c0",
    target="#e11d48",
    flood="#7fb8f0",
    queued="#ffd166",
    wrong="#e11d48",
)
DARK = Theme(
    paper="#1a1f2b",
    ink="#e8ebf2",
    wall="#07090e",
    blank="#39415a",
    unreachable="#b87885",
    target="#ff4d6d",
    flood="#7fb8f0",
    queued="#ffd166",
    wrong="#ff4d6d",
)


@cache
def heat_colours() -> tuple[str, ...]:
    """Viridis, without the darkest end, which would pass for a wall."""
    from matplotlib import colormaps, colors

    shades = colormaps["viridis"](np.linspace(0.14, 1, HEAT_LEVELS))
    return tuple(colors.to_hex(shade) for shade in shades)


def _least_above_zero(values: Numbers) -> int:
    if (values == 1).any():  # as nearly every large map has
        return 1
    return int((values - 1).view(np.uint32).min()) + 1  # unsigned, 0 - 1 is the greatest of all


@dataclass(frozen=True)
class HeatScale:
    """From a value to its place, 0 to 1, among the heat colours."""

    low: int
    high: int
    logarithmic: bool

    @classmethod
    def of(cls, solution: Solution) -> "HeatScale":
        values, logarithmic = solution.values, solution.problem.log_scale
        high = int(values.max())
        low = _least_above_zero(values) if logarithmic and high else int(logarithmic)
        return cls(low, max(low + 1, high), logarithmic)

    def places(self, values: Numbers) -> NDArray[np.float32]:
        places = values.astype(np.float32)
        np.clip(places, self.low, self.high, out=places)
        if self.logarithmic:
            places /= np.float32(self.low)
            np.log(places, out=places)
        places /= np.float32(np.log(self.high / self.low) if self.logarithmic else self.high)
        return places

    def levels(self, values: Numbers) -> NDArray[np.uint8]:
        """Indices into `heat_colours`."""
        places = self.places(values)
        places *= HEAT_LEVELS - 0.5
        return places.astype(np.uint8)

    def ticks(self) -> list[int]:
        """Both ends, and a few round values that keep clear of them."""
        if self.logarithmic:
            spread = self.high / self.low
            leads = (1,) if spread > 100 or self.high > 999 else (1, 2, 5)
            stride = 2 if spread > 20_000 else 1
            inner = [lead * 10**power for power in range(0, 8, stride) for lead in leads]
        else:
            steps = (lead * 10**power for power in range(8) for lead in (1, 2, 5))
            step = next(step for step in steps if step * 4 >= self.high)
            inner = list(range(step, self.high, step))
        places = self.places(np.array(inner, np.int32))
        room = 0.04 * len(f"{self.high:,}") + 0.06  # the longest label's share of the scale
        ticks, last = [self.low], 0.1 - room
        for tick, place in zip(inner, places.tolist(), strict=True):
            if last + room < place < 1 - room:
                ticks.append(tick)
                last = place
        return [*ticks, self.high]
