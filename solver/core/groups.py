"""Groups: open cells that can reach each other."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from solver.core.grid import Cell, Mask, Numbers, as_walls, bands

Sides = tuple[Numbers, Numbers, Numbers, Numbers]  # up, left, right, down
Cells = TypeVar("Cells", Numbers, Mask)


class Groups(NamedTuple):
    """`labels[row, col]` is the cell's group, from 1 in reading order, and 0 at a wall.

    `sizes[label]` counts that group's cells. `sizes[0]` is 0, so a wall adds nothing to a sum.
    """

    labels: Numbers
    sizes: Numbers


def label_groups(walls: ArrayLike) -> Groups:
    """Give every group a label and a size, in time close to linear in the cells.

    >>> label_groups([[0, 1, 0], [0, 1, 1]]).sizes.tolist()
    [0, 2, 1]
    """
    mask = as_walls(walls)
    is_open, cols = ~mask, mask.shape[1]

    # A run is an unbroken stretch of open cells in a row. Number them in reading order, from 1.
    starts = is_open.copy()
    starts[:, 1:] &= mask[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32)

    # Runs in adjacent rows touch where they overlap. An overlap begins where one of them does.
    overlaps = np.flatnonzero(is_open[:-1] & is_open[1:] & (starts[:-1] | starts[1:]))
    label_of_run = components(int(runs[-1]) + 1, runs[overlaps], runs[overlaps + cols])

    labels = runs.reshape(mask.shape)
    for rows in bands(*mask.shape):
        np.multiply(label_of_run.take(labels[rows]), is_open[rows], out=labels[rows])
    return Groups(labels, tally(labels))


def components(count: int, one: Numbers, other: Numbers) -> Numbers:
    """For each of `count` nodes, its component, where `one[i]` and `other[i]` are joined.

    Components are numbered from 0, in the order of their first nodes. This is union-find with
    every edge taken at once: each node points to its least neighbour, and the trees are merged.

    >>> components(4, np.array([3]), np.array([1])).tolist()
    [0, 1, 2, 1]
    """
    parents = np.arange(count, dtype=np.int32)
    if not len(one):
        return parents
    np.minimum.at(parents, np.maximum(one, other), np.minimum(one, other))
    tree_of_root = np.cumsum(parents == np.arange(count, dtype=np.int32), dtype=np.int32) - 1
    while ((grandparents := parents.take(parents)) != parents).any():
        parents = grandparents
    trees = tree_of_root.take(parents)
    one, other = trees.take(one), trees.take(other)
    differ = one != other
    return components(int(tree_of_root[-1]) + 1, one[differ], other[differ]).take(trees)


def tally(numbers: Numbers) -> Numbers:
    """How often each number from 1 up occurs, indexed by that number. None may be negative."""
    # Not bincount, which would first copy the numbers to 64 bits.
    times = np.zeros(numbers.max() + 1, np.int32)
    np.add.at(times, numbers.ravel(), np.int32(1))
    times[0] = 0
    return times


def first_cell_of_largest(groups: Groups) -> Cell | None:
    """Where the largest group starts, or None on a map of walls alone."""
    if len(groups.sizes) == 1:
        return None
    index = int(np.argmax(groups.labels == np.argmax(groups.sizes)))
    return divmod(index, int(groups.labels.shape[1]))


def labels_beside(padded: Cells) -> tuple[Cells, Cells, Cells, Cells]:
    """What is above, left of, right of and below each cell, from an array with a border."""
    return padded[:-2, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:], padded[2:, 1:-1]


def distinct_beside(padded: Numbers) -> Iterator[Numbers]:
    """`labels_beside`, with 0 in place of a label that an earlier side has shown."""
    up, *later = labels_beside(padded)
    yield up
    for labels, is_new in zip(later, are_new(up, *later), strict=True):
        yield labels * is_new


def are_new(up: Numbers, left: Numbers, right: Numbers, down: Numbers) -> tuple[Mask, Mask, Mask]:
    """Where `left`, `right` and `down` each show a label that no earlier side has."""
    return (
        left != up,
        (right != up) & (right != left),
        (down != up) & (down != left) & (down != right),
    )


def eight_beside(numbers: Numbers, outside: int) -> list[Numbers]:
    """The numbers on the four sides of each cell, and then at its corners."""
    padded = np.pad(numbers, 1, constant_values=outside)
    corners = padded[:-2, :-2], padded[:-2, 2:], padded[2:, :-2], padded[2:, 2:]
    return [*labels_beside(padded), *corners]


def with_neighbours(cells: Mask) -> Mask:
    near = cells.copy()
    near[1:] |= cells[:-1]
    near[:-1] |= cells[1:]
    near[:, 1:] |= cells[:, :-1]
    near[:, :-1] |= cells[:, 1:]
    return near
