"""Each ranking, against opening every wall in turn and solving again."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from hypothesis import given

from solver.core.grid import Grid
from solver.core.messages import LANGUAGES
from solver.core.problem import Problem, solve_grid
from solver.explore.generators import Recipe, generate
from solver.explore.ranking import best_walls
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.problems.route import ROUTE
from tests import oracle
from tests.support import drawn, grids_with_target, wall_arrays, with_target


def each_wall_opened(walls):
    for cell in map(tuple, np.argwhere(walls).tolist()):
        opened = walls.copy()
        opened[cell] = False
        yield cell, opened.tolist()


def ranked(grid, problem):
    """By each title's last word: for each row, its worth and its walls."""
    found = {}
    for title, rows, if_empty in best_walls(solve_grid(grid, problem)):
        said = [title, if_empty or title, *(words for row in rows for words in row[1:])]
        assert all(words.text(lang) for words in said for lang in LANGUAGES)
        found[title.key.split(".")[-1]] = [
            (row.worth.values["count"], [grid.cell_at(at) for at in row.walls]) for row in rows
        ]
    return found


def in_order(walls_by_effect):
    """An effect starts with its worth."""
    rows = [(effect[0], walls) for effect, walls in walls_by_effect.items() if effect[0] > 0]
    return sorted(rows, key=lambda row: (-row[0], row[1]))


@given(wall_arrays(9))
def test_break_ranks_by_cells_gained(walls):
    groups, expected = oracle.groups(walls.tolist()), defaultdict(list)
    for cell, opened in each_wall_opened(walls):
        reached = set(oracle.flood(opened, cell))
        joined = frozenset(group for group in groups if group <= reached)
        if len(joined) > 1:
            expected[len(reached) - max(map(len, joined)), joined].append(cell)
    assert ranked(Grid(walls), BREAK) == {"title": in_order(expected)[:10]}


@given(grids_with_target(9))
def test_distance_ranks_by_cells_reached_and_steps_saved(grid):
    before = oracle.flood(grid.walls.tolist(), grid.target)
    farthest = min(before, key=lambda cell: (-before[cell], cell))
    reached, for_farthest, for_any = defaultdict(list), defaultdict(list), {}
    for cell, opened in each_wall_opened(grid.walls):
        after = oracle.flood(opened, grid.target)
        new = frozenset(after.keys() - before.keys() - {cell})
        reached[len(new), new].append(cell)
        for_farthest[(before[farthest] - after[farthest],)].append(cell)
        for_any[cell] = max(steps - after[each] for each, steps in before.items())

    found = ranked(grid, DISTANCE)
    for name, expected in (("reached", reached), ("saved_farthest", for_farthest)):
        rows, best = found.get(name, []), in_order(expected)
        assert rows == best[: len(rows)]
        assert len(rows) >= min(3, len(best))
    savings = [steps for steps, walls in found["saved"] for _ in walls]
    assert savings == [for_any[cell] for _, walls in found["saved"] for cell in walls]
    assert savings == sorted(for_any.values(), reverse=True)[: len(savings)]
    assert bool(savings) == any(for_any.values())
    assert sum(map(len, found.values())) <= 10


@given(wall_arrays(9))
def test_route_ranks_by_steps_saved_or_by_the_way_opened(walls):
    walls[0, 0] = walls[-1, -1] = False
    target, by_length = (len(walls) - 1, walls.shape[1] - 1), defaultdict(list)
    before = oracle.flood(walls.tolist(), (0, 0)).get(target)
    for cell, opened in each_wall_opened(walls):
        if (after := oracle.flood(opened, (0, 0)).get(target)) != before:
            by_length[after].append(cell)
    rows = sorted(by_length.items())[:10]
    assert ranked(Grid(walls), ROUTE) == (
        {"opened": [(after + 1, cells) for after, cells in rows]}
        if before is None
        else {"saved": [(before - after, cells) for after, cells in rows]}
    )


def test_in_a_maze_the_best_wall_is_the_shortcut_for_the_farthest_cell():
    grid = with_target(generate(Recipe("maze", 21, 21, seed=1)))
    first = next(row for each in best_walls(solve_grid(grid, DISTANCE)) for row in each.rows)
    assert (11, 12) in map(grid.cell_at, first.walls)
    assert first.detail.text() == "cell (15, 13): 111 → 43"


def test_a_problem_may_have_no_best_walls():
    assert best_walls(solve_grid(drawn("010"), replace(BREAK, best_walls=Problem.best_walls))) == []
