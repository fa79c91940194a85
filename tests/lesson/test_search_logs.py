"""Each log ends in the solver's answer, cell by cell and in strides."""

import numpy as np
import pytest
from hypothesis import given

from solver.core.grid import Grid
from solver.core.problem import solve_grid
from solver.lesson import search_log, strides
from solver.lesson.search_log import Event
from solver.problems.breaks.chapters import adding, labelling, obvious, question, why_labels
from solver.problems.breaks.chapters.savings import work_on, work_on_top_rows
from solver.problems.course import COURSE
from solver.problems.distance.chapters import rings
from tests import oracle
from tests.support import drawn, grids_with_target, noise, with_target

pytestmark = pytest.mark.slow
SAMPLE = drawn("11001/00111/01010/10101")
LOGS = {
    2: obvious.log,
    3: labelling.log,
    4: adding.log,
    5: why_labels.log,
    7: rings.log,
}


def traced(chapter, grid):
    solution = solve_grid(grid, COURSE.find(chapter).problem)
    return solution, LOGS[chapter](solution)


def numbers_of(log, *events):
    return {state.cell: state.number for state in log if state.event in events}


@given(grids_with_target())
def test_one_flood_covers_what_the_oracle_reaches(grid):
    for wall in map(tuple, np.argwhere(grid.walls)[:3].tolist()):
        log = question.log(grid, wall)
        assert set(map(grid.cell_at, log.order)) == set(oracle.flood(grid.walls.tolist(), wall))
        assert log[-1].number == log[-1].visits == len(log.order)


@given(grids_with_target())
def test_labelling_ends_in_the_solvers_groups(grid):
    solution, log = traced(3, grid)
    labels = solution.groups.labels
    expected = {cell: labels.flat[cell] for cell in np.flatnonzero(labels)}
    assert numbers_of(log, Event.START, Event.PUSH) == expected
    assert [0, *numbers_of(log, Event.SIZE).values()] == solution.groups.sizes.tolist()


@given(grids_with_target())
def test_rings_end_in_the_solvers_distances(grid):
    solution, log = traced(7, grid)
    found = np.where(grid.walls, 0, -1)
    for cell, distance in numbers_of(log, Event.START, Event.PUSH).items():
        found.flat[cell] = distance
    assert np.array_equal(found, solution.values)
    assert log[-1].number == (found < 0).sum()
    ring_ends = [state for state in log if state.closes][1:-1]
    assert len(ring_ends) == found.max() + 1
    for distance, state in enumerate(ring_ends):
        ring = np.flatnonzero((found == distance) & ~grid.walls)
        assert sorted(log.order[state.head : state.tail]) == ring.tolist()


@given(grids_with_target())
@pytest.mark.parametrize("chapter", [2, 3, 4, 7])
def test_strides_end_where_single_cells_do(chapter, grid):
    _, fine = traced(chapter, grid)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search_log, "CELL_BY_CELL_UP_TO", 0)
        patch.setattr(strides, "MAX_STEPS", 4)
        _, coarse = traced(chapter, grid)
    assert len(coarse) <= 7
    assert coarse[-1].done == fine[-1].done
    assert chapter == 4 or coarse[-1].visits == fine[-1].visits
    for event in (Event.PRINT, Event.SIZE, Event.FINISH):
        assert numbers_of(coarse, event).items() <= numbers_of(fine, event).items()
    assert not coarse.order.size or sorted(coarse.order) == sorted(fine.order)


@pytest.mark.parametrize("side", [100, 400])
@pytest.mark.parametrize("chapter", LOGS)
def test_no_log_grows_with_the_square_of_the_map(chapter, side):
    solution, log = traced(chapter, with_target(Grid(noise(side, side, 0.3))))
    assert len(log) < 50_000
    assert len(log.order) <= 2 * side * side
    if chapter == 2:
        assert log[-1].visits == solution.values.sum()
    if chapter in (3, 4, 7):
        assert (log.stride == 0) == (side == 100)


def test_traps_give_the_wrong_counts():
    assert numbers_of(traced(5, drawn("00/01"))[1], Event.TWICE, Event.TWINS) == {3: 7}
    assert numbers_of(traced(5, drawn("010"))[1], Event.TWINS) == {1: 2}
    assert len(traced(5, drawn("0100"))[1]) == 1


def test_the_work_of_both_ways():
    assert work_on(SAMPLE.walls) == (20, 47, 9)
    assert traced(2, SAMPLE)[1][-1].visits == 47
    assert traced(3, SAMPLE)[1][-1].visits == 9
    assert work_on_top_rows(SAMPLE.walls) == [(10, 20, 4), (20, 47, 9)]
