"""Arrays, figures and arguments. tests/browser/test_embedding.py has the live board."""

import io
import subprocess
import sys

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

import solver
from tests import oracle
from tests.support import ROOT, noise


def test_an_array_is_solved_as_its_text_is():
    walls = noise(9, 14, 0.3).T
    walls[2, 3] = False
    lists = walls.tolist()
    for spelling in (walls, lists, walls.astype(float), walls.astype(np.uint8)):
        assert solver.solve(spelling) == oracle.break_output(lists)
    found = solver.solve(walls, "14940", target=np.array([2, 3]))
    assert found == oracle.distance_output(lists, (2, 3))
    assert solver.solve([[0, 1, 0, 0]], "route", start=(0, 2)) == "2\n"
    assert solver.solve(text="1 3\n2 1 1\n", target=(0, 2)) == "2 1 0\n"


@pytest.mark.slow
def test_a_figure_shows_the_answer_also_in_a_notebook():
    figure = solver.figure([[0] * 36 + [1]], lang="ko")
    assert isinstance(figure, Figure)
    words = " ".join(text.get_text() for text in figure.axes[0].texts)
    assert "37" in words and "그룹" in words
    assert Image.open(io.BytesIO(figure._repr_png_())).format == "PNG"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solver.solve([[0, 1], [0]]), "two-dimensional"),
        (lambda: solver.solve(None), "two-dimensional"),
        (lambda: solver.solve([[2, 1]], "distance"), "has 2"),
        (lambda: solver.solve([[0, np.nan]]), "has nan"),
        (lambda: solver.solve([[0, 0]], "distance"), "no target"),
        (lambda: solver.solve([[0, 1]], "distance", target=(0, 1)), "is a wall"),
        (lambda: solver.solve([[0, 1]], "route", start=3), "start must"),
        (lambda: solver.figure([[0, 1]], target=(0, 0.5)), "target must"),
        (lambda: solver.figure([[0]], lang="fr"), "lang must"),
        (lambda: solver.board(), "two-dimensional"),
        (lambda: solver.board(np.zeros((1, 5000))), "limit"),
        (lambda: solver.board([[0]], "tetris"), "no problem 'tetris'"),
        (lambda: solver.board([[0]], height="tall"), "height must"),
        (lambda: solver.board([[0]], key=[]), "key must"),
        (lambda: solver.board([[0]], whole_page=True), "Leave out"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(solver.MapError, match=cause):
        call()


@pytest.mark.slow
def test_importing_and_solving_load_no_more_than_they_need():
    program = """
import sys, solver
assert "numpy" not in sys.modules
from solver import *
solve([[0, 1]]), solve("1 2\\n01\\n")
print({"streamlit", "starlette", "matplotlib"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"set()"


def test_the_manual_shows_the_example_as_it_ships():
    example, manual = (
        (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("embedded.py", "library.md")
    )
    assert example in manual
