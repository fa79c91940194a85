"""Maps for the versions of a worksheet: alike in size and walls, and each with the traps in it."""

from collections.abc import Iterator
from itertools import chain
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
_DENSITIES = (0.3, 0.45)  # with fewer walls there is one group, and with more only tiny ones
_MOST_TRIES = 20_000


def _traps(problem: Problem) -> list[Mistake]:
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
    problem, walls = model.problem, model.grid.walls
    rows, cols = problem.constraints.nearest_size(*(max(side, _LEAST_SIDE) for side in walls.shape))
    traps = sorted(_traps(problem), key=lambda trap: -trap.max_cells)  # the slow ones last
    drawn = (solve_grid(grid, problem) for grid in _random_maps(model, (rows, cols)))
    is_fair = walls.shape == (rows, cols) and _DENSITIES[0] <= walls.mean() <= _DENSITIES[1]
    tried = chain([model] if is_fair and problem.constraints.admits(model.grid) else [], drawn)
    found: dict[bytes, Solution] = {}  # by their walls, so that no two are the same
    for each in tried:
        if all(trap.shows_on(each) for trap in traps):
            found.setdefault(each.grid.walls.tobytes(), each)
        if len(found) == count:
            return list(found.values())
    raise MapError(Message("export.versions.too_few", found=len(found), rows=rows, cols=cols))


def _random_maps(model: Solution, shape: tuple[int, int]) -> Iterator[Grid]:
    problem = model.problem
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
