"""Maps for the versions of a worksheet: alike in size and walls, and each with the traps in it."""

from collections.abc import Iterator
from itertools import chain, islice
from zlib import crc32

import numpy as np

from solver.check.mistakes import revealing_map
from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.groups import label_groups
from solver.core.messages import Message
from solver.core.problem import Mistake, Problem, Solution, solve_grid
from solver.explore.noise import lowest, white_noise

MAX_VERSIONS = 26
MAX_WORKSHEET_SIDE = 25  # past this, a cell is too small to write in
_LEAST_SIDE = 6  # a smaller map has no room for all the traps
_DENSITIES = (0.3, 0.45)  # with fewer walls there is one group, and with more only crumbs
_MOST_TRIES = 20_000


def traps_of(problem: Problem) -> list[Mistake]:
    """The known mistakes that one map can show together."""
    revealing = solve_grid(revealing_map(problem), problem)
    wanted = (each for each in problem.mistakes if each.id not in problem.worksheet.rare_mistakes)
    return [each for each in wanted if each.shows_on(revealing)]


def similar_maps(model: Solution, count: int) -> list[Solution]:
    """Different maps on which every trap shows. The same model always gives the same ones.

    The model itself comes first, if it has the traps and is no easier or harder than the rest.
    """
    if not 1 <= count <= MAX_VERSIONS:
        raise MapError(Message("export.versions.bad_count", count=count, limit=MAX_VERSIONS))
    problem, (rows, cols) = model.problem, _shape(model)
    traps = sorted(traps_of(problem), key=lambda trap: -trap.max_cells)  # the slow ones last
    drawn = (solve_grid(grid, problem) for grid in _random_maps(model))
    walls = model.grid.walls
    is_fair = walls.shape == (rows, cols) and _DENSITIES[0] <= walls.mean() <= _DENSITIES[1]
    tried = chain([model] if is_fair and problem.constraints.admits(model.grid) else [], drawn)
    fit = (each for each in tried if all(trap.shows_on(each) for trap in traps))
    found = list(islice(_distinct(fit), count))
    if len(found) < count:
        raise MapError(Message("export.versions.too_few", found=len(found), rows=rows, cols=cols))
    return found


def _shape(model: Solution) -> tuple[int, int]:
    rows, cols = (max(side, _LEAST_SIDE) for side in model.grid.walls.shape)
    return model.problem.constraints.nearest_size(rows, cols)


def _distinct(solutions: Iterator[Solution]) -> Iterator[Solution]:
    seen = set()
    for solution in solutions:
        if (walls := solution.grid.walls.tobytes()) not in seen:
            seen.add(walls)
            yield solution


def _random_maps(model: Solution) -> Iterator[Grid]:
    problem, shape = model.problem, _shape(model)
    density = float(np.clip(model.grid.walls.mean(), *_DENSITIES))
    # Marks that the input cannot hold stand where the judge has them, as on an empty map.
    empty = Grid(np.zeros(shape, np.bool_))
    fixed = {} if problem.needs_target else problem.place_marks(empty, None).grid.marks
    first_seed = crc32(model.grid.walls.tobytes()) * _MOST_TRIES
    for seed in range(first_seed, first_seed + _MOST_TRIES):
        heights = white_noise(seed, *shape)
        for cell in fixed.values():
            heights[cell] = np.iinfo(heights.dtype).max
        grid = Grid(lowest(heights, density), **fixed)
        if problem.needs_target:
            labels, sizes = label_groups(grid.walls)
            grid = Grid(grid.walls, grid.cell_at((heights * (labels == sizes.argmax())).argmax()))
        if problem.constraints.admits(grid):
            yield grid
