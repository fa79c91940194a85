"""Groups (2667): how many groups there are, and their sizes in rising order."""

from pathlib import Path

from solver.core.constraints import Constraints
from solver.core.problem import Curve, Heat, Judge, Lines, Problem, Symbols, Worksheet
from solver.problems.groups.mistakes import MISTAKES, REVEALING
from solver.problems.groups.solve import count_and_sizes, explain_cell, labels_by_line, own_sizes

GROUPS = Problem(
    name="groups",
    folder=Path(__file__).parent,
    judge=Judge("2667", "https://www.acmicpc.net/problem/2667", seconds=1, megabytes=128),
    difficulty=2,
    symbols=Symbols(wall="0", open="1"),
    constraints=Constraints(min_side=5, max_side=25, square=True),
    output=Lines(numbers=count_and_sizes, labels=labels_by_line),
    solve=own_sizes,
    heats=(Heat("size"),),
    explain=explain_cell,
    worksheet=Worksheet(
        ("break.worksheet.label", "break.worksheet.size", "groups.worksheet.sort"),
        labels_groups=True,
    ),
    mistakes=MISTAKES,
    revealing=REVEALING,
    curve=Curve("groups", lambda solution: len(solution.groups.sizes) - 1, "linear", (5, 15, 25)),
    chapter=3,
)
