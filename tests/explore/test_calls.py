"""Explore's calls, as the board makes them."""

import pytest

from solver.core.errors import MapError
from solver.engine.calls import exploring
from solver.engine.calls.exploring import DENSITIES, MAX_SIZE, StatisticsRequest, SweepRequest
from solver.engine.packet import pack
from solver.engine.protocol import MapData, MapRequest
from solver.formats.link import unpack_walls
from solver.hosts.cli import main
from solver.problems import PROBLEMS
from tests.support import drawn


def about(picture, problem="break", kind=MapRequest, **more):
    return kind(MapData.of(drawn(picture)), problem, **more)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("picture", ["0", "00100/01110/00010"])
def test_every_problem_is_answered(picture, problem, lang):
    request = about(picture, problem, StatisticsRequest, heat=None, lang=lang)
    rankings, charts = exploring.best_walls(request), exploring.map_statistics(request)
    assert any(each.rows for each in rankings) == (
        picture != "0" and problem not in ("maze", "groups")
    )
    assert all(each.rows or each.if_empty for each in rankings)
    assert len(charts) == 2
    assert sum(amount for _, _, amount in charts[0].bins) == (1 if picture == "0" else 2)
    assert pack([rankings, charts])


def test_a_map_with_no_answer_still_has_its_group_sizes():
    (sizes,) = exploring.map_statistics(about("11", "distance", StatisticsRequest, heat=None))
    assert "no open cells" in sizes.caption


@pytest.mark.parametrize(
    ("picture", "walls", "words"),
    [
        ("0110", [1, 2], "2 marked walls joins all 2"),
        ("001", [], "one group"),
        ("1", [], "no open"),
    ],
)
def test_connecting_says_what_it_would_do(picture, walls, words):
    connection = exploring.connect_everything(about(picture))
    marked = unpack_walls(bytes(connection.bits), 1, len(picture))
    assert marked[0].nonzero()[0].tolist() == walls
    assert words in connection.summary


def test_the_points_of_a_sweep_make_the_commands_csv(tmp_path):
    densities, out = ",".join(map(str, DENSITIES)), tmp_path / "sweep.csv"
    flags = ["--size", "9", "--trials", "3", "--seed", "4", "--densities", densities]
    assert main(["sweep", *flags, "-o", str(out)]) == 0
    lines = [exploring.sweep_point(SweepRequest(9, 3, 4, step)).csv for step in range(25)]
    assert exploring.describe_explore().csv_header + "".join(lines) == out.read_text()


@pytest.mark.parametrize(
    ("size", "trials", "cause"),
    [
        (MAX_SIZE + 1, 1, f"1 to {MAX_SIZE:,} cells a side"),
        (5000, 1, f"1 to {MAX_SIZE:,} cells a side"),
        (MAX_SIZE, 2, "at each density is 1:"),
        (100, 10**7, "at each density is 600:"),
    ],
)
def test_a_refusal_suggests_only_what_the_page_can_do(size, trials, cause):
    with pytest.raises(MapError, match=cause) as refusal:
        exploring.sweep_point(SweepRequest(size, trials, 0, 0))
    assert "fewer densities" not in str(refusal.value)
