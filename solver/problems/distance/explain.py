"""A cell's way to the target, and the farthest cell."""

import numpy as np

from solver.core.explanation import Explanation, Fact, Sentence, Way, group_term, strong
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.core.problem import Solution
from solver.core.search import UNREACHABLE, shortest_path

_STOPS_SHOWN = 7


def explain_cell(solution: Solution, cell: Cell | None) -> Explanation:
    if cell is None:
        return Explanation(Sentence("distance.hint"))
    grid, steps = solution.grid, int(solution.values[cell])

    def sentence(kind: str, **more: object) -> Sentence:
        printed = strong(solution.printed_at(cell))
        key = f"distance.explain.{kind}"
        return Sentence(key, cell=cell, target=grid.target, printed=printed, **more)

    if grid.walls[cell]:
        return Explanation(sentence("wall"), Message("distance.working.wall"))
    if cell == grid.target:
        return Explanation(sentence("target"), Message("distance.working.target"))
    if steps == UNREACHABLE:
        label = int(solution.groups.labels[cell])
        sealed = sentence("sealed", group=group_term(solution.groups, label))
        return Explanation(sealed, Message("distance.working.unreachable"), (label,))

    path = shortest_path(grid.walls, solution.values, cell)
    stops = [str(grid.cell_at(index)) for index in path[:_STOPS_SHOWN]]
    if len(path) > _STOPS_SHOWN:
        stops[-2:] = ["...", str(grid.target)]
    working = Message("distance.working.path", path=" > ".join(stops))
    return Explanation(sentence("steps", count=steps), working, ways=(Way(path),))


def facts(solution: Solution) -> list[Fact]:
    values = solution.values
    cell = solution.grid.cell_at(values.argmax())
    farthest = Fact(Message("distance.farthest", cell=cell, count=int(values[cell])), cell)
    unreached = int(np.count_nonzero(values == UNREACHABLE))
    known = [Fact(Message("distance.unreached", count=unreached))] if unreached else []
    return [*known, farthest] if values[cell] else known
