"""A fourth problem, which a test adds to a copy of the project: break, with other symbols."""

from dataclasses import replace
from pathlib import Path

from solver.core.problem import Judge, Symbols, Table
from solver.problems.breaks import BREAK

OPEN = -1

LABYRINTH = replace(
    BREAK,
    name="616C",
    folder=Path(__file__).parent,
    mistakes=(),
    judge=Judge(
        "616C",
        "https://codeforces.com/problemset/problem/616/C",
        seconds=1,
        megabytes=256,
        site="codeforces",
    ),
    symbols=Symbols(wall="*", open="."),
    output=Table(lambda counts: counts % 10 + OPEN * (counts == 0), symbols={OPEN: "."}),
)
