"""Links and addresses: what was written opens, and what is damaged is refused."""

import base64
import contextlib
import json
import zlib
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.core.errors import MapError
from solver.core.grid import MARKS, Grid, parse_cell
from solver.engine.address import open_address
from solver.formats.judge import write_input
from solver.formats.link import write_link
from solver.problems import PROBLEMS, find_problem
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.problems.examples import EXAMPLES
from tests.support import DATA, drawn, grids_with_target, noise

RELEASED = {
    link: text
    for path in (DATA / "stored").glob("links-*.json")
    for link, text in json.loads(path.read_text()).items()
}


def address_of(link):
    parts = urlsplit(link)
    return dict(parse_qsl(parts.query) + parse_qsl(parts.fragment))


def opened(address):
    """As the board opens it: the map, and then the marks that the address names."""
    grid = open_address(address).map.grid()
    marks = {mark: parse_cell(address[mark]) for mark in MARKS if mark in address}
    return Grid(grid.walls, **grid.marks | marks)


@pytest.mark.parametrize("link", RELEASED)
def test_every_released_link_opens(link):
    address = address_of(link)
    grid = opened(address)
    assert write_input(grid, find_problem(address["problem"])).decode() == RELEASED[link]


def test_every_example_is_pinned_by_a_link():
    assert {address_of(link).get("example") for link in RELEASED} >= set(EXAMPLES)


@given(grids_with_target(40))
def test_a_link_reads_back_as_the_same_map(grid):
    assert opened(address_of(write_link(grid, DISTANCE))) == grid


def test_a_link_cut_anywhere_is_refused():
    fragment = address_of(write_link(Grid(noise(9, 9)), BREAK))["map"]
    for length in range(len(fragment)):
        with pytest.raises(MapError, match="damaged"):
            open_address({"map": fragment[:length]})


@given(st.data())
def test_a_changed_character_never_gives_other_walls(data):
    grid = Grid(noise(9, 9))
    fragment = address_of(write_link(grid, BREAK))["map"]
    at = data.draw(st.integers(0, len(fragment) - 1))
    with contextlib.suppress(MapError):
        changed = fragment[:at] + data.draw(st.characters()) + fragment[at + 1 :]
        assert opened({"map": changed}) == grid


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ({"map": "1.8x8." + packed(bytes(10**7))}, "unpacks to more"),
        ({"map": "1.99999x99999." + packed(b"")}, "4096"),
        ({"map": "2.1x1.anything"}, "format 2"),
        ({"v": "2", "example": "ring"}, "format 2"),
        ({"example": "../ring"}, "no example"),
        ({"rows": "ten"}, "rows=ten"),
        ({"rows": "0"}, "at least one row"),
        ({"density": "nan"}, "density"),
        ({"seed": "-1"}, "seed"),
    ],
)
def test_refusals_name_the_cause(address, cause):
    with pytest.raises(MapError, match=cause):
        open_address(address)


def test_a_map_too_large_for_a_link_is_told_so_unless_it_has_a_recipe():
    grid = Grid(noise(600, 600))
    with pytest.raises(MapError, match="too large for a link"):
        write_link(grid, BREAK)
    assert "#" not in write_link(grid, BREAK, recipe={"kind": "random"})
    assert len(write_link(drawn("/".join(["0" * 1000] * 1000)), BREAK)) < 400


WALLED = {"kind": "random", "rows": "9", "cols": "9", "density": "0.9", "seed": "3"}


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("recipe", [WALLED, {"kind": "maze"}])
def test_a_map_generated_under_a_problem_is_legal_and_its_link_opens_the_same(name, recipe):
    made = open_address(recipe | {"problem": name})
    grid = made.map.grid()
    assert PROBLEMS[name].constraints.violation(grid) is None
    assert opened(address_of(write_link(grid, BREAK, recipe=made.origin.address))) == grid


@pytest.mark.parametrize("sign", [{"v": "1"}, {"target": "4,4"}])
def test_a_released_link_to_a_generated_map_is_not_fitted(sign):
    grid = open_address(WALLED | sign | {"problem": "route"}).map.grid()
    assert grid.walls[0, 0] or grid.walls[-1, -1]
    assert grid == open_address(WALLED).map.grid()
