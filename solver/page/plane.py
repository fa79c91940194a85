"""What the board shows of a solution: a byte of colour for every cell, and numbers for a few."""

from typing import TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from solver.page.session import Marks
from solver.problems import Solution
from solver.render.colouring import Colouring
from solver.render.palette import HeatScale

Plane: TypeAlias = NDArray[np.uint8]

# A plane's byte is a group's colour, or NO_COLOUR, or FIRST_HEAT plus a heat level.
NO_COLOUR = 15
FIRST_HEAT = 16
_BAND_CELLS = 1 << 16


class Window(TypedDict):
    top: int
    left: int
    bottom: int
    right: int


def paint_plane(solution: Solution, colouring: Colouring) -> Plane:
    colours = colouring.colours.copy()
    colours[0] = NO_COLOUR
    scale, heated = HeatScale.of(solution), solution.problem.heated(solution)
    plane = np.empty_like(heated, np.uint8)
    height = max(1, _BAND_CELLS // solution.grid.cols)
    for top in range(0, len(plane), height):
        band = slice(top, top + height)
        plain = colours.take(solution.groups.labels[band])
        heat = scale.levels(solution.values[band]) + np.uint8(FIRST_HEAT)
        plane[band] = plain + heated[band] * (heat - plain)  # several times faster than np.where
    return plane


def plane_update(plane: Plane, held: Plane | None) -> dict[str, object]:
    """The changes from the plane that the board holds, or all of it where that is shorter."""
    if held is not None and held.shape == plane.shape:
        differs = plane != held
        if np.count_nonzero(differs) * 5 < plane.size:
            changed = np.flatnonzero(differs)
            return {"at": changed, "codes": plane.ravel()[changed]}
    return {"codes": plane}


def summarise(solution: Solution, colouring: Colouring) -> dict[str, object]:
    grid, groups, values = solution.grid, solution.groups, solution.values
    scale, best = HeatScale.of(solution), grid.cell_at(values.argmax())
    ticks = scale.ticks()
    return {
        "groups": len(groups.sizes) - 1,
        "largest": groups.sizes.max(),
        "walls": np.count_nonzero(grid.walls),
        "best": best,
        "highest": values[best],
        "unreached": np.count_nonzero(values < 0),
        # Where open cells carry heat, they are the target's group, and this is its colour.
        "targetColour": colouring.colours[groups.labels[grid.target]] if grid.target else 0,
        "ticks": list(zip(ticks, scale.places(np.array(ticks)).tolist(), strict=True)),
    }


def read_window(solution: Solution, marks: Marks | None, window: Window) -> dict[str, object]:
    part = np.s_[window["top"] : window["bottom"], window["left"] : window["right"]]
    labels, values = solution.groups.labels[part], solution.values[part]
    return {
        **window,
        "labels": labels,
        "sizes": solution.groups.sizes.take(labels),
        "values": values,
        "printed": solution.problem.printed(values),
        "theirs": marks and marks.theirs[part],
    }
