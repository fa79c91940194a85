"""The maps that a program is tried on, all within the judge's constraints."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from solver.check.maps import for_problem
from solver.check.mistakes import revealing_map
from solver.core.grid import Grid, Mask, sketch
from solver.core.groups import first_cell_of_largest, label_groups
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.explore.generators import Recipe, generate

_FULL = 1000
_ROUNDS = 8
_SMALL_SIZES = (
    (1, 3), (2, 2), (4, 1), (2, 3), (3, 2), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4),
    (6, 3), (4, 5), (5, 5), (4, 7), (7, 5), (6, 6), (6, 8), (9, 7),
)  # fmt: skip
_DENSITIES = (0.3, 0.45, 0.15, 0.6, 0.35)

_EDGES = {
    "one-open-cell": "T",
    "one-row": "T.#..#.",
    "one-column": "./#/././#/T",
    "all-open": ".../.T./...",
    "all-walls": "###/###/###",
    "wide": ".#../...T",
    "tall": "../#./../.T",
    "ring": ".../.#./..T",
    "four-groups": "#.#/.#./#T#",
    "sealed": "..../..##/..#T",
    "detour": "..#T/.##./....",
}


@dataclass(frozen=True)
class Case:
    name: str
    purpose: Message
    build: Callable[[], Grid]  # large maps are made only when they are needed
    slow: str = "loop"  # names the likely cause of a time-out here
    is_small: bool = True


def edge_cases(problem: Problem) -> list[Case]:
    """Tiny maps, the smallest first: odd shapes, and one for each known mistake."""
    maps = {
        each.id: (Message("check.case.mistake", title=each.title), each.smallest)
        for each in problem.mistakes
    }
    maps["every-mistake"] = Message("check.case.every-mistake"), revealing_map(problem)
    for name, picture in _EDGES.items():
        grid = sketch(picture)
        if min(grid.rows, grid.cols) >= problem.constraints.min_side:
            maps[name] = Message(f"check.case.{name}"), grid
    ordered = sorted(maps.items(), key=lambda item: item[1][1].walls.size)
    return [
        Case(name, purpose, partial(for_problem, grid.walls, grid.target, problem))
        for name, (purpose, grid) in ordered
    ]


def small_cases(problem: Problem) -> list[Case]:
    """Seeded random maps in rounds, each from the smallest up: one round covers every size."""
    sizes = [size for size in _SMALL_SIZES if min(size) >= problem.constraints.min_side] * _ROUNDS
    return [
        Case(
            f"random-{seed}",
            Message("check.case.random"),
            partial(random_map, *size, _DENSITIES[seed % len(_DENSITIES)], seed, problem),
        )
        for seed, size in enumerate(sizes)
    ]


def medium_cases(problem: Problem) -> list[Case]:
    """Maps that any right program solves at once, but on which small limits and keys give way."""
    thin = problem.constraints.min_side + 1
    return [
        # Too small for a flood from every cell to be slow, so a time-out here has one cause.
        _shape("open-field", Recipe("random", 24, 24, 0), "requeue", problem),
        _shape("two-digit-sides", Recipe("random", 23, 37, 0.35, 1), "loop", problem),
        _shape("long-rows", Recipe("random", thin, _FULL, 0.02, 2), "reflood", problem),
        _shape("long-columns", Recipe("random", _FULL, thin, 0.02, 3), "reflood", problem),
        _shape("three-digit-sides", Recipe("random", 120, 130, 0.35, 4), "reflood", problem),
    ]


def full_cases(problem: Problem) -> list[Case]:
    """The hard shapes at full size, in an order where each leaves one likely cause of slowness."""
    return [
        _shape("full-checkerboard", Recipe("checkerboard", _FULL, _FULL), "fresh_array", problem),
        _shape("full-snake", Recipe("snake", _FULL, _FULL), "reflood", problem),
        _shape("full-open", Recipe("random", _FULL, _FULL, 0), "queue", problem),
        _shape("full-sparse", Recipe("random", _FULL, _FULL, 0.1, 5), "reflood", problem),
        _shape("full-noise", Recipe("random", _FULL, _FULL, 0.407, 6), "queue", problem),
        _shape("full-maze", Recipe("maze", _FULL, _FULL, seed=7), "queue", problem),
    ]


def random_map(rows: int, cols: int, density: float, seed: int, problem: Problem) -> Grid:
    grid = generate(Recipe("random", rows, cols, density, seed))
    return for_problem(grid.walls, grid.cell_at(seed * 11 % grid.walls.size), problem)


def _shape(name: str, recipe: Recipe, slow: str, problem: Problem) -> Case:
    return _large_case(name, lambda: generate(recipe).walls, slow, problem)


def _large_case(name: str, draw: Callable[[], Mask], slow: str, problem: Problem) -> Case:
    build = partial(_large, draw, problem)
    return Case(name, Message(f"check.case.{name}"), build, slow, is_small=False)


def _large(draw: Callable[[], Mask], problem: Problem) -> Grid:
    """The target is the last cell of the largest group: far from (0, 0), with far to go."""
    walls = draw().copy()
    if not walls.any():
        walls[0, -1] = True  # or no cell would show the size of the one group
    row, col = first_cell_of_largest(label_groups(np.flip(walls))) or (0, 0)
    return for_problem(walls, (walls.shape[0] - 1 - row, walls.shape[1] - 1 - col), problem)
