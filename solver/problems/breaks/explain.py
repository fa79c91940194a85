"""A wall's sum, and the best wall."""

from solver.core.explanation import Explanation, Fact, Sentence, Term, group_term, strong
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.core.problem import Solution


def explain_cell(solution: Solution, cell: Cell | None) -> Explanation:
    if cell is None:
        return Explanation(Sentence("break.hint"))
    groups, printed = solution.groups, strong(solution.printed_at(cell))
    if own := int(groups.labels[cell]):
        group = group_term(groups, own)
        sentence = Sentence("break.explain.open", cell=cell, group=group, printed=printed)
        return Explanation(sentence, Message("break.working.open"), (own,))

    beside = labels_round(solution, cell)
    if not beside:
        sentence = Sentence("break.explain.buried", cell=cell, printed=printed)
        return Explanation(sentence, Message("break.working.buried"), fades=True)
    total, distinct = int(solution.values[cell]), tuple(dict.fromkeys(beside))
    terms = [Term("1")]
    for index, label in enumerate(beside):
        terms += [Term(" + "), group_term(groups, label, repeat=label in beside[:index])]
    sentence = Sentence(
        "break.explain.wall",
        cell=cell,
        sum=terms,
        total=strong(total),
        count=total,
        printed=printed,
    )
    sizes = " + ".join(str(groups.sizes[label]) for label in distinct)
    working = Message("break.working.sum", count=len(distinct), terms=sizes, total=total)
    return Explanation(sentence, working, distinct, fades=True)


def labels_round(solution: Solution, wall: Cell) -> list[int]:
    """The label on each open side of a wall, in reading order, with any repeats."""
    labels = (int(solution.groups.labels[cell]) for cell in solution.grid.neighbours(wall))
    return [label for label in labels if label]


def facts(solution: Solution) -> list[Fact]:
    best = solution.grid.cell_at(solution.values.argmax())
    count = int(solution.values[best])
    if not count:
        return [Fact(Message("break.no_walls"))]
    return [Fact(Message("break.best", cell=best, count=count), best)]
