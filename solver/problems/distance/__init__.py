"""Distance (14940): the fewest steps from every cell to a target."""

from pathlib import Path

from solver.core.constraints import Constraints
from solver.core.problem import Curve, Heat, Judge, Problem, Symbols, Table, Worksheet
from solver.problems.distance.best_walls import rankings
from solver.problems.distance.explain import explain_cell, facts
from solver.problems.distance.mistakes import MISTAKES, REVEALING
from solver.problems.distance.solve import distances, place_target, reached

DISTANCE = Problem(
    name="distance",
    folder=Path(__file__).parent,
    judge=Judge("14940", "https://www.acmicpc.net/problem/14940", seconds=1, megabytes=128),
    constraints=Constraints(min_side=2),
    difficulty=3,
    symbols=Symbols(wall="0", open="1", target="2", separator=" "),
    output=Table(separator=" "),
    solve=distances,
    heats=(Heat("distance", reached, ranked=False),),
    explain=explain_cell,
    facts=facts,
    worksheet=Worksheet(
        tuple(f"distance.worksheet.{step}" for step in ("target", "ring", "repeat", "unreachable")),
        question="distance.worksheet",
    ),
    marks=("target",),
    place_marks=place_target,
    mistakes=MISTAKES,
    revealing=REVEALING,
    curve=Curve("farthest", lambda solution: int(solution.values.max()), "linear", (25, 50, 100)),
    best_walls=rankings,
    chapter=7,
)
