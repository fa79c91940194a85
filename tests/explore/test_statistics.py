import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.core.grid import Grid
from solver.core.groups import tally
from solver.core.problem import solve_grid
from solver.explore.measures import measure, measures_of
from solver.explore.statistics import doubling_bins, even_bins, heat_histogram, size_histogram
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from tests import oracle
from tests.support import drawn, grids_with_target, wall_arrays


def measured(walls):
    return dict(zip(measures_of(None), measure(Grid(walls), None), strict=True))


def counts_by_wall(walls):
    counts = oracle.break_counts(walls.tolist())
    return {(r, c): n for r, row in enumerate(counts) for c, n in enumerate(row) if n}


def assert_bins_hold(bins, values):
    assert sum(each.amount for each in bins) == len(values)
    for low, high, amount in bins:
        assert amount == sum(low <= value <= high for value in values) > 0


@given(wall_arrays(9))
def test_distributions_match_the_oracle(walls):
    solution, counts = solve_grid(Grid(walls), BREAK), list(counts_by_wall(walls).values())
    sizes = [len(group) for group in oracle.groups(walls.tolist())]
    assert_bins_hold(size_histogram(solution.groups).bins, sizes)
    histogram = heat_histogram(solution, BREAK.heat())
    assert_bins_hold(histogram.bins, counts)
    if counts:
        assert histogram[2:] == pytest.approx((min(counts), max(counts), np.mean(counts)))


@given(wall_arrays(9))
def test_measures_match_the_oracle(walls):
    groups, counts = oracle.groups(walls.tolist()), counts_by_wall(walls).values()
    sizes = [len(group) for group in groups]
    assert tuple(measured(walls).values()) == pytest.approx(
        (
            len(groups) / walls.size,
            max(sizes) / sum(sizes) if sizes else 0,
            int(any({0, len(walls) - 1} <= {row for row, _ in group} for group in groups)),
            sum(counts) / len(counts) if counts else 0,
        )
    )


@given(grids_with_target())
def test_distance_bins_hold_the_cells_that_reach_the_target(grid):
    distances = np.array(oracle.distances(grid.walls.tolist(), grid.target), np.int32)
    histogram = heat_histogram(solve_grid(grid, DISTANCE), DISTANCE.heat())
    assert_bins_hold(histogram.bins, distances[distances > 0].tolist())


def test_a_path_from_left_to_right_does_not_span():
    assert measured(drawn("111/000/111").walls)["spanning_share"] == 0
    assert measured(drawn("101/101/101").walls)["spanning_share"] == 1


def test_the_mean_count_survives_a_sum_past_32_bits():
    walls = np.zeros((600, 600), np.bool_)
    walls[1::2, 1:] = True
    assert measured(walls)["mean_break_count"] == (~walls).sum() + 1


@given(st.lists(st.integers(0, 3000), min_size=1, max_size=30))
def test_bins_are_few_and_lose_nothing(values):
    times, positive = tally(np.array(values, np.int32)), [value for value in values if value]
    assert_bins_hold(even_bins(times), positive)
    assert_bins_hold(doubling_bins(times), positive)
    assert all(each.high == 2 * each.low - 1 for each in doubling_bins(times))
    assert all(each.high <= 40 * (each.high - each.low + 1) for each in even_bins(times))
