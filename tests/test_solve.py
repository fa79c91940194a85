"""The algorithms and `solve`, against the samples and the oracle."""

import doctest
import sys
from importlib import import_module
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

import solver
from solver.core.grid import Grid
from solver.core.groups import first_cell_of_largest
from solver.core.search import shortest_path
from solver.explore.generators import KINDS, Recipe, generate
from solver.formats.judge import write_table
from solver.problems.breaks.trick import count_by_groups
from tests import oracle
from tests.support import DATA, drawn, grids_with_target, noise, wall_arrays


@pytest.mark.parametrize("name", ["break-1", "break-2", "distance-1"])
def test_published_samples(name):
    sample = DATA / "samples" / name
    output = solver.solve(sample.with_suffix(".in").read_text())
    assert output == sample.with_suffix(".out").read_text()


@pytest.mark.parametrize(("rows", "cols"), list(product(range(1, 4), range(1, 5))))
@pytest.mark.slow
def test_every_small_map_with_every_target(rows, cols):
    for cells in product((0, 1), repeat=rows * cols):
        walls = np.reshape(cells, (rows, cols)).tolist()
        assert solver.break_counts(walls).tolist() == oracle.break_counts(walls)
        for target in product(range(rows), range(cols)):
            if not walls[target[0]][target[1]]:
                found = solver.distances_to(walls, target).tolist()
                assert found == oracle.distances(walls, target)


@given(wall_arrays())
def test_groups_are_the_oracles(walls):
    labels, sizes = solver.label_groups(walls)
    cells = [frozenset(map(tuple, np.argwhere(labels == n))) for n in range(1, len(sizes))]
    assert set(cells) == oracle.groups(walls.tolist())
    assert sizes.tolist() == [0, *map(len, cells)]
    assert [min(group) for group in cells] == sorted(min(group) for group in cells)


@given(wall_arrays(20))
def test_break_text(walls):
    assert solver.solve(oracle.break_input(walls)) == oracle.break_output(walls.tolist())


@given(grids_with_target(20))
def test_distance_text(grid):
    walls = grid.walls.tolist()
    output = solver.solve(oracle.distance_input(walls, grid.target))
    assert output == oracle.distance_output(walls, grid.target)


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("1 1\n1\n", "1\n"),
        ("1 1\n0\n", "0\n"),
        ("1 4\n0010\n", "0040\n"),
        ("4 1\n0\n0\n1\n0\n", "0\n0\n4\n0\n"),
        ("2 2\n11\n11\n", "11\n11\n"),
        ("2 2\n00\n00\n", "00\n00\n"),
        ("1 10\n0000000001\n", "0000000000\n"),
        ("1 1\n2\n", "0\n"),
        ("3 1\n1\n1\n2\n", "2\n1\n0\n"),
        ("2 3\n2 0 1\n0 1 1\n", "0 0 -1\n0 -1 -1\n"),
    ],
)
def test_edge_shapes(text, output):
    assert solver.solve(text) == output


@pytest.mark.slow
def test_a_map_of_several_bands():
    walls = noise(300, 700, 0.55)
    walls[150, :] = False
    walls[:, 3] = False
    lists = walls.tolist()
    assert solver.solve(oracle.distance_input(lists, (150, 9))) == oracle.distance_output(
        lists, (150, 9)
    )
    walls = noise(300, 700, 0.65)
    assert solver.break_counts(walls).tolist() == oracle.break_counts(walls.tolist())


@pytest.mark.parametrize("length", [1, 39, 40, 41, 42, 90])
@pytest.mark.parametrize("corner", [False, True])
def test_a_pocket_in_a_large_map(length, corner):
    walls, at = np.ones((500, 500), bool), 0 if corner else 200
    walls[at, at : at + length] = walls[at + 2] = False
    for each, start in ((walls, at), (walls.T, at), (walls[::-1, ::-1], 499 - at)):
        steps, found = oracle.flood(each, (start, start)), solver.distances_to(each, (start, start))
        assert all(found[cell] == count for cell, count in steps.items())
        assert np.count_nonzero(found == -1) == 500


