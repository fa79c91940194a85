"""Route, against the samples and a search over (cell, wall used)."""

import doctest
import re
from itertools import pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.check.mistakes import hidden_mistakes
from solver.core.grid import Grid
from solver.core.messages import LANGUAGES
from solver.core.problem import solve_grid
from solver.problems.examples import load_example
from solver.problems.route import ROUTE, solve
from solver.problems.route.mistakes import one_visited_array
from tests import oracle
from tests.support import DATA, drawn, noise, wall_arrays, wallbreak

MAZE = "11101/10001/10111/10000/11111"


@st.composite
def marked_grids(draw, max_side=10):
    walls = draw(wall_arrays(max_side))
    cells = st.tuples(*(st.integers(0, side - 1) for side in walls.shape))
    start, target = draw(cells), draw(cells)
    walls[start] = walls[target] = False
    return Grid(walls, target, start)


@pytest.mark.parametrize(("name", "problem"), [("route-1", "route"), ("route-2", "2206")])
def test_published_samples(name, problem):
    sample = DATA / "samples" / name
    output = solver.solve(sample.with_suffix(".in").read_text(), problem)
    assert output == sample.with_suffix(".out").read_text()


@pytest.mark.parametrize(("name", "length"), [("route-1", 15), ("route-2", -1), ("too-soon", 16)])
def test_its_examples_open_as_route(name, length):
    reading = load_example(name)
    assert (reading.problem, reading.notes) == (ROUTE, ())
    assert oracle.route(reading.grid.walls.tolist()) == length


def test_such_a_file_is_still_breaks_by_default():
    assert solver.solve("1 3\n010\n") == "030\n"


@pytest.mark.parametrize(("rows", "cols"), list(product(range(1, 5), range(1, 5)))[:-1])
def test_every_small_map(rows, cols):
    for cells in product((0, 1), repeat=rows * cols):
        if not cells[0] and not cells[-1]:
            walls = np.reshape(cells, (rows, cols)).tolist()
            assert solver.route_length(walls) == oracle.route(walls), walls


@given(marked_grids(16))
def test_any_start_and_target(grid):
    walls, solution = grid.walls.tolist(), solve_grid(grid, ROUTE)
    expected = oracle.route(walls, grid.start, grid.target)
    assert solver.route_length(walls, grid.start, grid.target) == expected
    assert solution.printed.tolist() == [[expected]]
    assert solution.values.tolist() == oracle.ways_through(walls, grid.start, grid.target)


@pytest.mark.slow
def test_a_map_of_several_bands():
    walls = noise(200, 700, 0.36, seed=3)
    walls[:4, :4] = walls[-4:, -4:] = False
    lists, through = walls.tolist(), solve_grid(Grid(walls), ROUTE).values
    assert solver.route_length(walls) == oracle.route(lists) > 0
    ends = oracle.flood(lists, (0, 0)), oracle.flood(lists, (199, 699))
    for cell in map(tuple, np.argwhere(walls).tolist()):
        beside = list(oracle.neighbours(lists, *cell))
        before, after = ([end[each] for each in beside if each in end] for end in ends)
        assert through[cell] == (3 + min(before) + min(after) if before and after else 0)


@pytest.mark.parametrize("row", range(126, 135))
def test_groups_that_meet_only_at_the_edge_of_a_band(row):
    walls = np.zeros((200, 500), bool)  # a band has 131 rows
    walls[row] = True
    assert solver.route_length(walls) == 699
    walls[row + 1] = True
    assert solver.route_length(walls) == -1


@given(marked_grids(7))
def test_steps_saved_are_those_of_the_map_with_that_wall_open(grid):
    saved = ROUTE.heat("saved").numbers(solve_grid(grid, ROUTE))
    before = oracle.flood(grid.walls.tolist(), grid.start).get(grid.target)
    for cell in np.ndindex(grid.walls.shape):
        opened = grid.walls.copy()
        opened[cell] = False
        after = oracle.flood(opened.tolist(), grid.start).get(grid.target)
        assert saved[cell] == (0 if before is None else before - after)


@given(marked_grids(6))
def test_every_explanation_draws_a_real_way_and_says_its_length(grid):
    solution = solve_grid(grid, ROUTE)
    for wall in [None, *map(tuple, np.argwhere(grid.walls).tolist())]:
        explanation = ROUTE.explain(solution, wall)
        length = solution.values[wall] if wall else max(0, solution.printed.item())
        ways = {way.style: [grid.cell_at(at) for at in way.cells] for way in explanation.ways}
        assert len(ways.get("way", [])) == length
        for style, cells in ways.items():
            assert (cells[0], cells[-1]) == (grid.start, grid.target)
            assert all(b in grid.neighbours(a) for a, b in pairwise(cells))
            broken = [explanation.broken] if explanation.broken and style == "way" else []
            assert [cell for cell in cells if grid.walls[cell]] == broken
        if length:
            assert all(str(length) in explanation.sentence.text(lang) for lang in LANGUAGES)


