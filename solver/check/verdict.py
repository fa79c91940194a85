"""Judging an output, and naming the mistake behind it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, partial
from itertools import islice, zip_longest

import numpy as np

from solver.check.cells import NOT_PRINTED, RUNS_OVER
from solver.check.findings import excerpt, layout_findings, shape_findings
from solver.check.lines import OutputLines, split_lines
from solver.check.printout import find_list, find_table
from solver.check.source import Language, source_language
from solver.core.grid import MAX_SIDE, Cell, Mask, Numbers, bands
from solver.core.messages import Message
from solver.core.problem import Lines, Mistake, Problem, Solution
from solver.formats.decoding import decode_text
from solver.formats.judge import write_input, write_table


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    FORMAT = "format"  # the right values in the wrong layout
    WRONG = "wrong"


@dataclass(frozen=True, eq=False)
class Report:
    solution: Solution
    verdict: Verdict
    # What was printed for each cell; or NOT_PRINTED, or RUNS_OVER. A list has its own length.
    theirs: Numbers
    shape: tuple[Message, ...] = ()  # why the output does not fit the map
    layout: tuple[Message, ...] = ()  # extra text or spacing round and between the values
    mistakes: tuple[Mistake, ...] = ()  # those that reproduce the output
    is_output: bool = True  # False for empty text, source code or the input itself
    source: Language | None = None

    @cached_property
    def _compared(self) -> tuple[Numbers, Numbers]:
        """Their values and the answer's. The shorter of two lists is filled with NOT_PRINTED."""
        theirs, answer = self.theirs, self.solution.printed
        if len(theirs) == len(answer):
            return theirs, answer
        filler = np.full((abs(len(theirs) - len(answer)), 1), NOT_PRINTED, np.int32)
        if len(theirs) < len(answer):
            return np.vstack([theirs, filler]), answer
        return theirs, np.vstack([answer, filler])

    @cached_property
    def wrong(self) -> Mask:
        wrong: Mask = np.not_equal(*self._compared)
        return wrong

    def values_at(self, cell: Cell) -> tuple[int, int]:
        theirs, answer = self._compared
        return int(theirs[cell]), int(answer[cell])

    @property
    def wrong_cells(self) -> int:
        return int(np.count_nonzero(self.wrong))

    @property
    def first(self) -> Cell | None:
        return next(self.first_wrong(1), None)

    def first_wrong(self, most: int) -> Iterator[Cell]:
        """In reading order."""
        rows = np.flatnonzero(self.wrong.any(axis=1))
        cells = ((int(row), int(col)) for row in rows for col in np.flatnonzero(self.wrong[row]))
        return islice(cells, most)

    @property
    def headline(self) -> Message:
        if self.source:
            return Message("check.verdict.source")
        if self.verdict is Verdict.WRONG and not (
            self.is_output and self.solution.problem.prints_cells
        ):
            return Message("check.verdict.wrong.number")
        return Message(
            f"check.verdict.{self.verdict}", count=self.wrong_cells, cells=self.theirs.size
        )

    @property
    def diagnosis(self) -> Message | None:
        """How many known mistakes fit a wrong output."""
        if len(self.mistakes) > 1:
            return Message("check.fits.several", count=len(self.mistakes))
        if self.mistakes:
            return Message("check.fits.single")
        was_searched = self.verdict is Verdict.WRONG and self.is_output
        has_any = was_searched and self.solution.problem.mistakes
        return Message("check.fits.none") if has_any else None


def refusal(solution: Solution, *, any_size: bool = False) -> Message | None:
    """Why no verdict can be given on this map: the judge would never give it as input."""
    constraints = solution.problem.constraints
    if any_size:
        constraints = replace(constraints, min_side=1, max_side=MAX_SIDE)
    violation = constraints.violation(solution.grid)
    return Message("check.not_judges_input", violation=violation) if violation else None


def check_printed(data: bytes, solution: Solution) -> Report:
    """Judge the bytes that a program printed for a map."""
    return _with_mistakes(*_compare(decode_text(data), solution))


def check_output(text: str, solution: Solution) -> Report:
    return _with_mistakes(*_compare(text, solution))


