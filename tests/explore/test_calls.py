"""Explore's calls, as the board makes them."""

import pytest

from solver.core.errors import MapError
from solver.engine.calls import exploring
from solver.engine.calls.exploring import DENSITIES, StatisticsRequest, SweepPlan, SweepRequest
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


def test_a_sweep_comes_in_slices_that_make_the_commands_csv(capsys, monkeypatch):
    flags = "--problem route --kind caves --size 9,6 --trials 2 --seed 4 --each --densities"
    assert main(["sweep", *flags.split(), ",".join(map(str, DENSITIES))]) == 0
    header, *printed = capsys.readouterr().out.splitlines(keepends=True)
    assert header == exploring.describe_explore().problems["route"].csv_header

    monkeypatch.setattr(exploring, "SLICE_SECONDS", -1)
    plan, lines = SweepPlan("route", "caves", [9, 6], 2, 4), []
    while maps := exploring.sweep_maps(SweepRequest(plan, len(lines))):
        (only,) = maps
        lines.append(only.csv)
    assert lines == printed[0::2] + printed[1::2]


@pytest.mark.parametrize(
    ("sizes", "trials", "cause"),
    [([4000], 1, "even with one map"), ([3000], 2, "is 1:"), ([100], 10**7, "is 600:")],
)
def test_a_refusal_names_the_pages_own_limit(sizes, trials, cause):
    with pytest.raises(MapError, match=cause):
        exploring.sweep_maps(SweepRequest(SweepPlan("break", "random", sizes, trials, 0), 0))
