"""Checking outputs, from full size to absurd, and how soon `stress` reports a time-out."""

import json
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from solver.check.cases import full_cases, random_map
from solver.check.mistakes import hidden_mistakes
from solver.check.native.program import open_program
from solver.check.native.watch import Limits
from solver.check.verdict import check_printed
from solver.core.problem import solve_grid
from solver.formats.judge import write_input, write_table
from solver.problems import PROBLEMS
from tests.benchmarks.timing import median_seconds, print_table
from tests.check import students

SHAPES = ("full-snake", "full-noise")
TABLES = [each for each in PROBLEMS.values() if each.prints_cells]


def outputs(solution):
    """Each kind of output, with the verdict that it must get."""
    answer, spell = (
        solution.printed,
        partial(write_table, separator=solution.problem.output.separator),
    )
    right = spell(answer)
    known = next(solution.problem.mistakes[0].outputs(solution))
    yield "right, with what the map hides", "accepted", right
    yield "a debug line for each row", "format", right.replace(b"\n", b"\nrow done\n")
    yield "a line for each value", "format", spell(answer.reshape(-1, 1))
    yield "one wrong cell", "wrong", spell(off_by_one_cell(answer))
    if (known != answer).any():
        yield "a known mistake", "wrong", spell(known)


def off_by_one_cell(answer):
    off = answer.copy()
    off[-1, -1] = (off[-1, -1] + 1) % 10
    return off


def check(data, grid, problem, verdict):
    solution = solve_grid(grid, problem)
    assert check_printed(data, solution).verdict == verdict
    if verdict == "accepted":
        hidden_mistakes(solution)


def full_size():
    rows = []
    for problem in TABLES:
        worst = {}
        for grid in (case.build() for case in full_cases(problem) if case.name in SHAPES):
            for kind, verdict, data in outputs(solve_grid(grid, problem)):
                seconds = median_seconds(partial(check, data, grid, problem, verdict), repeats=1)
                worst[kind] = max(seconds, worst.get(kind, 0))
        rows += [(problem.name, kind, f"{seconds:.2f}") for kind, seconds in worst.items()]
    title = "Checking 1000 × 1000, solving and diagnosis included (the slower of snake and noise)"
    print_table(title, ["Problem", "Output", "Seconds"], rows)


def wallbreak(*words):
    with open_program([sys.executable, "-m", "solver", *map(str, words)], 8) as program:
        return program.run(b"", Limits(600, 600, output=1 << 22, megabytes=8000))


def at_the_limits(folder):
    given, printed, rows = folder / "map.txt", folder / "output.txt", []
    for problem in TABLES:
        for side, what, aim in (
            (1000, "60 MB of `10 ` on one line", "2 s, 300 MB"),
            (4096, "one wrong cell", "600 MB"),
        ):
            grid = random_map(side, side, 0.35, side * (side + 1) // 22, problem)
            given.write_bytes(write_input(grid, problem))
            off = off_by_one_cell(solve_grid(grid, problem).printed)
            data = write_table(off, problem.output.separator)
            printed.write_bytes(b"10 " * 20_000_000 if side == 1000 else data)
            run = wallbreak("check", "--problem", problem.name, given, printed, "--json")
            assert json.loads(run.stdout)["verdict"] == "wrong"
            rows.append(
                (problem.name, side, what, f"{run.seconds:.1f}", f"{run.megabytes:.0f}", aim)
            )
    header = ["Problem", "Side", "Output", "CPU seconds", "Peak MB", "Aim"]
    print_table("`wallbreak check` at the limits, start-up included", header, rows)


def time_outs():
    rows = []
    for what, problem, command in (
        ("a flood from every wall", "break", [students.__file__, "break", "reflood"]),
        ("an endless loop", "break", ["-c", "while True: pass"]),
    ):
        started = time.perf_counter()
        run = wallbreak(
            "stress", "--lang", "en", "--problem", problem, "--", sys.executable, *command
        )
        assert b"Time-out" in run.stderr
        rows.append((what, f"{time.perf_counter() - started:.1f}", 30))
    print_table(
        "`wallbreak stress` until it reports a time-out", ["Python program", "Seconds", "Aim"], rows
    )


def main():
    full_size()
    with tempfile.TemporaryDirectory() as folder:
        at_the_limits(Path(folder))
    time_outs()