def _compare(text: str, solution: Solution) -> tuple[Report, list[str]]:
    """The report but for its mistakes, and the rows if they are runs of digits of odd lengths.

    A function of its own, so that a large text is freed before the wrong solvers need the memory.
    """
    problem, answer = solution.problem, solution.printed
    lines = OutputLines(text, *answer.shape)
    if not lines.total:
        return _unread(solution, Message("check.found.empty")), []
    misspelt = _first_difference(lines, answer, problem)
    if misspelt is None:
        return Report(solution, Verdict.ACCEPTED, answer), []

    find = find_list if isinstance(problem.output, Lines) else find_table
    printout = find(lines, answer, problem)
    layout = tuple(layout_findings(lines, printout, answer, problem))
    fits = printout.has_shape(*answer.shape)
    if language := source_language(text):
        return _unread(solution, Message("check.found.source"), language), []
    if np.array_equal(printout.values, answer):
        # With the values and the spacing right, what is left is how a number is written: 007.
        line = {"line": misspelt + 1, "text": excerpt("".join(lines.texts[misspelt:][:1]))}
        layout = layout or (Message("check.found.spelling", **line),)
        return Report(solution, Verdict.FORMAT, answer, (), layout), []
    if _is_the_input(text, solution):
        found = (Message("check.found.input"),)
        return Report(solution, Verdict.WRONG, printout.values, found, is_output=False), []
    if not fits and lines.total > 5 * answer.size + 100_000:
        return _unread(solution, Message("check.found.flood")), []

    shape = tuple(shape_findings(lines, printout, answer, problem))
    is_table = printout.values.min() > RUNS_OVER
    has_runs = not is_table and all(len(line.split(None, 1)) == 1 for line in printout.text)
    report = Report(solution, Verdict.WRONG, printout.values, shape, layout)
    return report, printout.text if has_runs and len(printout.text) == len(answer) else []


def _with_mistakes(report: Report, runs: list[str]) -> Report:
    if report.verdict is not Verdict.WRONG or not report.is_output:
        return report
    solution, theirs, fitting = report.solution, report.theirs, []
    # A program that prints the character '0' + value shows a colon for 10.
    spelled = "".join(line.strip().replace(":", "10") + "\n" for line in runs).encode()
    is_table = theirs.min() > RUNS_OVER
    for mistake in solution.problem.mistakes:
        if not mistake.can_try(solution):
            continue
        if is_table and mistake.gives(solution, theirs):
            fitting.append(mistake)
        elif runs and not mistake.test:
            # With nothing between values, one of two digits makes its row longer. A mistake that
            # reproduces such rows also says which digits belong to which cell.
            values = next(filter(partial(_spells, spelled), mistake.outputs(solution)), None)
            if values is not None and not np.array_equal(values, solution.printed):
                theirs = theirs if fitting else values
                fitting.append(mistake)
    return replace(report, theirs=theirs, shape=(), mistakes=tuple(fitting)) if fitting else report


def _spells(spelled: bytes, values: Numbers) -> bool:
    at = 0
    for rows in bands(*values.shape):
        piece = "".join("".join(map(str, row)) + "\n" for row in values[rows].tolist()).encode()
        if not spelled.startswith(piece, at):
            return False
        at += len(piece)
    return at == len(spelled)


def _first_difference(lines: OutputLines, answer: Numbers, problem: Problem) -> int | None:
    """The first line, from 0, that is not the judge's."""
    pieces = (write_table(answer[rows], problem.output.separator) for rows in bands(*answer.shape))
    right = (line for piece in pieces for line in piece.decode().splitlines())
    pairs = enumerate(zip_longest(lines.texts, right))
    return next((at for at, (theirs, ours) in pairs if theirs != ours or at in lines.cut), None)


def _is_the_input(text: str, solution: Solution) -> bool:
    grid = solution.grid
    if text[:30].split()[:1] != [str(grid.rows)] or len(text) > 4 * grid.walls.size + 99:
        return False
    given = write_input(grid, solution.problem).decode()
    return split_lines(text) == given.splitlines()


def _unread(solution: Solution, finding: Message, source: Language | None = None) -> Report:
    nothing = np.broadcast_to(np.int32(NOT_PRINTED), solution.printed.shape)
    return Report(solution, Verdict.WRONG, nothing, (finding,), is_output=False, source=source)
