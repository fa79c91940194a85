"""Break (16946): the cells reachable when each wall is broken, mod 10. Read `trick.py` first."""

from pathlib import Path

from solver.core.grid import Grid, Mask
from solver.core.groups import Groups, label_groups
from solver.core.problem import (
    Answer,
    Curve,
    Heat,
    Judge,
    Problem,
    Solution,
    Symbols,
    Table,
    Worksheet,
)
from solver.problems.breaks.best_walls import best_gain, rankings
from solver.problems.breaks.explain import explain_cell, facts
from solver.problems.breaks.mistakes import MISTAKES, REVEALING
from solver.problems.breaks.solve import counts_from_groups, gains, last_digits

_GIANT_FROM = 200  # cells


def _solve(grid: Grid, groups: Groups | None) -> Answer:
    return Answer(counts_from_groups(groups or label_groups(grid.walls)))


def _walls(solution: Solution) -> Mask:
    return solution.grid.walls


def _giant_alone(solution: Solution) -> int:
    """Where one group holds much of a large map, most walls open that group and themselves."""
    sizes = solution.groups.sizes
    return int(sizes.max()) + 1 if sizes.max() > max(_GIANT_FROM, sizes.sum() / 3) else 0


BREAK = Problem(
    name="break",
    folder=Path(__file__).parent,
    judge=Judge("16946", "https://www.acmicpc.net/problem/16946", seconds=2, megabytes=512),
    difficulty=5,
    symbols=Symbols(wall="1", open="0"),
    output=Table(last_digits),
    solve=_solve,
    heats=(
        Heat("count", _walls, baseline=_giant_alone),
        Heat("gain", _walls, lambda solution: gains(solution.groups, solution.values)),
        Heat("digit", _walls, lambda solution: last_digits(solution.values), ranked=False),
    ),
    explain=explain_cell,
    facts=facts,
    worksheet=Worksheet(
        tuple(f"break.worksheet.{step}" for step in ("label", "size", "add", "digit")),
        question="break.worksheet",
        labels_groups=True,
    ),
    mistakes=MISTAKES,
    revealing=REVEALING,
    curve=Curve("best_gain", best_gain, "log", (50, 100, 200)),
    best_walls=rankings,
)
