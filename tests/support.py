"""Maps and helpers that many tests share."""

import io
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

import numpy as np
from hypothesis import strategies as st

from solver.core.grid import Grid
from solver.formats import reader
from solver.hosts.cli import main
from solver.problems import PROBLEMS
from solver.problems.distance.solve import place_target

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"


def drawn(picture, target=None):
    """A map from rows such as `01/10`, where 1 is a wall."""
    return Grid(np.array([[cell == "1" for cell in row] for row in picture.split("/")]), target)


def read_map(data, options=None):
    return reader.read_map(data, options or reader.Options(), PROBLEMS.values())


def with_target(grid):
    return place_target(grid).grid


def noise(rows, cols, density=0.4, seed=0):
    return np.random.RandomState(seed).random_sample((rows, cols)) < density


@st.composite
def wall_arrays(draw, max_side=12):
    rows, cols = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    density = draw(st.sampled_from([0, 0.1, 0.3, 0.4, 0.5, 0.7, 1]))
    return noise(rows, cols, density, draw(st.integers(0, 2**31)))


@st.composite
def grids_with_target(draw, max_side=12):
    walls = draw(wall_arrays(max_side))
    target = draw(st.integers(0, len(walls) - 1)), draw(st.integers(0, walls.shape[1] - 1))
    walls[target] = False
    return Grid(walls, target)


def wallbreak(*words, stdin=b"", cwd="."):
    """Run the command line in English, in this process: a new one would load SciPy again."""
    words = [str(word) for word in words]
    given, out, err = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin, b"", b""))
    with (
        patch.multiple(sys, stdin=given, stdout=out, stderr=err),
        patch.dict(os.environ, LC_ALL="C.UTF-8"),
        chdir(cwd),
    ):
        try:
            status = main(words)
        except SystemExit as ending:
            status = ending.code
    return subprocess.CompletedProcess(
        words, status, out.detach().getvalue(), err.detach().getvalue()
    )


def wallbreak_process(*words, stdin=b"", **options):
    """The same in a real process, for tests of signals, pipes, consoles, limits and imports."""
    return subprocess.run(
        [sys.executable, "-m", "solver", *map(str, words)],
        input=stdin,
        capture_output=True,
        env={**os.environ, "LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT)},
        check=False,
        **options,
    )
