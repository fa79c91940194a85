"""From a heatmap's numbers to its levels of colour.

On a random map nearly every wall touches one giant group, so on any smooth scale they share one
colour. Ranking the distinct numbers sets apart the few that differ.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Numbers, bands
from solver.core.problem import Heat
from solver.render.palette import HEAT_LEVELS

_BASELINE_AT, _BETTER_FROM = 0.22, 0.42  # places along the colours, from 0 to 1


@dataclass(frozen=True, eq=False)
class HeatScale:
    heat: Heat
    steps: Numbers  # the distinct values that get a colour, in increasing order
    step_levels: NDArray[np.uint8]  # each step's index into `heat_colours`

    @classmethod
    def of(cls, heat: Heat, numbers: Numbers, baseline: int = 0) -> "HeatScale":
        highest = max(0, int(numbers.max()))
        if not heat.ranked:
            return cls.over(heat, np.arange(highest + 1, dtype=np.int32))
        occurs = np.zeros(highest + 2, np.bool_)  # -1 lands in the spare last place
        for rows in bands(*numbers.shape):
            occurs[numbers[rows]] = True
        return cls.over(heat, np.flatnonzero(occurs[1:-1]).astype(np.int32) + 1, baseline)

    @classmethod
    def over(cls, heat: Heat, steps: Numbers, baseline: int = 0) -> "HeatScale":
        """The scale over these values. A single value gets the middle colour."""
        places = np.linspace(0, 1, len(steps)) if len(steps) > 1 else np.full(len(steps), 0.5)
        better = np.count_nonzero(steps < baseline if heat.low_is_best else steps > baseline)
        if baseline and len(steps) > 1:
            ordinary = np.linspace(_BASELINE_AT if better else 0.6, 0, len(steps) - better)[::-1]
            places = np.concatenate([ordinary, np.linspace(1, _BETTER_FROM, better)[::-1]])
        if heat.low_is_best:
            places = places[::-1]
        return cls(heat, steps, np.rint(places * (HEAT_LEVELS - 1)).astype(np.uint8))

    @cached_property
    def _by_number(self) -> NDArray[np.uint8]:
        table = np.zeros(self.steps.max(initial=0) + 1, np.uint8)
        table[self.steps] = self.step_levels
        return table

    def levels(self, numbers: Numbers) -> NDArray[np.uint8]:
        """Each number's colour level. It is meaningless for a number that is not in `steps`."""
        return self._by_number.take(numbers, mode="clip")

    def ticks(self) -> list[tuple[int, float]]:
        """A few steps, both ends among them, each with its place from 0 to 1 along the colours."""
        if not len(self.steps):
            return []
        levels = self.step_levels.astype(np.int32)
        room = 5 if self.steps[-1] < 10_000 else 4
        wanted = np.linspace(levels.min(), levels.max(), room)[1:-1]
        nearest = np.abs(levels[:, None] - wanted).argmin(axis=0)
        # Drop a tick that is far from its ideal place: it would overlap its neighbour.
        nearest = nearest[np.abs(levels[nearest] - wanted) * 4 * room < np.ptp(levels)]
        chosen = np.unique([0, len(levels) - 1, *nearest])
        places = levels[chosen] / (HEAT_LEVELS - 1)
        ticks = zip(self.steps[chosen].tolist(), places.tolist(), strict=True)
        return sorted(ticks, key=lambda tick: tick[1])
