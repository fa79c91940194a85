"""Which colour each group gets.

Labels shift with every edit, so colour cannot follow them: a group takes the colour that its cells
had before. Groups beside one wall always differ: in a clash, the smaller one changes.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Numbers
from solver.core.groups import Groups, with_neighbours
from solver.render.palette import GROUP_COLOURS

Colours: TypeAlias = NDArray[np.uint8]  # an index into GROUP_COLOURS for each label
Labels: TypeAlias = NDArray[np.integer]

FIXED = 2**31 - 1  # the rank of a group that must keep its colour
_COUNT = len(GROUP_COLOURS)
_ALL = (1 << _COUNT) - 1
_MOST_ROUNDS = 200  # a handful is usual


@dataclass(frozen=True, eq=False)
class Colouring:
    groups: Groups
    colours: Colours


def colour_groups(groups: Groups, previous: Colouring | None = None) -> Colouring:
    if previous and previous.groups.labels.shape == groups.labels.shape:
        colours, free = _inherit(groups, previous)
    else:
        free = np.arange(len(groups.sizes))
        colours = _fresh(free)
    if len(groups.sizes) > _COUNT:
        _separate_largest(colours, groups, free)
    separate(colours, groups.labels, groups.sizes)
    return Colouring(groups, colours)


def _fresh(labels: Labels) -> Colours:
    # The offset keeps a regular map, such as a checkerboard, from coming out in stripes.
    index = np.maximum(labels.astype(np.int64) - 1, 0)
    offset = (index // _COUNT * 2654435761) >> 13
    colours: Colours = ((index + offset) % _COUNT).astype(np.uint8)
    return colours


def _inherit(groups: Groups, previous: Colouring) -> tuple[Colours, Labels]:
    """The colours, and the groups whose colour is free to change: new ones, and split pieces."""
    labels, old_labels = groups.labels.ravel(), previous.groups.labels.ravel()

    # Groups merge and split only beside a changed cell. The others keep their order.
    changed = (groups.labels == 0) != (previous.groups.labels == 0)
    near = np.flatnonzero(with_neighbours(changed))
    parent = np.zeros(len(groups.sizes), np.int32)
    parent[_all_but(labels[near], groups)] = _all_but(old_labels[near], previous.groups)

    # A merged group follows its largest part.
    near = near[labels[near] > 0]
    near = near[np.argsort(previous.groups.sizes[old_labels[near]], kind="stable")]
    parent[labels[near]] = old_labels[near]
    return pass_on(previous.colours, parent, np.unique(labels[near]), groups.sizes)


def pass_on(old: Colours, parent: Labels, pieces: Labels, sizes: Numbers) -> tuple[Colours, Labels]:
    """Give each group its parent's colour. Among `pieces`, only a parent's largest keeps it.

    Also returns the other pieces, and those with no parent.
    """
    pieces = pieces[np.argsort(sizes[pieces], kind="stable")]
    largest = np.zeros(len(old), np.int32)
    largest[parent[pieces]] = pieces
    others = pieces[(largest[parent[pieces]] != pieces) | (parent[pieces] == 0)]
    colours = old[parent]
    colours[others] = (colours[others] + 1 + others % (_COUNT - 1)) % _COUNT
    return colours, others


def _separate_largest(colours: Colours, groups: Groups, free: Labels) -> None:
    """The eye sees the largest groups first, so give them different colours where they are free."""
    largest = np.argsort(groups.sizes, kind="stable")[::-1][:_COUNT]
    is_free = np.isin(largest, free)
    used = set(colours[largest[~is_free]].tolist())
    for label in largest[is_free]:
        while int(colours[label]) in used:
            colours[label] = (colours[label] + 1) % _COUNT
        used.add(int(colours[label]))


def _all_but(labels: Labels, groups: Groups) -> Labels:
    is_kept = np.ones(len(groups.sizes), np.bool_)
    is_kept[0] = is_kept[labels] = False
    return np.flatnonzero(is_kept)


def _touching(labels: Numbers) -> tuple[Numbers, Numbers]:
    """The labels of each two cells of different groups beside one wall.

    Such cells are two steps apart, and whatever lies between them must be a wall.
    """
    ones, others = [], []
    for one, other in (
        (labels[:-2], labels[2:]),
        (labels[:, :-2], labels[:, 2:]),
        (labels[:-1, :-1], labels[1:, 1:]),
        (labels[:-1, 1:], labels[1:, :-1]),
    ):
        differ = np.nonzero((one != other) & (one > 0) & (other > 0))
        ones.append(one[differ])
        others.append(other[differ])
    return np.concatenate(ones), np.concatenate(others)


def separate(colours: Colours, labels: Numbers, ranks: Numbers) -> bool:
    """Recolour groups until those beside one wall differ. In a clash, the lower rank changes.

    Gives up, with False, if a group of rank `FIXED` would have to change.
    """
    one, other = _touching(labels)
    ranks = ranks.copy()
    for turn in range(_MOST_ROUNDS):
        one_is_lower = (ranks[one] < ranks[other]) | ((ranks[one] == ranks[other]) & (one > other))
        low, high = np.where(one_is_lower, one, other), np.where(one_is_lower, other, one)
        changing = np.unique(low[colours[low] == colours[high]])
        if not len(changing) or (ranks[changing] == FIXED).any():
            return not len(changing)
        # A bit for each colour. Avoid every neighbour's if possible, and else the higher ones'.
        above = _colours_beside(changing, low, colours[high], len(colours))
        around = above | _colours_beside(changing, high, colours[low], len(colours))
        taken = np.where(around == _ALL, above, around)
        choices = (_fresh(changing * np.int64(turn + 1))[:, None] + np.arange(_COUNT)) % _COUNT
        first_free = (taken[:, None] >> choices & 1).argmin(axis=1)
        colours[changing] = choices[np.arange(len(changing)), first_free]
        # Where higher ones use every colour, let them change. Ten colours always suffice.
        ranks[changing[taken == _ALL]] = FIXED - _MOST_ROUNDS + turn
    return False


def _colours_beside(chosen: Labels, labels: Labels, beside: Colours, count: int) -> Numbers:
    bits, near = np.zeros(count, np.int32), np.isin(labels, chosen, kind="table")
    np.bitwise_or.at(bits, labels[near], np.int32(1) << beside[near])
    return bits[chosen]
