"""Which colour each group gets.

Labels shift with every edit, so colour cannot follow them: a group takes the colour that its cells
had before. On a small map, groups beside one wall always differ, and the smaller one gives way.
"""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Numbers
from solver.core.groups import Groups, distinct_beside, with_neighbours
from solver.render.palette import GROUP_COLOURS

Colours: TypeAlias = NDArray[np.uint8]  # an index into GROUP_COLOURS for each label
Labels: TypeAlias = NDArray[np.integer]
Rivals: TypeAlias = dict[int, list[int]]

DISTINCT_UP_TO = 128 * 128  # cells
_COUNT = len(GROUP_COLOURS)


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
    if groups.labels.size <= DISTINCT_UP_TO:
        _separate(colours, groups)
    else:
        _separate_largest(colours, groups, free)
    return Colouring(groups, colours)


def _fresh(labels: Labels) -> Colours:
    # The drift keeps a regular map, such as a checkerboard, from coming out in stripes.
    index = np.maximum(labels.astype(np.int64) - 1, 0)
    drift = (index // _COUNT * 2654435761) >> 13
    colours: Colours = ((index + drift) % _COUNT).astype(np.uint8)
    return colours


def _inherit(groups: Groups, previous: Colouring) -> tuple[Colours, Labels]:
    """The colours, and the groups whose colour is free to change: new ones, and split pieces."""
    labels, old_labels = groups.labels.ravel(), previous.groups.labels.ravel()

    # Groups merge and split only beside a changed cell. The others keep their order.
    near = _near_changes(groups.labels, previous.groups.labels)
    parent = np.zeros(len(groups.sizes), np.int32)
    parent[_all_but(labels[near], groups)] = _all_but(old_labels[near], previous.groups)

    # A merged group follows its largest part.
    near = near[labels[near] > 0]
    near = near[np.argsort(previous.groups.sizes[old_labels[near]], kind="stable")]
    parent[labels[near]] = old_labels[near]
    colours = previous.colours[parent]

    # Of a split group's pieces, the largest keeps the colour.
    touched = np.unique(labels[near])
    touched = touched[np.argsort(groups.sizes[touched], kind="stable")]
    largest_piece = np.zeros(len(previous.colours), np.int32)
    largest_piece[parent[touched]] = touched
    others = touched[(largest_piece[parent[touched]] != touched) | (parent[touched] == 0)]
    change_colours(colours, others)
    return colours, others


def change_colours(colours: Colours, labels: Labels) -> None:
    """Give each of these groups any colour but the one that it has."""
    colours[labels] = (colours[labels] + 1 + labels % (_COUNT - 1)) % _COUNT


def _separate_largest(colours: Colours, groups: Groups, free: Labels) -> None:
    """On a large map the eye sees the largest groups, so those that are free to differ do."""
    count = min(_COUNT, len(groups.sizes) - 1)
    if not (count and free.size):
        return
    largest = np.argsort(groups.sizes, kind="stable")[::-1][:count]
    is_free = np.isin(largest, free)
    used = set(colours[largest[~is_free]].tolist())
    for label in largest[is_free]:
        colours[label] = next(c for c in _colours_from(int(colours[label])) if c not in used)
        used.add(int(colours[label]))


def _all_but(labels: Labels, groups: Groups) -> Labels:
    is_kept = np.ones(len(groups.sizes), np.bool_)
    is_kept[0] = is_kept[labels] = False
    return np.flatnonzero(is_kept)


def _near_changes(labels: Numbers, old_labels: Numbers) -> NDArray[np.intp]:
    """The indices of the cells that changed, and of those beside them."""
    return np.flatnonzero(with_neighbours((labels == 0) != (old_labels == 0)))


def _rival_pairs(groups: Groups) -> NDArray[np.int64]:
    """Each pair of groups that stand beside one wall."""
    walls, count = groups.labels == 0, len(groups.sizes)
    sides = [side[walls].astype(np.int64) for side in distinct_beside(np.pad(groups.labels, 1))]
    codes = [
        (np.minimum(one, other) * count + np.maximum(one, other))[(one > 0) & (other > 0)]
        for one, other in combinations(sides, 2)
    ]
    return np.column_stack(np.divmod(np.unique(np.concatenate(codes)), count))


def _separate(colours: Colours, groups: Groups) -> None:
    """Recolour the smaller group of each clash, largest first."""
    pairs = _rival_pairs(groups)
    clashing = np.unique(pairs[colours[pairs[:, 0]] == colours[pairs[:, 1]]]).tolist()
    if not clashing:
        return
    rivals: Rivals = defaultdict(list)
    for one, other in pairs.tolist():
        rivals[one].append(other)
        rivals[other].append(one)
    rank = [(-size, label) for label, size in enumerate(groups.sizes.tolist())]
    waiting = sorted(rank[label] for label in clashing)
    while waiting:
        _, label = heapq.heappop(waiting)
        larger = {int(colours[rival]) for rival in rivals[label] if rank[rival] < rank[label]}
        if colours[label] not in larger:
            continue
        if len(larger) == _COUNT:
            _colour_smallest_last(colours, rivals)
            return
        use = Counter(int(colours[rival]) for rival in rivals[label])
        free = [colour for colour in _colours_from(int(colours[label])) if colour not in larger]
        colours[label] = min(free, key=use.__getitem__)
        for rival in rivals[label]:
            if colours[rival] == colours[label]:
                heapq.heappush(waiting, rank[rival])


def _colour_smallest_last(colours: Colours, rivals: Rivals) -> None:
    """An order that always works, for when a group has larger rivals of every colour.

    Rivalries can be drawn with at most one crossing each, and such a graph always has a vertex
    with at most seven neighbours. Set those aside one by one, then colour them in reverse.
    """
    left = {label: len(others) for label, others in rivals.items()}
    order = [label for label, count in left.items() if count < _COUNT]
    for label in order:
        for rival in rivals[label]:
            left[rival] -= 1
            if left[rival] == _COUNT - 1:
                order.append(rival)
    done: set[int] = set()
    for label in reversed(order):
        used = {int(colours[rival]) for rival in rivals[label] if rival in done}
        colours[label] = next(c for c in _colours_from(int(colours[label])) if c not in used)
        done.add(label)


def _colours_from(first: int) -> list[int]:
    """Every colour, starting from `first`."""
    return [(first + offset) % _COUNT for offset in range(_COUNT)]
