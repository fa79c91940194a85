"""Whatever is written reads back the same."""

import csv
import io

import numpy as np
import pytest
from hypothesis import given

import solver
from solver.core.grid import Grid
from solver.formats.csv_files import write_csv, write_groups_csv
from solver.formats.decoding import decode_text
from solver.formats.judge import write_input
from solver.formats.map_png import write_png
from solver.formats.text.clean import read_clean
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from tests import oracle
from tests.support import DATA, drawn, grids_with_target, noise, read_map, wall_arrays


def numbers_in(data):
    return [[int(cell) for cell in row] for row in csv.reader(io.StringIO(data.decode()))]


@given(grids_with_target())
def test_judge_input_by_the_short_way_and_the_long(grid):
    for problem, expected in ((BREAK, Grid(grid.walls)), (DISTANCE, grid)):
        data = write_input(grid, problem)
        assert read_clean(data.replace(b"\n", b" \r\n"), [problem]).grid == expected
        assert read_clean(b" " + data, [problem]) is None
        for reading in map(read_map, (data, data.rstrip(), b" " + data)):
            assert (reading.grid, reading.problem) == (expected, problem)
            in_range = min(grid.walls.shape) >= problem.constraints.min_side
            assert [note.key for note in reading.notes] == ["reading.outside_range"][in_range:]


@given(grids_with_target())
def test_png(grid):
    start = grid.cell_at(np.argmin(grid.walls))
    marked = Grid(grid.walls, grid.target, start), Grid(grid.walls, start=start)
    for each in (grid, *marked, Grid(grid.walls), Grid(np.ones_like(grid.walls))):
        reading = read_map(write_png(each))
        assert (reading.grid, reading.notes) == (each, ())


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("map-1.png", {}),
        ("map-1-target.png", {"target": (1, 3)}),
        ("map-1-start.png", {"target": (1, 3), "start": (0, 0)}),
    ],
)
def test_a_stored_png_opens_whole(name, marks):
    walls = drawn("0011/0010/1100").walls
    assert read_map((DATA / "stored" / name).read_bytes()).grid == Grid(walls, **marks)


def test_png_of_a_large_map_made_of_blocks():
    grid = Grid(noise(300, 260).repeat(4, 0).repeat(4, 1))
    assert read_map(write_png(grid)).grid == grid


@given(grids_with_target())
def test_csv(grid):
    walls = grid.walls.tolist()
    distances = solver.distances_to(walls, grid.target)
    assert numbers_in(write_csv(distances)) == oracle.distances(walls, grid.target)
    assert numbers_in(write_csv(solver.break_counts(walls))) == oracle.break_counts(walls)


@given(wall_arrays())
def test_groups_csv(walls):
    header, _, rest = write_groups_csv(solver.label_groups(walls)).partition(b"\n")
    groups = sorted(oracle.groups(walls.tolist()), key=min)
    assert header == b"label,size,first_row,first_col"
    assert numbers_in(rest) == [[n, len(cells), *min(cells)] for n, cells in enumerate(groups, 1)]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
def test_decoding(encoding):
    assert decode_text("맵 1\r\n0101\r1010\n".encode(encoding)) == "맵 1\n0101\n1010\n"
