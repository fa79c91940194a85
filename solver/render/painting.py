"""What each cell of a pane shows: a colour, and perhaps a number."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Cell, Mask, Numbers, bands
from solver.core.problem import Heat, Solution
from solver.render.colouring import Colouring
from solver.render.heat import HeatScale
from solver.render.palette import GROUP_COLOURS, HEAT_LEVELS, LIGHT, Theme, heat_colours, rgb_of

Shades: TypeAlias = NDArray[np.uint8]  # indices into a painting's colours

# The shades of `colours_of`. Those before the first group's are the heat levels.
FIRST_GROUP = HEAT_LEVELS
WALL, BLANK, UNREACHABLE, FLOOD, QUEUED, IDLE = range(FIRST_GROUP + len(GROUP_COLOURS), 256)


@dataclass(frozen=True, eq=False)
class Painting:
    shades: Shades
    colours: tuple[str, ...]
    numbers: Numbers
    numbered: Mask  # the cells whose number is written, where there is room

    def written(self) -> Iterator[tuple[Cell, int, str]]:
        """Each numbered cell, with its number and an ink that shows on it."""
        for row, col in np.argwhere(self.numbered).tolist():
            ink = ink_on(self.colours[self.shades[row, col]])
            yield (row, col), int(self.numbers[row, col]), ink


def colours_of(theme: Theme) -> tuple[str, ...]:
    others = (theme.wall, theme.blank, theme.unreachable, theme.flood, theme.queued, theme.idle)
    return (*heat_colours(theme), *GROUP_COLOURS, *others)


def group_shades(colouring: Colouring) -> Shades:
    """The shade of each label."""
    shades = colouring.colours + np.uint8(FIRST_GROUP)
    shades[0] = WALL
    return shades


def paint_heat(solution: Solution, theme: Theme, heat: Heat | None = None) -> Painting:
    heat = heat or solution.problem.heat()
    numbers = heat.numbers(solution)
    heated, scale = heat.cells(solution), HeatScale.of(heat, numbers, heat.baseline(solution))
    shades = heat_shades(solution.grid.walls, heated, numbers, scale)
    return Painting(shades, colours_of(theme), numbers, heated | (numbers < 0))


def heat_shades(walls: Mask, heated: Mask, numbers: Numbers, scale: HeatScale) -> Shades:
    """Chosen by arithmetic, which is several times faster than `np.where`."""
    shades = np.empty(walls.shape, np.uint8)
    for rows in bands(*walls.shape):
        plain = BLANK + walls[rows] * np.uint8(IDLE - BLANK)
        plain += (numbers[rows] < 0) * (UNREACHABLE - plain)
        shades[rows] = plain + heated[rows] * (scale.levels(numbers[rows]) - plain)
    return shades


@lru_cache(maxsize=1024)
def ink_on(colour: str) -> str:
    """Dark ink or white, whichever has more contrast."""
    linear = (np.array(rgb_of(colour)) / 255) ** 2.2
    return LIGHT.ink if linear @ (0.2126, 0.7152, 0.0722) > 0.21 else LIGHT.paper


def blend(start: str, end: str, share: float) -> str:
    """The colour that lies `share` of the way from `start` to `end`."""
    parts = zip(rgb_of(start), rgb_of(end), strict=True)
    return "#" + "".join(f"{round(one + (other - one) * share):02x}" for one, other in parts)


def muted_ink(theme: Theme) -> str:
    return blend(theme.ink, theme.paper, 0.32)


def rule_colour(theme: Theme) -> str:
    return blend(theme.ink, theme.paper, 0.75)


def hatch_colour(theme: Theme) -> str:
    """For the stripes that mark unreachable cells for readers who cannot rely on colour."""
    return blend(theme.unreachable, LIGHT.ink, 0.25)
