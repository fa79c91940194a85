"""Groups after a small edit, without labelling the whole map again.

Only groups beside a changed cell can split or join. If a window round the edit holds all of them
but the largest, and what is left of that one is still connected there, then nothing outside the
window has changed but the numbering.
"""

from typing import NamedTuple

import numpy as np

from solver.core.grid import Mask, Numbers, Window, bands
from solver.core.groups import Groups, label_groups, with_neighbours

MARGINS = (24, 96, 400)  # tried in turn


class Regrouping(NamedTuple):
    groups: Groups
    firsts: Numbers  # by label, as `first_cells` gives them
    window: Window  # no cell outside it has changed its group
    parents: Numbers  # by label, the old label of its largest part; 0 for a group of new cells
    pieces: Numbers  # the labels of the groups beside a changed cell
    outer: int  # the label of the one changed group that reaches beyond the window, or 0
    growth: int  # in that group's size


def first_cells(groups: Groups) -> Numbers:
    """Where each label first stands, in reading order; -1 for label 0."""
    firsts, highest = [np.array([-1])], 0
    for rows in bands(*groups.labels.shape):
        labels = groups.labels[rows].ravel()
        (later,) = np.nonzero(labels > highest)
        _, earliest = np.unique(labels[later], return_index=True)
        firsts.append(later[earliest] + rows.start * groups.labels.shape[1])
        highest += len(earliest)
    return np.concatenate(firsts).astype(np.int32)


def regroup(groups: Groups, firsts: Numbers, walls: Mask, edited: Window) -> Regrouping | None:
    """The groups of `walls`, which differ from the old ones only within `edited`.

    The old labels are changed in place. None, with nothing changed, if the edit reaches too far.
    """
    for margin in MARGINS:
        window = widen(edited, margin, walls)
        if walls[window].size * 3 > walls.size:
            break
        if regrouping := _regroup_within(window, groups, firsts, walls):
            return regrouping
    return None


def widen(window: Window, margin: int, cells: Mask | Numbers) -> Window:
    rows, cols = (
        slice(max(0, span.start - margin), min(side, span.stop + margin))
        for span, side in zip(window, cells.shape, strict=True)
    )
    return rows, cols


def _regroup_within(
    window: Window, groups: Groups, firsts: Numbers, walls: Mask
) -> Regrouping | None:
    old, (new, new_sizes) = groups.labels[window], label_groups(walls[window])
    near, rim = with_neighbours((old == 0) != (new == 0)), _rim(window, walls)
    touched, pieces = _labels_among(old[near]), _labels_among(new[near])
    outer, outer_pieces = np.intersect1d(touched, old[rim]), np.intersect1d(pieces, new[rim])
    if len(outer_pieces) > 1 or (len(outer) and outer.tolist() != [groups.sizes.argmax()]):
        return None

    # Until the renumbering, the pieces within the window have labels after the old ones.
    inner = np.setdiff1d(pieces, outer_pieces)
    count, outer_label = len(groups.sizes), int(outer.sum())
    label_of = np.zeros(len(new_sizes), np.int32)
    label_of[inner], label_of[outer_pieces] = count + np.arange(len(inner)), outer_label
    is_changed = np.isin(old, touched) | (label_of[new] > 0)
    was_outer = (old == outer_label) & (old > 0)
    is_changed &= ~was_outer | (label_of[new] > 0) | (new == 0)  # or it joins on outside the window
    growth = int(new_sizes[outer_pieces].sum() - np.count_nonzero(was_outer & is_changed))
    sizes = np.concatenate([groups.sizes, new_sizes[inner]])
    sizes[touched] = 0
    sizes[outer] = groups.sizes[outer] + growth

    parents = np.arange(len(sizes), dtype=np.int32)
    is_kept = near & (new > 0)
    by_size = np.argsort(groups.sizes[old[is_kept]], kind="stable")
    parents[label_of[new[is_kept]][by_size]] = old[is_kept][by_size]
    old[is_changed] = label_of[new[is_changed]]

    top_left = window[0].start * walls.shape[1] + window[1].start
    rows, cols = np.divmod(first_cells(Groups(new, new_sizes))[inner], new.shape[1])
    firsts = np.concatenate([firsts, top_left + rows * walls.shape[1] + cols])
    if outer_label and firsts[outer_label] >= window[0].start * walls.shape[1]:
        first = int(np.argmax(groups.labels[window[0]] == outer_label))
        firsts[outer_label] = window[0].start * walls.shape[1] + first
    order, renumbered = _renumber(groups.labels, firsts, sizes, window, count)
    return Regrouping(
        Groups(groups.labels, sizes[order]),
        firsts[order],
        window,
        parents[order],
        renumbered[label_of[pieces]],
        int(renumbered[outer_label]),
        growth,
    )


def _labels_among(labels: Numbers) -> Numbers:
    return np.unique(labels[labels > 0])


def _rim(window: Window, walls: Mask) -> Mask:
    """The window's cells that have a neighbour outside it."""
    (rows, cols), rim = window, np.zeros_like(walls[window])
    rim[0] |= rows.start > 0
    rim[-1] |= rows.stop < walls.shape[0]
    rim[:, 0] |= cols.start > 0
    rim[:, -1] |= cols.stop < walls.shape[1]
    return rim


def _renumber(
    labels: Numbers, firsts: Numbers, sizes: Numbers, window: Window, first_inner: int
) -> tuple[Numbers, Numbers]:
    """Put the labels back in reading order. Gives each new label's old one, and the reverse."""
    order = np.flatnonzero(sizes).astype(np.int32)
    order = np.insert(order[np.argsort(firsts[order], kind="stable")], 0, 0)
    renumbered = np.zeros(len(sizes), np.int32)
    renumbered[order] = np.arange(len(order))
    moved = order[order != np.arange(len(order))]
    if (moved < first_inner).any():
        part = labels[firsts[moved].min() // labels.shape[1] :]
    else:
        part = labels[window]
    for rows in bands(*part.shape):
        part[rows] = renumbered.take(part[rows])
    return order, renumbered
