"""Predict for every problem, and what the chapters need in order to be traced."""

import subprocess
import sys

import pytest

from solver.core.grid import Grid
from solver.lesson.reader import TraceReader
from solver.lesson.text import plain
from solver.problems import PROBLEMS
from solver.problems.course import COURSE
from tests import oracle
from tests.support import ROOT, drawn, noise


@pytest.mark.parametrize("seed", range(8))
def test_predict_expects_what_the_oracle_prints(seed):
    walls, cell = noise(5, 5, 0.3, seed), (seed % 5, 3)
    walls[0, 0] = walls[4, 4] = walls[2, 2] = False
    rows = walls.tolist()
    wanted = {
        "break": oracle.break_counts(rows)[cell[0]][3] % 10,
        "distance": oracle.distances(rows, (2, 2))[cell[0]][3],
        "route": oracle.route(rows, (0, 0), (4, 4)),  # as its listings do
        "maze": oracle.flood(rows, (0, 0)).get((2, 2), -2) + 1,
        "groups": len(oracle.groups(rows)),
    }
    for name, right in wanted.items():
        question = COURSE.predict(PROBLEMS[name], Grid(walls, (2, 2), (0, 0)), cell).question
        assert question.right == str(right), name
        assert question.right not in question.reasons


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("picture", ["0", "1", "11/11", "00/00", "101/010"])
def test_predict_has_a_picture_and_a_sentence_on_any_map(name, picture):
    for cell in (None, (0, 0)):
        reader = TraceReader(COURSE.predict(PROBLEMS[name], drawn(picture), cell).trace)
        for step in range(reader.trace.length):
            assert reader.picture(0, step).shades.min() >= 0
            assert reader.narration(step, "ko")


def test_a_guess_that_a_known_mistake_prints_is_told_so():
    question = COURSE.predict(PROBLEMS["break"], drawn("000/010/000"), (1, 1)).question
    assert "more than once" in plain(question.reasons["3"], "en")


@pytest.mark.parametrize("chapter", [9, 10])
def test_a_note_says_when_the_ends_are_not_the_maps_own(chapter):
    assert COURSE.trace(chapter, drawn("00/00", target=(1, 1))).note is None
    assert "own marks" in plain(COURSE.trace(chapter, drawn("00/00", target=(0, 1))).note, "en")
    assert "opened here" in plain(COURSE.trace(chapter, drawn("00/01")).note, "en")


def test_question_9_1_does_not_call_chapter_10s_one_search_wrong():
    section = COURSE.sections(9)[0]
    assert "never enters a wall" in plain(section.words, "en")
    assert "chapter 10" in plain(section.question.reasons["one"], "en")


@pytest.mark.slow
def test_chapters_are_traced_with_no_library_for_pictures():
    """The solvers may call SciPy, but nothing that the lesson imports may load it."""
    program = """
import sys
sys.modules.update(PIL=None, matplotlib=None)
import numpy as np
from solver.core.grid import Grid
from solver.problems.course import COURSE
assert "scipy" not in sys.modules
for side in (5, 130):
    grid = Grid(np.indices((side, side)).prod(axis=0) % 2 == 1)
    for number, plan in COURSE.plans.items():
        COURSE.chapter(number, grid)
        COURSE.predict(plan.problem, grid, (1, 1))
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
