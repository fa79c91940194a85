"""Each kind of map, at the judge's largest size and at ours, and what Explore says of it."""

from functools import partial

from solver.core.grid import MAX_SIDE
from solver.core.groups import label_groups
from solver.core.problem import solve_grid
from solver.explore.connect import connecting_walls
from solver.explore.generators import KINDS, Recipe, generate
from solver.explore.ranking import best_walls
from solver.problems import PROBLEMS
from tests.benchmarks.timing import median_seconds, print_table

SIDE = 1000


def milliseconds(run, repeats=3):
    return f"{median_seconds(run, repeats) * 1000:,.0f}"


def generating(kind):
    recipe, large = Recipe(kind, SIDE, SIDE), Recipe(kind, MAX_SIDE, MAX_SIDE)
    times = milliseconds(partial(generate, recipe)), milliseconds(partial(generate, large), 1)
    return [kind, f"{generate(recipe).walls.mean():.1%}", *times]


def exploring(kind, density=None):
    grid = generate(Recipe(kind, SIDE, SIDE, density))
    groups = label_groups(grid.walls)
    solutions = [
        solve_grid(problem.place_marks(grid, groups).grid, problem, groups)
        for problem in PROBLEMS.values()
    ]
    return [
        f"{kind}, {grid.walls.mean():.0%} walls",
        f"{len(groups.sizes) - 1:,}",
        f"{connecting_walls(groups).sum():,}",
        milliseconds(partial(connecting_walls, groups)),
        " / ".join(milliseconds(partial(best_walls, solution)) for solution in solutions),
    ]


def main():
    print_table(
        f"Generating a map (must take under 1,000 ms at {SIDE} × {SIDE})",
        ["Kind", "Walls", f"{SIDE} × {SIDE}, ms", f"{MAX_SIDE} × {MAX_SIDE}, ms"],
        [generating(kind) for kind in KINDS],
    )
    print_table(
        f"Exploring at {SIDE} × {SIDE} (connecting must take under 2,000 ms)",
        [
            "Map",
            "Groups",
            "Walls broken",
            "Connecting, ms",
            f"Best walls, ms: {' / '.join(PROBLEMS)}",
        ],
        [*map(exploring, KINDS), exploring("random", 0.7), exploring("random", 0.95)],
    )
