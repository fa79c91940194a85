"""The formats go by a problem's symbols and marks, and know no problem by name."""

import subprocess
import sys
from dataclasses import replace

import pytest

from solver.core.grid import Grid
from solver.core.problem import Symbols
from solver.formats.judge import write_input
from solver.formats.map_png import write_png
from solver.formats.reader import Options, find_map
from solver.problems import PROBLEMS
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.problems.route import ROUTE
from tests.support import DATA, ROOT, drawn, read_map

GRID = drawn("010/110", (0, 2))


@pytest.mark.parametrize(
    ("base", "symbols", "text"),
    [
        (BREAK, Symbols("*", "."), "2 3\n.*.\n**.\n"),
        (BREAK, Symbols("X", "O", separator=" "), "2 3\nO X O\nX X O\n"),
        (DISTANCE, Symbols("#", ".", "T"), "2 3\n.#T\n##.\n"),
    ],
)
def test_a_new_problem_reads_and_writes(monkeypatch, base, symbols, text):
    problem = replace(base, name="new", symbols=symbols)
    monkeypatch.setitem(PROBLEMS, "new", problem)
    grid = GRID if symbols.target else Grid(GRID.walls)
    assert write_input(grid, problem).decode() == text
    for spelled in (text, f"```\n{text}```", text.replace("\n", "\r\n").encode("utf-16")):
        reading = read_map(spelled)
        assert (reading.grid, reading.problem) == (grid, problem)


def test_the_problem_asked_for_decides_what_its_own_symbols_mean(monkeypatch):
    problem = replace(BREAK, name="new", symbols=Symbols("0", "1"))
    monkeypatch.setitem(PROBLEMS, "new", problem)
    for text in ("1 2\n01\n", "0,1\n"):
        assert read_map(text).grid == drawn("01")
        assert read_map(text, Options(problem=problem)).grid == drawn("10")


@pytest.mark.parametrize(
    ("text", "problem", "marks"),
    [
        ("S01\n10E\n", None, {"start": (0, 0), "target": (1, 2)}),
        ("B#A\n...\n", ROUTE, {"start": (0, 2), "target": (0, 0)}),
        (".S.\n.#.\n", DISTANCE, {"target": (0, 1)}),
        (".S.\n.#.\n", ROUTE, {"start": (0, 1), "target": (1, 2)}),
    ],
)
def test_a_file_marks_its_start_and_target(text, problem, marks):
    reading = read_map(text, Options(problem=problem))
    assert (reading.grid.marks, reading.problem) == (marks, problem or BREAK)


def test_a_given_start_replaces_the_files():
    reading = read_map("S01\n10E\n", Options(problem=ROUTE, start=(1, 1)))
    assert reading.grid.marks == {"start": (1, 1), "target": (1, 2)}
    assert "--problem route" in read_map("1 1\n0\n", Options(start=(0, 0))).notes[0].text()


@pytest.mark.parametrize(
    ("data", "current", "problem"),
    [
        ("2 2\n01\n10\n", ROUTE, ROUTE),
        ("2 2\n01\n10\n", DISTANCE, BREAK),
        ("2,1\n1,0\n", ROUTE, DISTANCE),
        ("0,1\n1,0\n", DISTANCE, DISTANCE),
        (".#\n#.\n", DISTANCE, DISTANCE),
        (write_png(GRID), DISTANCE, DISTANCE),
    ],
    ids=range(6),
)
def test_the_current_problem_stays_unless_the_file_is_anothers_input(data, current, problem):
    assert find_map(data, Options(), PROBLEMS.values(), current).problem is problem


@pytest.mark.slow
def test_reading_loads_no_library_that_it_does_not_need():
    script = (
        "import sys, pathlib; from solver.problems import PROBLEMS\n"
        "from solver.formats.reader import Options, read_map\n"
        "heavy = {'scipy', 'openpyxl', 'matplotlib', 'PIL', 'chardet', 'solver.formats.pictures'}\n"
        "for name in sys.argv[1:]:\n"
        "    read_map(pathlib.Path(name).read_bytes(), Options(), PROBLEMS.values())\n"
        "    print(*sorted(heavy & sys.modules.keys()))"
    )
    names = ("inputs/clean.txt", "inputs/distance-clean.txt", "inputs/commas.csv")
    command = [sys.executable, "-c", script, *(DATA / name for name in names)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert done.stdout.splitlines() == ["", "", "chardet solver.formats.pictures"]