@given(marked_grids(5))
def test_everything_has_words(grid):
    solution = solve_grid(grid, ROUTE)
    explanations = [ROUTE.explain(solution, at) for at in [None, *np.ndindex(grid.walls.shape)]]
    said = [words for each in explanations for words in (each.sentence, each.working)]
    said += [fact.words for fact in ROUTE.facts(solution)]
    assert all(words.text(lang) for words in said for lang in LANGUAGES)


def test_the_best_way_is_shown_beside_the_way_with_no_break():
    grid = Grid(drawn("010/010/000").walls, (0, 2), (0, 0))
    best = ROUTE.explain(solve_grid(grid, ROUTE), None)
    assert [(way.style, len(way.cells)) for way in best.ways] == [("rival", 7), ("way", 3)]
    assert best.sentence.text() == (
        "Best way, breaking (0, 1): 1 + 1 + 1 = 3 cells, 4 fewer than the 7 with no break"
    )


@pytest.mark.parametrize(
    ("picture", "given_marks", "start", "target", "note"),
    [
        ("010/000", {}, (0, 0), (1, 2), None),
        ("010/000", {"target": (0, 2)}, (0, 0), (0, 2), None),
        ("010/000", {"target": (0, 0)}, (1, 2), (0, 0), None),
        (MAZE, {}, (0, 3), (3, 4), "door.both"),
        (MAZE, {"target": (0, 3)}, (3, 4), (0, 3), "door.start"),
        ("1000111/1000001/1000001/1111001", {}, (0, 2), (3, 5), "door.both"),
        ("11111/10001/10101/11111", {}, (1, 1), (2, 3), "near.both"),
        ("000/001", {}, (0, 0), (1, 1), "near.target"),
        ("10110/11000/00000/00000", {}, (2, 0), (3, 4), "near.start"),
        ("111/101/111", {}, (1, 1), (1, 1), "near.both"),
    ],
)
def test_where_the_marks_go(picture, given_marks, start, target, note):
    placed = ROUTE.place_marks(Grid(drawn(picture).walls, **given_marks), None)
    assert (placed.grid.start, placed.grid.target) == (start, target)
    assert (placed.note and placed.note.key) == (note and f"route.placed.{note}")


@given(wall_arrays())
def test_any_map_with_two_open_cells_gets_two_marks(walls):
    grid = ROUTE.place_marks(Grid(walls), None).grid
    assert len(set(grid.marks.values())) == min(2, np.count_nonzero(~walls))
    assert (ROUTE.constraints.moved_ends(grid) is None) == (
        walls.all() or not (walls[0, 0] or walls[-1, -1])
    )


def test_the_command_says_when_the_ends_are_not_the_judges():
    text = "5 5\n" + MAZE.replace("/", "\n")
    done = wallbreak("solve", "--problem", "2206", stdin=text.encode())
    assert (done.returncode, done.stdout) == (2, b"")
    flags = re.search(r"--start (0,3) --target (\S+\d)", done.stderr.decode())[0].split()
    done = wallbreak("solve", "--problem", "2206", *flags, stdin=text.encode())
    assert (done.returncode, done.stdout) == (0, b"5\n")
    assert "from (0, 0) to (4, 4)" in done.stderr.decode()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solver.route_length([[1, 0]]), r"start \(0, 0\) is a wall"),
        (lambda: solver.route_length([[0, 1]]), r"target \(0, 1\) is a wall"),
        (lambda: solver.route_length([[0, 0]], (0, 2)), "outside"),
        (lambda: solver.solve("2 2\n11\n11\n", "route"), "Every cell is a wall"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(solver.MapError, match=cause):
        call()


def test_docstring_example():
    failed, attempted = doctest.testmod(solve)
    assert attempted and not failed


def forgetful(walls, steps):
    """The search with one visited array, as a student writes it."""
    rows, cols = len(walls), len(walls[0])
    queue, visited = [(0, 0, 1, 0)], {(0, 0)}
    for row, col, length, used in queue:
        if (row, col) == (rows - 1, cols - 1):
            return length
        for r, c in ((row + down, col + right) for down, right in steps):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited and used + walls[r][c] < 2:
                visited.add((r, c))
                queue.append((r, c, length + 1, used + walls[r][c]))
    return -1


@given(wall_arrays(7))
def test_one_visited_array_is_wrong_as_a_student_is_in_every_order_of_steps(walls):
    walls[0, 0] = walls[-1, -1] = False
    orders = permutations(((-1, 0), (1, 0), (0, -1), (0, 1)))
    printed = [output.item() for output in one_visited_array(solve_grid(Grid(walls), ROUTE))]
    assert printed == [forgetful(walls.tolist(), steps) for steps in orders]


def test_the_samples_hide_one_visited_array_and_our_example_shows_it():
    hidden = [
        "one-visited-array" in {each.id for each in hidden_mistakes(solve_grid(grid, ROUTE))}
        for grid in (load_example(name).grid for name in ("route-1", "route-2", "too-soon"))
    ]
    assert hidden == [True, True, False]
