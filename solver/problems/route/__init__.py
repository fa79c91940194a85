"""Route (2206): the shortest way between two cells, when one wall may be broken."""

from pathlib import Path

from solver.core.constraints import Constraints
from solver.core.problem import Curve, Heat, Judge, OneNumber, Problem, Symbols, Worksheet
from solver.problems.ends import place_marks
from solver.problems.route.best_walls import rankings, wall_helps
from solver.problems.route.explain import explain_cell, facts
from solver.problems.route.mistakes import MISTAKES, REVEALING
from solver.problems.route.solve import best_length, steps_saved, unbroken_length, ways

ROUTE = Problem(
    name="route",
    folder=Path(__file__).parent,
    judge=Judge("2206", "https://www.acmicpc.net/problem/2206", seconds=2, megabytes=192),
    constraints=Constraints(corner_ends=True),
    difficulty=4,
    symbols=Symbols(wall="1", open="0"),
    output=OneNumber(number=best_length),
    solve=ways,
    heats=(
        Heat("way", low_is_best=True, baseline=unbroken_length),
        Heat("saved", lambda solution: steps_saved(solution) > 0, steps_saved),
    ),
    explain=explain_cell,
    facts=facts,
    worksheet=Worksheet(
        tuple(f"route.worksheet.{step}" for step in ("start", "target", "wall", "answer")),
        question="route.worksheet",
        rare_mistakes=("runs-past-target",),
    ),
    marks=("start", "target"),
    place_marks=place_marks,
    mistakes=MISTAKES,
    revealing=REVEALING,
    curve=Curve("wall_helps", wall_helps, "yes_no", (10, 30, 100)),
    best_walls=rankings,
    chapter=9,
)
