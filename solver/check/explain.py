"""What is wrong with an output, with the first wrong values worked out."""

from collections.abc import Iterator

from solver.check.cells import NOT_PRINTED, RUNS_OVER
from solver.check.verdict import Report, Verdict
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.core.problem import Lines

_VALUES_SHOWN = 3


def faults(report: Report, *, beside_picture: bool = False) -> Iterator[Message]:
    """A picture of the map marks a table's wrong cells by itself, so they are then left out."""
    yield from report.shape
    if report.is_output and not (beside_picture and report.solution.problem.prints_cells):
        for cell in report.first_wrong(_VALUES_SHOWN):
            yield explain_cell(report, cell, beside_picture=beside_picture)
        if report.wrong_cells > _VALUES_SHOWN:
            yield Message("check.cell.more", count=report.wrong_cells - _VALUES_SHOWN)
    for finding in report.layout:  # beside wrong values, the layout is a side note
        is_side_note = report.verdict is not Verdict.FORMAT
        yield Message("check.also", finding=finding) if is_side_note else finding


def explain_cell(report: Report, cell: Cell, *, beside_picture: bool = False) -> Message:
    """Such as "(0, 1): you printed 7, the answer is 4", with the sum or the path."""
    solution, difference = report.solution, _compare(report, cell)
    if isinstance(solution.problem.output, Lines):
        return difference
    explanation = solution.problem.explain(
        solution, cell if solution.problem.prints_cells else None
    )
    working = (not beside_picture and explanation.working) or explanation.sentence
    return Message("check.cell.worked", difference=difference, working=working)


def _compare(report: Report, cell: Cell) -> Message:
    output, (theirs, answer) = report.solution.problem.output, report.values_at(cell)
    form = (
        "cell"
        if report.solution.problem.prints_cells
        else "list"
        if isinstance(output, Lines)
        else "number"
    )
    fault = {NOT_PRINTED: "missing", RUNS_OVER: "runs_over"}.get(theirs, "wrong")
    key = "check.list.extra" if answer == NOT_PRINTED else f"check.{form}.{fault}"
    return Message(key, cell=cell, line=cell[0] + 1, theirs=theirs, answer=answer)