def test_short_and_long_paths_are_chosen_alike(monkeypatch):
    walls = noise(30, 41, 0.25)
    walls[12, 20] = False
    distances = solver.distances_to(walls, (12, 20))
    starts = [tuple(cell) for cell in np.argwhere(distances > 0)[::9]]
    paths = []
    for cells_a_step in (0, walls.size):
        monkeypatch.setattr("solver.core.search._CELLS_A_STEP", cells_a_step)
        paths.append([shortest_path(walls, distances, start).tolist() for start in starts])
    assert len(starts) > 50
    assert paths[0] == paths[1]


def test_memory_order_does_not_matter():
    walls = noise(9, 14, 0.3).T
    walls[2, 3] = False
    assert solver.break_counts(walls).tolist() == oracle.break_counts(walls.tolist())
    assert solver.distances_to(walls, (2, 3)).tolist() == oracle.distances(walls.tolist(), (2, 3))


@given(grids_with_target())
def test_a_shortest_path_steps_down_to_the_target(grid):
    distances = solver.distances_to(grid.walls, grid.target)
    start = grid.cell_at(distances.argmax()) if distances.max() else grid.target
    path = [grid.cell_at(index) for index in shortest_path(grid.walls, distances, start)]
    assert (path[0], path[-1], len(path)) == (start, grid.target, distances[start] + 1)
    assert all(b in oracle.neighbours(grid.walls, *a) for a, b in pairwise(path))


@given(st.integers(-120, 10**8), st.integers(0, 1500), st.sampled_from(["", " ", ","]))
def test_tables_are_spelled_as_python_spells_them(low, spread, separator):
    numbers = np.random.RandomState(spread).randint(low, low + spread + 1, (3, 5), np.int32)
    expected = "".join(separator.join(map(str, row)) + "\n" for row in numbers.tolist())
    assert write_table(numbers, separator).decode() == expected


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solver.break_counts([0, 1]), "two-dimensional"),
        (lambda: solver.break_counts([[]]), "at least one row"),
        (lambda: solver.distances_to(drawn("01").walls, (0, 1)), "is a wall"),
        (lambda: solver.distances_to(drawn("01").walls, (0, -1)), "outside"),
        (lambda: solver.solve("1 1\n0\n", "tetris"), "no problem 'tetris'"),
        (lambda: solver.solve("2 2\n01\n00\n", "14940"), "no target"),
        (lambda: solver.solve("2 2\n11\n11\n", "distance"), "Every cell is a wall"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(solver.MapError, match=cause):
        call()


@pytest.mark.parametrize(
    "module", [".library", ".core.groups", ".core.search", ".problems.breaks.solve"]
)
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(import_module(f"solver{module}"))
    assert attempted and not failed


@pytest.mark.parametrize(
    "shape", [(1, 1), (1, 9), (9, 1), (7, 8), (40, 2000)]
)  # the last in two bands
def test_the_banded_counts_are_those_of_the_plain_trick(shape):
    walls = noise(*shape)
    assert np.array_equal(solver.break_counts(walls), count_by_groups(Grid(walls)))


@pytest.mark.parametrize("kind", KINDS)
def test_labels_and_searches_without_scipy_are_scipys(kind, monkeypatch):
    drawn_walls = generate(Recipe(kind, 141, 90, 0.3)).walls
    for walls in (drawn_walls, drawn_walls.T, drawn_walls[::-1]):
        groups = solver.label_groups(walls)
        assert np.array_equal(groups.labels, ndimage.label(~walls)[0])
        target = first_cell_of_largest(groups)
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "scipy.sparse", None)
            without = solver.distances_to(walls, target)
        assert np.array_equal(without, solver.distances_to(walls, target))
