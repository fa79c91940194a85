"""However a tab's answer was reached, by patches or anew, it is the answer from scratch."""

import numpy as np
import pytest

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.groups import label_groups
from solver.core.problem import solve_grid
from solver.engine.calls.view import TabRequest, leave, view
from solver.engine.incremental import regroup, solved_map
from solver.engine.incremental.heat_ranks import DRIFT
from solver.engine.incremental.solved_map import SolvedMap
from solver.engine.tabs import TABS, Tab, Tabs
from solver.explore.generators import Recipe, generate
from solver.problems import PROBLEMS, find_problem
from solver.problems.breaks import BREAK
from solver.render.painting import FIRST_GROUP, WALL, paint_heat
from solver.render.palette import LIGHT
from tests.engine.client import Client
from tests.support import noise


def assert_as_from_scratch(client, reply):
    problem = find_problem(client.problem)
    grid = Grid(client.walls, reply.marks.target, reply.marks.start)
    solution = solve_grid(grid, problem)
    painting = paint_heat(solution, LIGHT, problem.heat(client.heat))
    (window,) = reply.windows
    assert np.array_equal(window.labels, solution.groups.labels)
    assert np.array_equal(TABS.peek(client.tab).solved.groups.sizes, solution.groups.sizes)
    assert np.array_equal(window.heat, painting.numbers)
    assert np.array_equal(window.printed, problem.output.printed(solution.values))
    drift = np.abs(client.planes["heat"].astype(int) - painting.shades)
    assert (drift <= DRIFT * (painting.shades < FIRST_GROUP)).all()
    by_label = np.zeros(len(solution.groups.sizes), np.uint8)
    by_label[window.labels] = client.planes["groups"]
    assert np.array_equal(by_label[window.labels], client.planes["groups"])
    assert np.array_equal(client.planes["groups"] == WALL, client.walls)
    shades = client.planes["groups"]
    for one, other in (
        (np.s_[:-2], np.s_[2:]),
        (np.s_[:, :-2], np.s_[:, 2:]),
        (np.s_[1:, 1:], np.s_[:-1, :-1]),
        (np.s_[1:, :-1], np.s_[:-1, 1:]),
    ):
        assert np.array_equal(
            shades[one] == shades[other], window.labels[one] == window.labels[other]
        )
    facts = [fact.words.text() for fact in problem.facts(solution)]
    assert [fact.text for fact in reply.summary.facts][
        len(reply.summary.facts) - len(facts) :
    ] == facts


def edit(walls, random):
    """Mostly a click, and sometimes a stroke; often at an edge of the map."""
    row, col = (int(np.clip(random.integers(-9, side + 9), 0, side - 1)) for side in walls.shape)
    height, width = (1, 1) if random.random() < 0.7 else random.integers(1, 7, 2)
    walls[row : row + height, col : col + width] = not walls[row, col]


@pytest.fixture
def patches(monkeypatch):
    """Patches on maps small enough to test by the thousand. Counts those that were used."""
    used = []

    def counting(*arguments):
        used.append(regroup.regroup(*arguments))
        return used[-1]

    monkeypatch.setattr(regroup, "MARGINS", (2, 5, 11))
    monkeypatch.setattr(solved_map, "_SOLVED_ANEW_UP_TO", 0)
    monkeypatch.setattr(solved_map, "regroup", counting)
    return used


@pytest.mark.parametrize(
    ("kind", "density"),
    [*(("random", share) for share in (0.02, 0.2, 0.35, 0.42, 0.6, 0.95)), ("caves", 0.5)],
)
@pytest.mark.slow
def test_a_patched_answer_is_the_answer_from_scratch(patches, kind, density):
    random = np.random.default_rng(int(density * 100))
    client = Client(generate(Recipe(kind, 47, 53, density, 3)).walls)
    client.view()
    for _ in range(200):
        edit(client.walls, random)
        assert_as_from_scratch(client, client.view())
    assert sum(patch is not None for patch in patches) > 50


@pytest.mark.parametrize("kind", ["maze", "rooms", "checkerboard", "rings"])
def test_so_it_is_through_every_problem_and_heat(patches, kind):
    random = np.random.default_rng(1)
    client = Client(generate(Recipe(kind, 41, 41)).walls)
    tasks = [(name, heat.name) for name, each in PROBLEMS.items() for heat in each.heats]
    for turn in range(120):
        if turn % 8 == 0:
            client.problem, client.heat = tasks[random.integers(len(tasks))]
        if turn % 5:
            edit(client.walls, random)
        assert_as_from_scratch(client, client.view())


@pytest.mark.parametrize("problem", ["distance", "route"])
def test_patched_searches_give_the_answer_from_scratch(patches, problem, monkeypatch):
    solves, solve = [], solved_map.SolvedMap._solve
    monkeypatch.setattr(solved_map.SolvedMap, "_solve", lambda *both: solves.append(solve(*both)))
    random, walls = np.random.default_rng(3), noise(30, 33, 0.25)
    walls[0, 0] = walls[-1, -1] = False
    client = Client(walls, problem, start=(0, 0), target=(29, 32))
    for _ in range(60):
        assert_as_from_scratch(client, client.view())
        edit(client.walls, random)
        client.walls[0, 0] = client.walls[-1, -1] = False
    assert len(solves) < 10


def test_most_clicks_on_a_large_map_recolour_few_cells():
    random, client = np.random.default_rng(2), Client(noise(400, 400, 0.35))
    client.view()
    counts = []
    for row, col in random.integers(0, 400, (21, 2)):
        client.walls[row, col] ^= True
        reply = client.view()
        counts.append(len(reply.heat.values.ravel()) + len(reply.groups.values.ravel()))
    assert_as_from_scratch(client, reply)
    assert np.median(counts) < 30


def test_a_forgotten_tab_and_a_lost_reply_ask_for_all_the_walls():
    client = Client(noise(20, 20))
    client.view()
    client.walls[3, 3] ^= True
    assert view(client.request()) is not None  # a reply that never arrives
    assert view(client.request()) is None
    assert_as_from_scratch(client, client.view())
    leave(TabRequest(client.tab, 20, 20))
    assert view(client.request()) is None
    assert_as_from_scratch(client, client.view())


def test_a_refused_request_leaves_nothing_half_changed():
    client = Client(np.zeros((4, 4), bool), "distance", target=(0, 0))
    client.view()
    client.walls[0, 0] = True
    with pytest.raises(MapError, match="is a wall"):
        client.view()
    client.walls[0, 0] = False
    assert_as_from_scratch(client, client.view())


def test_the_lit_cells_are_the_groups_beside_the_wall():
    client = Client(noise(30, 30))
    labels = label_groups(client.walls).labels
    for wall in map(tuple, np.argwhere(client.walls)[::17].tolist()):
        client.view(wall)
        beside = [labels[cell] for cell in Grid(client.walls).neighbours(wall) if labels[cell]]
        lit = np.unpackbits(client.planes["lit"], count=900, bitorder="little").reshape(30, 30)
        assert np.array_equal(lit, np.isin(labels, beside))


def test_tabs_stay_within_their_budget_and_the_largest_go_first():
    def tab(side):
        return Tab(SolvedMap(Grid(noise(side, side)), BREAK, BREAK.heat()), "")

    tabs = Tabs(budget=2_500_000)
    for name, side in (("small", 10), ("first", 300), ("second", 300), ("third", 300)):
        tabs.put(name, tab(side))
    kept = [name for name in ("small", "first", "second", "third") if tabs.peek(name)]
    assert kept == ["small", "second", "third"]
