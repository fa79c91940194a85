"""What every registered problem must provide. A new problem is held to all of it."""

import json
import re

import numpy as np
import pytest

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import LANGUAGES, catalogue
from solver.core.problem import Problem, solve_grid
from solver.core.resources import ASSETS
from solver.engine.calls.setup import describe_problem
from solver.formats.judge import write_input, write_output
from solver.formats.reader import Options
from solver.problems import PROBLEMS, find_problem
from solver.render.figure import compose_figure, render_figure
from solver.render.worksheet import compose_worksheet, render_worksheet
from tests.engine.client import Client
from tests.render.looking import words_on
from tests.support import DATA, drawn, noise, read_map, wallbreak

MAPS = [
    np.zeros((2, 2), bool),
    drawn("010/111/010").walls,
    *(noise(5, 7, density, 1) for density in (0.2, 0.5, 0.8)),
]


@pytest.fixture(params=PROBLEMS)
def problem(request):
    return PROBLEMS[request.param]


def solutions(problem):
    grids = (Grid(problem.constraints.fit(walls)) for walls in MAPS)
    return [solve_grid(problem.place_marks(grid, None).grid, problem) for grid in grids]


def test_it_is_found_by_name_and_number(problem):
    assert find_problem(problem.name.upper()) is find_problem(problem.judge.number) is problem


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_has_its_words(problem, lang):
    parts = ("", ".title", ".statement", ".output", ".values")
    keys = {f"problem.{problem.name}{part}" for part in parts}
    keys |= {
        f"heat.{heat.name}{part}" for heat in problem.heats for part in ("", ".unit", ".about")
    }
    keys |= set(filter(None, [problem.worksheet.question, *problem.worksheet.steps]))
    assert keys - set(catalogue(lang)) == set()


def test_its_input_reads_back_to_the_same_output(problem):
    for solution in solutions(problem):
        reading = read_map(write_input(solution.grid, problem), Options(problem=problem))
        assert np.array_equal(reading.grid.walls, solution.grid.walls)
        assert write_output(solve_grid(reading.grid, problem)) == write_output(solution)


def test_every_cell_is_explained_in_every_language(problem):
    for solution in solutions(problem):
        assert set(problem.marks) <= set(solution.grid.marks)
        for cell in [None, *np.ndindex(solution.values.shape)]:
            explanation = problem.explain(solution, cell)
            assert all(0 < label < len(solution.groups.sizes) for label in explanation.groups)
            for way in explanation.ways:
                steps = np.diff(np.divmod(way.cells, solution.grid.cols))
                assert (np.abs(steps).sum(axis=0) == 1).all()
            for lang in LANGUAGES:
                assert re.fullmatch(r"[^{}]{9,}", explanation.sentence.text(lang))
                assert all(fact.words.text(lang) for fact in problem.facts(solution))


def test_the_board_gets_every_heat_and_a_reason_where_there_is_no_answer(problem):
    for heat in problem.heats:
        assert Client(MAPS[3], problem.name, heat.name).view().summary.heat == heat.name
    try:
        solve_grid(Grid(np.ones((2, 2), bool)), problem)
    except MapError:
        assert "wall" in Client(np.ones((2, 2), bool), problem.name).view().refusal


@pytest.mark.slow
def test_it_is_drawn(problem):
    solution = solutions(problem)[3]
    assert render_figure(solution, "svg").count(b"<svg") == 1
    assert render_worksheet(solution).startswith(b"%PDF")


def test_its_own_output_passes_the_check(problem, tmp_path):
    walls = problem.constraints.fit(noise(*problem.constraints.nearest_size(5, 7)))
    solution = solve_grid(problem.place_marks(Grid(walls), None).grid, problem)
    (tmp_path / "in").write_bytes(write_input(solution.grid, problem))
    (tmp_path / "out").write_bytes(write_output(solution))
    checked = wallbreak("check", "--problem", problem.name, tmp_path / "in", tmp_path / "out")
    assert checked.returncode == 0, checked
    assert all(each.title.text(lang) for each in problem.mistakes for lang in LANGUAGES)


def test_no_javascript_names_it(problem):
    name = re.compile(rf"""["']{problem.name}["']""")
    naming = {path.name for path in ASSETS.rglob("*.js") if name.search(path.read_text("utf-8"))}
    assert naming <= {"saved.js"}  # its migration lists the problems that once shared a program


@pytest.mark.slow
def test_a_problem_that_declares_only_what_it_must_is_explained_and_drawn():
    required = ("name", "folder", "judge", "symbols", "output", "solve")
    bare = Problem(**{field: getattr(PROBLEMS["break"], field) for field in required})
    solution = solve_grid(drawn("010"), bare)
    assert bare.explain(solution, (0, 1)).sentence.text() == "Cell (0, 1) has the value 3"
    assert "Values" in words_on(compose_figure(solution))
    assert catalogue("en")["problem.break.statement"] in words_on(compose_worksheet(solution)[0])


def test_python_writes_the_input_that_the_board_is_held_to():
    for case in json.loads((DATA / "judge-input.json").read_text()):
        problem, data = (
            find_problem(case["problem"]),
            describe_problem(find_problem(case["problem"])),
        )
        assert list(case["symbols"].values()) == [
            data.wall,
            data.open,
            data.target,
            data.input_separator,
        ]
        grid = drawn("/".join(case["map"]), tuple(case["target"]))
        assert write_input(grid, problem).decode() == case["input"]
