import numpy as np
import pytest

from solver.core.grid import Grid
from solver.engine.incremental.distances import patch_distances
from tests import oracle
from tests.support import noise


@pytest.mark.parametrize("density", [0, 0.2, 0.4, 0.6])
def test_patched_distances_are_the_oracles_after_any_edits(density):
    walls, random, target = noise(9, 11, density), np.random.default_rng(1), (4, 5)
    walls[target] = False
    steps = np.array(oracle.distances(walls.tolist(), target), np.int32)
    for _ in range(150):
        top, left = random.integers(9), random.integers(11)
        height, width = random.integers(1, 4, 2)
        edited = slice(top, min(9, top + height)), slice(left, min(11, left + width))
        walls[edited] = random.random(walls[edited].shape) < density + 0.1
        walls[target] = False
        assert patch_distances(steps, Grid(walls), target, edited, -1)
        assert steps.tolist() == oracle.distances(walls.tolist(), target)
