"""Label the groups, then sort their sizes."""

import numpy as np

from solver.core.explanation import Explanation, Sentence, group_term, strong
from solver.core.grid import Cell, Grid, Numbers
from solver.core.groups import Groups, label_groups
from solver.core.problem import Answer, Solution


def own_sizes(grid: Grid, groups: Groups | None) -> Answer:
    """The size of each open cell's group."""
    labels, sizes = groups or label_groups(grid.walls)
    return Answer(sizes[labels])


def count_and_sizes(solution: Solution) -> Numbers:
    sizes = solution.groups.sizes[1:]
    return np.insert(np.sort(sizes), 0, len(sizes))


def labels_by_line(solution: Solution) -> Numbers:
    """Label 0 has size 0, so it sorts first and stands for the line with the count."""
    return np.argsort(solution.groups.sizes, kind="stable").astype(np.int32)


def explain_cell(solution: Solution, cell: Cell | None) -> Explanation:
    if cell is None:
        return Explanation(Sentence("groups.hint"))
    labels, sizes = solution.groups
    label = int(labels[cell])
    if not label:
        return Explanation(Sentence("groups.explain.wall", cell=cell))
    size = sizes[label]
    line = 1 + int(np.count_nonzero(sizes < size) + np.count_nonzero(sizes[:label] == size))
    group = group_term(solution.groups, label)
    sentence = Sentence("groups.explain.open", cell=cell, group=group, line=strong(line))
    return Explanation(sentence, sentence, (label,), fades=True)
