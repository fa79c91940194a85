"""One cell's answer worked out in a line, for where there is no board to point at."""

from collections.abc import Callable

from solver.check.cells import NOT_PRINTED
from solver.check.verdict import Report
from solver.distances import UNREACHABLE, shortest_path
from solver.grid import Cell
from solver.messages import Message
from solver.problems import BREAK, DISTANCE, Solution

_PATH_SHOWN = 7


def explain_cell(report: Report, cell: Cell) -> Message:
    """Such as "(0, 1): you printed 7, the answer is 4", with the sum or the path."""
    solution, theirs = report.solution, int(report.theirs[cell])
    return Message(
        "check.cell.missing" if theirs == NOT_PRINTED else "check.cell.wrong",
        cell=cell,
        theirs=theirs,
        answer=int(solution.problem.printed(solution.values[cell])),
        working=_WORKINGS[solution.problem.name](solution, cell),
    )


def _sum(solution: Solution, cell: Cell) -> Message:
    if not solution.grid.walls[cell]:
        return Message("check.working.open")
    labels, sizes = solution.groups
    beside = dict.fromkeys(labels[each] for each in solution.grid.neighbours(cell) if labels[each])
    if not beside:
        return Message("check.working.buried")
    terms = " + ".join(str(sizes[label]) for label in beside)
    return Message("check.working.sum", count=len(beside), terms=terms, total=solution.values[cell])


def _path(solution: Solution, cell: Cell) -> Message:
    if solution.grid.walls[cell]:
        return Message("check.working.wall")
    if solution.values[cell] == UNREACHABLE:
        return Message("check.working.unreachable")
    if cell == solution.grid.target:
        return Message("check.working.target")
    path = shortest_path(solution.grid.walls, solution.values, cell)
    stops = [str(solution.grid.cell_at(index)) for index in path[:_PATH_SHOWN]]
    if len(path) > _PATH_SHOWN:
        stops[-2:] = ["...", str(solution.grid.target)]
    return Message("check.working.path", path=" > ".join(stops))


_WORKINGS: dict[str, Callable[[Solution, Cell], Message]] = {BREAK.name: _sum, DISTANCE.name: _path}
