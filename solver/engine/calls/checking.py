"""Check's calls for a pasted output. The browser keeps the output; nothing of it stays here."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from solver.check import cases
from solver.check.cells import NOT_PRINTED, RUNS_OVER
from solver.check.explain import explain_cell
from solver.check.maps import sketch_for
from solver.check.mistakes import hidden_mistakes, revealing_map
from solver.check.output_link import read_output
from solver.check.source import usual_file
from solver.check.verdict import Report, Verdict, check_printed, refusal
from solver.core.errors import MapError
from solver.core.grid import Numbers
from solver.core.messages import Message
from solver.core.problem import Mistake, Problem
from solver.engine.packet import Blob
from solver.engine.protocol import (
    Cost,
    IncomingMap,
    MapRequest,
    Name,
    Record,
    Request,
    call,
    text_of,
)
from solver.formats.judge import write_input
from solver.formats.link import pack_walls
from solver.problems import find_problem

_MOST_SPELLED = 1_000_000  # wrong cells whose values are sent
_QUICK_CELLS, _QUICK_BYTES = 150, 20_000  # beyond these, judging holds Python's lock for long


class MistakeData(Record):
    id: str
    title: str
    why: str
    hint: str
    smallest: IncomingMap
    input: str  # of that map


class WrongCells(Record):
    bits: Blob
    count: int
    # For the first of them, in reading order.
    theirs: Numbers
    answers: Numbers
    # What stands in `theirs` for a cell with no number, and for the end of a row that is too long.
    missing: int = NOT_PRINTED
    runs_over: int = RUNS_OVER


class ReportData(Record):
    verdict: Literal["accepted", "format", "wrong", "source"]
    headline: str
    findings: list[str]  # with a wrong number, first how to get the right one
    diagnosis: str | None
    mistakes: list[MistakeData]
    cells: WrongCells | None  # where the output is a table, and has wrong cells


def describe_mistake(mistake: Mistake, problem: Problem, lang: str) -> MistakeData:
    grid = sketch_for(mistake.picture, problem)
    words = (each.text(lang) for each in (mistake.title, mistake.explanation, mistake.hint))
    title, why, hint = words
    incoming = IncomingMap.of(grid, mistake.id, problem=problem)
    return MistakeData(mistake.id, title, why, hint, incoming, write_input(grid, problem).decode())


def describe_report(report: Report, lang: str) -> ReportData:
    findings, cells = [*report.shape, *report.layout_notes], None
    if report.is_output and report.wrong_cells and not report.solution.problem.prints_cells:
        findings[:0] = (
            explain_cell(report, at, beside_picture=True) for at in report.first_wrong(3)
        )
    elif report.is_output and report.wrong_cells:
        cells = _describe_cells(report)
    return ReportData(
        "source" if report.source else report.verdict.value,
        report.headline.text(lang),
        [finding.text(lang) for finding in findings],
        text_of(report.diagnosis, lang),
        [describe_mistake(each, report.solution.problem, lang) for each in report.mistakes],
        cells,
    )


def _describe_cells(report: Report) -> WrongCells:
    wrong = report.wrong
    rows = 1 + int(np.searchsorted(wrong.sum(axis=1).cumsum(), _MOST_SPELLED))
    tables = report.theirs, report.solution.printed
    theirs, answers = (table[:rows][wrong[:rows]] for table in tables)
    return WrongCells(Blob(pack_walls(wrong)), report.wrong_cells, theirs, answers)


class CheckOutputRequest(MapRequest):
    output: Blob

    @property
    def cost(self) -> Cost:
        is_quick = (
            self.map.rows * self.map.cols <= _QUICK_CELLS and len(self.output) <= _QUICK_BYTES
        )
        return "small" if is_quick else "slow"


class CheckOutputReply(Record):
    report: ReportData
    hidden: list[str]  # the titles of the mistakes that a right output here leaves possible
    is_revealing: bool  # whether this is the map that reveals the most mistakes
    is_python: bool  # whether the output was Python source
    source_file: str  # a likely name for the program


@call
def check_output(request: CheckOutputRequest) -> CheckOutputReply:
    solution, lang = request.solve(), request.lang
    if refused := refusal(solution):
        raise MapError(refused)
    report = check_printed(bytes(request.output), solution)
    hidden = hidden_mistakes(solution) if report.verdict is Verdict.ACCEPTED else []
    revealing = revealing_map(solution.problem)
    return CheckOutputReply(
        describe_report(report, lang),
        [each.title.text(lang) for each in hidden],
        write_input(revealing, solution.problem) == write_input(solution.grid, solution.problem),
        report.source == "python",
        usual_file(report.source),
    )


class CheckProblemRequest(Request):
    problem: Name


class WorstCase(Record):
    name: str
    purpose: str


class CheckAids(Record):
    revealing: IncomingMap
    worst_cases: list[WorstCase]


@call
def check_aids(request: CheckProblemRequest) -> CheckAids:
    problem = find_problem(request.problem)
    return CheckAids(
        IncomingMap.of(revealing_map(problem), "every-mistake", problem=problem),
        [
            WorstCase(each.name, each.purpose.text(request.lang))
            for each in cases.full_cases(problem)
        ],
    )


class CheckFileRequest(CheckProblemRequest):
    @property
    def cost(self) -> Cost:
        return "slow"


class WorstCaseRequest(CheckFileRequest):
    name: Name


class WorstCaseReply(Record):
    incoming: IncomingMap
    input: Blob


@call
def worst_case(request: WorstCaseRequest) -> WorstCaseReply:
    problem = find_problem(request.problem)
    case = next((each for each in cases.full_cases(problem) if each.name == request.name), None)
    if case is None:
        raise MapError(Message("check.page.no_such_case"))
    grid = case.build()
    return WorstCaseReply(
        IncomingMap.of(grid, case.name, problem=problem), Blob(write_input(grid, problem))
    )


@call
def case_pack(request: CheckFileRequest) -> Blob:
    from solver.check.pack import write_pack

    return Blob(write_pack(find_problem(request.problem), request.lang))


class LinkedOutputRequest(Request):
    value: Annotated[str, Meta(max_length=32_000)]


@call
def linked_output(request: LinkedOutputRequest) -> Blob:
    return Blob(read_output(request.value))
