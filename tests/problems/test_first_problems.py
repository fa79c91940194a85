"""Maze (2178) and groups (2667), against the judge's samples and the oracle."""

import re

import numpy as np
import pytest
from hypothesis import given

import solver
from solver.core.grid import Grid
from solver.core.problem import solve_grid
from solver.formats.judge import write_input, write_output
from solver.problems import GROUPS, MAZE
from tests import oracle
from tests.engine.client import Client
from tests.support import DATA, drawn, wall_arrays, wallbreak


@pytest.mark.parametrize("sample", ["maze-1", "maze-2", "groups-1"])
def test_the_samples(sample):
    given, wanted = ((DATA / "samples" / f"{sample}.{end}").read_text() for end in ("in", "out"))
    assert solver.solve(given, sample[:-2]) == wanted


@given(wall_arrays().filter(lambda walls: min(walls.shape) > 1))
def test_maze_agrees_with_the_oracle(walls):
    grid = Grid(MAZE.constraints.fit(walls))
    assert write_input(grid, MAZE).decode() == oracle.maze_input(grid.walls.tolist())
    assert write_output(solve_grid(grid, MAZE)).decode() == oracle.maze_output(grid.walls.tolist())


@given(wall_arrays())
def test_groups_agrees_with_the_oracle(walls):
    printed = write_output(solve_grid(Grid(walls), GROUPS)).decode()
    assert printed == oracle.groups_output(walls.tolist())


@given(wall_arrays(max_side=4).filter(lambda walls: min(walls.shape) > 1))
def test_a_promised_way_costs_no_more_walls_than_it_must(walls):
    walls[0, 0] = walls[-1, -1] = False
    fitted = MAZE.constraints.fit(walls)
    assert MAZE.constraints.admits(Grid(fitted))
    assert not (fitted & ~walls).any()
    corner = walls.shape[0] - 1, walls.shape[1] - 1
    if corner in oracle.flood(walls.tolist(), (0, 0)):
        assert (fitted == walls).all()
    elif oracle.route(walls.tolist()) != -1:
        assert np.count_nonzero(fitted != walls) == 1


@given(wall_arrays(max_side=6))
def test_a_cell_is_told_the_line_that_shows_its_group(walls):
    solution = solve_grid(Grid(walls), GROUPS)
    lines = Client(walls, "groups").view().summary.lines
    assert [line.text for line in lines] == oracle.groups_output(walls.tolist()).split()
    for cell in map(tuple, np.argwhere(~walls).tolist()):
        line = int(re.search(r"line (\d+)", GROUPS.explain(solution, cell).sentence.text())[1])
        assert GROUPS.output.labels(solution)[line - 1] == solution.groups.labels[cell]
        assert int(lines[line - 1].text) == len(oracle.flood(walls.tolist(), cell))


def test_the_pane_gets_the_start_of_a_long_output_and_is_told_how_much_is_left():
    summary = Client(np.indices((40, 40)).sum(axis=0) % 2 == 1, "groups").view().summary
    assert (summary.lines[0].text, len(summary.lines) + summary.more_lines) == ("800", 801)


def test_a_maze_with_no_way_prints_minus_one():
    assert write_output(solve_grid(drawn("01/10"), MAZE)) == b"-1\n"


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_maze_has_its_way(seed):
    flags = f"--rows 12 --cols 15 --density 0.6 --seed {seed} --problem 2178".split()
    rows = wallbreak("generate", "random", *flags).stdout.decode().split()[2:]
    assert (11, 14) in oracle.flood([[cell == "0" for cell in row] for row in rows], (0, 0))
    assert rows[0][0] == "1"
