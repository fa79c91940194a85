"""The walls most worth breaking."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Numbers
from solver.core.problem import Ranking, Solution

Indices = NDArray[np.intp]

_ROWS = 10  # for all of a problem's rankings together


def best_walls(solution: Solution) -> list[Ranking]:
    rank = solution.problem.best_walls
    return rank(solution, _ROWS) if rank else []


def share_rows(rankings: list[Ranking], rows: int) -> list[Ranking]:
    """Cut to `rows` in all. They take turns, so what one does not need goes to the others."""
    turns = [at for rank in range(rows) for at, each in enumerate(rankings) if each.rows[rank:]]
    return [
        each._replace(rows=each.rows[: turns[:rows].count(at)]) for at, each in enumerate(rankings)
    ]


def best_first(scores: Numbers, effects: Numbers, how_many: int) -> list[Indices]:
    """Places in `scores`, from the highest down, gathered where their rows of `effects` agree.

    Ties go by place.

    >>> [each.tolist() for each in best_first(np.array([1, 5, 5, 5]), np.c_[[0, 7, 8, 7]], 2)]
    [[1, 3], [2]]
    """
    return list(islice(_alike(scores, effects), how_many))


def _alike(scores: Numbers, effects: Numbers) -> Iterator[Indices]:
    for score in np.unique(scores)[::-1]:
        left = np.flatnonzero(scores == score)
        while len(left):
            is_same = (effects[left] == effects[left[0]]).all(axis=1)
            yield left[is_same]
            left = left[~is_same]


def sides_of(numbers: Numbers, walls: Indices) -> Numbers:
    """A row for each of `walls`: the numbers above, left of, right of and below it."""
    cols = numbers.shape[1]
    at = walls + 2 * (walls // cols) + cols + 3
    padded = np.pad(numbers, 1).ravel()
    return np.column_stack([padded[at + step] for step in (-cols - 2, -1, 1, cols + 2)])


def without_repeats(labels: Numbers) -> Numbers:
    """Each row as a set: sorted, with 0 in place of a repeat. Equal sets give equal rows."""
    ordered = np.sort(labels, axis=1)
    ordered[:, 1:] *= ordered[:, 1:] != ordered[:, :-1]
    ordered.sort(axis=1)
    return ordered
