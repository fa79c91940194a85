"""A wrong value, worked out in a line."""

from solver.check.cells import NOT_PRINTED, RUNS_OVER
from solver.check.verdict import Report
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.core.problem import Lines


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
    values = {"theirs": output.spell(theirs), "answer": output.spell(answer)}
    key = "check.list.extra" if answer == NOT_PRINTED else f"check.{form}.{fault}"
    return Message(key, cell=cell, line=cell[0] + 1, **values)
