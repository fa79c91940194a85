"""A small set of walls whose breaking makes all open cells one group.

The smallest such set is a Steiner tree, which is NP-hard to find. This takes the walls that
join three or four groups at once, and then a minimum spanning tree over the groups that are left.
"""

import numpy as np

from solver.core.grid import Mask, Numbers
from solver.core.groups import Groups, components, distinct_beside, label_groups
from solver.explore.noise import white_noise
from solver.explore.ranking import Indices, sides_of, without_repeats


def connecting_walls(groups: Groups) -> Mask:
    """True at the walls to break. The same map always gives the same ones."""
    walls: Mask = groups.labels == 0
    left = walls.copy()
    left.flat[_crossings(groups)] = False
    groups = label_groups(left)
    if len(groups.sizes) > 2:
        _dig_spanning_tree(left, groups)
    return walls & ~left


def _crossings(groups: Groups) -> Indices:
    """Walls that each join four groups that are still apart, and then those that join three.

    In each round, every wall asks to attach its smaller groups to its largest. A group goes with
    the first wall that asks, and a wall that gets all of its groups is broken.
    """
    touched = sum((side > 0).view(np.uint8) for side in distinct_beside(np.pad(groups.labels, 1)))
    walls = np.flatnonzero((groups.labels == 0) & (touched >= 3))
    # Shuffled, since in reading order each wall of a regular map would wait for the one before.
    walls = walls[np.argsort(white_noise(0, len(walls)), kind="stable")]
    beside, sizes = sides_of(groups.labels, walls), groups.sizes
    roots = np.arange(len(sizes), dtype=np.int32)
    broken = [walls[:0]]
    for wanted in (4, 3):
        asking = np.arange(len(walls))
        while True:
            joined = without_repeats(roots[beside[asking]])
            is_enough = joined[:, -wanted] > 0
            asking, joined = asking[is_enough], joined[is_enough, -wanted:]
            if not len(asking):
                break
            broken.append(walls[asking[_attach(joined, roots, sizes)]])
    return np.concatenate(broken)


def _attach(joined: Numbers, roots: Numbers, sizes: Numbers) -> Mask:
    """One round. Says which walls won, and brings `roots` up to date."""
    weights = np.bincount(roots, sizes)
    largest = joined[np.arange(len(joined)), weights[joined].argmax(axis=1)]
    smaller = joined[joined != largest[:, None]].reshape(len(joined), -1)
    turns = np.arange(len(joined), dtype=np.int32)
    first = np.full(len(roots), len(joined), np.int32)
    for side in smaller.T:
        np.minimum.at(first, side, turns)
    wins: Mask = np.logical_and.reduce([first[side] == turns for side in smaller.T])
    roots[smaller[wins]] = largest[wins, None]
    while not np.array_equal(above := roots[roots], roots):
        roots[:] = above
    return wins


def _dig_spanning_tree(walls: Mask, groups: Groups) -> None:
    """Each wall belongs to its nearest group. Where two such areas meet, a tunnel can join them."""
    cols = walls.shape[1]
    depths, nearest = _nearest_open(walls)
    owners = groups.labels.take(nearest).reshape(walls.shape)
    down = np.flatnonzero(owners[:-1] != owners[1:])
    across = np.flatnonzero(np.diff(owners, append=owners[:, -1:]))
    ends = np.stack([np.r_[down, across], np.r_[down + cols, across + 1]])
    ends = ends[:, np.argsort(depths[ends].sum(axis=0, dtype=np.int16), kind="stable")]
    borders = ends[:, _spanning_tree(len(groups.sizes), *owners.take(ends))].ravel()
    _dig(walls, borders, *np.divmod(nearest[borders], cols))


def _nearest_open(walls: Mask) -> tuple[Numbers, Numbers]:
    """For each cell in reading order, the steps to the nearest open cell, and that cell's index.

    One number holds both, the steps in its high half, so a running minimum carries them together.
    """
    step = 1 << 32
    best = np.arange(walls.size, dtype=np.int64).reshape(walls.shape)
    best[walls] = sum(walls.shape) * step
    for lines in (best, best[:, ::-1], best.T, best.T[:, ::-1]):
        ramp = np.arange(lines.shape[1], dtype=np.int64) * step
        lines -= ramp
        np.minimum.accumulate(lines, axis=1, out=lines)
        lines += ramp
    return (best >> 32).astype(np.int32).ravel(), best.astype(np.int32).ravel()


def _spanning_tree(count: int, one: Numbers, other: Numbers) -> Mask:
    """The edges of a minimum spanning tree, given the lightest first, by Borůvka's algorithm."""
    taken, edges = np.zeros(len(one), np.bool_), np.arange(len(one), dtype=np.int32)
    while len(edges):
        turns = np.arange(len(edges), dtype=np.int32)
        lightest = np.full(count, len(edges), np.int32)
        for side in (one, other):
            np.minimum.at(lightest, side, turns)
        lightest = lightest[lightest < len(edges)]
        taken[edges[lightest]] = True
        merged = components(count, one[lightest], other[lightest])
        count, one, other = int(merged.max()) + 1, merged[one], merged[other]
        differ = one != other
        edges, one, other = edges[differ], one[differ], other[differ]
    return taken


def _dig(walls: Mask, cells: Indices, to_rows: Numbers, to_cols: Numbers) -> None:
    """From each of `cells` to its goal: up or down, and then across."""
    rows, cols = np.divmod(cells, walls.shape[1])
    while len(rows):
        walls[rows, cols] = False
        cols += np.sign(to_cols - cols) * (rows == to_rows)
        rows += np.sign(to_rows - rows)
        going = (rows != to_rows) | (cols != to_cols)
        rows, cols, to_rows, to_cols = rows[going], cols[going], to_rows[going], to_cols[going]
