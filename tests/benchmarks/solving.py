"""`solver.solve`, text to text: against the textbook, and at ten times the cells."""

import sys
import tracemalloc
from functools import partial
from statistics import geometric_mean, median
from unittest.mock import patch

import numpy as np

import solver
from solver.core.grid import Grid
from solver.explore.generators import Recipe, generate
from solver.formats.judge import write_input
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.problems.route import ROUTE
from tests.benchmarks import textbook
from tests.benchmarks.timing import median_seconds, print_table

SIDE, LARGE_SIDE = 1000, 3162  # 3162² is ten million
SHAPES = {
    "noise, 10% walls": ("random", 0.1),
    "noise, 40.7% walls": ("random", 0.407),
    "checkerboard": ("checkerboard", None),
    "snake": ("snake", None),
    "maze": ("maze", None),
}
RIVALS = {
    BREAK: (textbook.solve_break, 40),
    DISTANCE: (textbook.solve_distance, 10),
    ROUTE: (textbook.solve_route, 10),
}


def maps(side):
    return {
        name: generate(Recipe(kind, side, side, density))
        for name, (kind, density) in SHAPES.items()
    }


def judge_input(grid, problem):
    """With a target in the largest group, or with the judge's own marks on open cells."""
    if problem.needs_target:
        return write_input(problem.place_marks(grid, None).grid, problem).decode()
    walls = grid.walls.copy()
    for cell in problem.place_marks(Grid(np.zeros_like(walls)), None).grid.marks.values():
        walls[cell] = False
    return write_input(Grid(walls), problem).decode()


def side_by_side(rival, text, problem, rounds=3):
    """Median seconds, theirs and ours. They take turns, so a busy moment slows both."""
    theirs, ours, outputs = [], [], []
    for _ in range(rounds):
        theirs.append(median_seconds(lambda: outputs.append(rival(text)), repeats=1))
        ours.append(median_seconds(partial(solver.solve, text, problem.name)))
    if set(outputs) != {solver.solve(text, problem.name)}:
        raise AssertionError(f"solver.solve and {rival.__name__} disagree.")
    return median(theirs), median(ours)


def race(problem, grids):
    rival, goal = RIVALS[problem]
    rows, ratios = [], []
    for name, grid in grids.items():
        text = judge_input(grid, problem)
        theirs, ours = side_by_side(rival, text, problem)
        ratios.append(theirs / ours)
        rows.append([name, f"{theirs * 1000:,.0f}", f"{ours * 1000:.1f}", f"{ratios[-1]:.1f}×"])
    print_table(
        f"Solving {problem.name} at {SIDE} × {SIDE}, text to text (must reach {goal}×)",
        ["Map", "Textbook BFS, ms", "`solve`, ms", "Ratio"],
        [*rows, ["geometric mean", "", "", f"**{geometric_mean(ratios):.1f}×**"]],
    )


def two_searches(grids):
    rows, ratios = [], []
    for name, grid in grids.items():
        solves = [
            partial(solver.solve, judge_input(grid, each), each.name) for each in (DISTANCE, ROUTE)
        ]
        rounds = [[median_seconds(solve) for solve in solves] for _ in range(3)]
        one, two = map(median, zip(*rounds, strict=True))
        ratios.append(two / one)
        rows.append([name, f"{one * 1000:.1f}", f"{two * 1000:.1f}", f"{ratios[-1]:.2f}×"])
    print_table(
        f"Route beside distance at {SIDE} × {SIDE}, text to text (must stay within 2×)",
        ["Map", "Distance, ms", "Route, ms", "Ratio"],
        [*rows, ["geometric mean", "", "", f"**{geometric_mean(ratios):.2f}×**"]],
    )


def without_scipy(grids):
    """The static site has no SciPy. This shows what keeping it gains elsewhere."""
    rows = []
    for name, grid in grids.items():
        solve = partial(solver.solve, judge_input(grid, DISTANCE), "distance")
        usual = median_seconds(solve)
        with patch.dict(sys.modules, {"scipy.sparse": None}):
            without = median_seconds(solve, repeats=3)
        rows.append([name, round(usual * 1000), round(without * 1000), f"{without / usual:.1f}×"])
    print_table("Distance with and without SciPy", ["Map", "With, ms", "Without", "Ratio"], rows)


def cost(problem, grid):
    """Milliseconds, and the most megabytes that Python and NumPy hold beyond the input."""
    text = judge_input(grid, problem)
    tracemalloc.start()
    solver.solve(text, problem.name)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return median_seconds(partial(solver.solve, text, problem.name), repeats=3) * 1000, peak / 1e6


def growth(small_grids, large_grids):
    rows = []
    for problem in RIVALS:
        for name in SHAPES:
            pairs = zip(
                cost(problem, small_grids[name]), cost(problem, large_grids[name]), strict=True
            )
            cells = [
                f"{small:,.0f} → {large:,.0f} ({large / small:.1f}×)" for small, large in pairs
            ]
            rows.append([problem.name, name, *cells])
    print_table(
        f"Ten times the cells: {SIDE} × {SIDE} → {LARGE_SIDE} × {LARGE_SIDE}",
        ["Problem", "Map", "Time, ms", "Peak memory by tracemalloc, MB"],
        rows,
    )


def main():
    grids = maps(SIDE)
    for problem in RIVALS:
        race(problem, grids)
    two_searches(grids)
    without_scipy(grids)
    growth(grids, maps(LARGE_SIDE))
