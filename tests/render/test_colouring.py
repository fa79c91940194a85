import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from solver.core.grid import Grid
from solver.core.groups import label_groups
from solver.core.problem import solve_grid
from solver.problems.breaks import BREAK
from solver.render.colouring import colour_groups
from solver.render.heat import HeatScale
from solver.render.palette import HEAT_LEVELS
from tests import oracle
from tests.support import drawn, noise, wall_arrays


def painted(colouring):
    return colouring.colours[colouring.groups.labels]


def assert_rivals_differ(walls, colouring):
    labels, lists = colouring.groups.labels, walls.tolist()
    for wall in np.argwhere(walls).tolist():
        rivals = {labels[cell] for cell in oracle.neighbours(lists, *wall)}
        assert len({colouring.colours[label] for label in rivals}) == len(rivals)


@given(wall_arrays(24), st.randoms())
def test_groups_beside_one_wall_differ_through_any_edits(walls, random):
    colouring = None
    for _ in range(5):
        colouring = colour_groups(label_groups(walls), colouring)
        assert_rivals_differ(walls, colouring)
        walls.flat[random.randrange(walls.size)] ^= True


def test_they_differ_on_a_large_map():
    colouring = None
    comb = np.indices((140, 140))[1] % 2 == 1  # one row, beside 70 larger columns
    comb[0], comb[1] = False, True
    comb[0, 60:] = True
    for walls in (noise(140, 140, 0.45), np.indices((140, 140)).sum(axis=0) % 2 == 0, comb):
        colouring = colour_groups(label_groups(walls), colouring)
        assert_rivals_differ(walls, colouring)


def test_an_edit_leaves_far_groups_their_colours_though_their_labels_shift():
    for side in (60, 300):
        walls = noise(side, side, 0.6)
        before = colour_groups(label_groups(walls))
        walls[1:4, 1:9] ^= True
        after = colour_groups(label_groups(walls), before)
        assert (after.groups.labels[30:] != before.groups.labels[30:]).any()
        assert np.array_equal(painted(after)[30:], painted(before)[30:])


def test_the_larger_part_keeps_the_colour_in_a_split_and_in_a_merge():
    whole = colour_groups(label_groups(drawn("000000").walls))
    split = colour_groups(label_groups(drawn("010000").walls), whole)
    assert painted(split)[0, 5] == painted(whole)[0, 5] != painted(split)[0, 0]
    assert np.array_equal(painted(colour_groups(whole.groups, split)), painted(whole))


def test_the_largest_groups_of_a_large_map_differ():
    colouring = colour_groups(label_groups(noise(400, 400, 0.42)))
    largest = np.argsort(colouring.groups.sizes)[-8:]
    assert len(set(colouring.colours[largest])) == 8


@given(wall_arrays(30))
def test_the_heat_scale_spans_the_counts_in_order(walls):
    solution = solve_grid(Grid(walls), BREAK)
    scale, counts = (
        HeatScale.of(solution.problem.heat(), solution.values),
        np.unique(solution.values[walls]),
    )
    levels = scale.levels(counts).tolist()
    assert levels == sorted(levels)
    assert len(counts) < 2 or (levels[0], levels[-1]) == (0, HEAT_LEVELS - 1)
    assert scale.ticks() == sorted(set(scale.ticks()))
