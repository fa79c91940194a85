"""Maze (2178): the fewest cells on a way from one corner to the other."""

from pathlib import Path

from solver.core.constraints import Constraints
from solver.core.problem import Curve, Heat, Judge, OneNumber, Problem, Symbols, Worksheet
from solver.problems.ends import place_marks
from solver.problems.maze.mistakes import MISTAKES, REVEALING
from solver.problems.maze.solve import detour, explain_cell, facts, lengths_from_start, way_length

MAZE = Problem(
    name="maze",
    folder=Path(__file__).parent,
    judge=Judge("2178", "https://www.acmicpc.net/problem/2178", seconds=1, megabytes=192),
    difficulty=1,
    symbols=Symbols(wall="0", open="1"),
    constraints=Constraints(min_side=2, max_side=100, corner_ends=True, has_way=True),
    output=OneNumber(number=way_length),
    solve=lengths_from_start,
    marks=("start", "target"),
    place_marks=place_marks,
    heats=(Heat("length", ranked=False),),
    explain=explain_cell,
    facts=facts,
    worksheet=Worksheet(
        ("maze.worksheet.start", "maze.worksheet.spread", "maze.worksheet.answer"),
        rare_mistakes=("stack-for-queue",),
    ),
    mistakes=MISTAKES,
    revealing=REVEALING,
    curve=Curve("detour", detour, "linear", (10, 20, 40)),
    chapter=7,
)
