"""Finding the table in someone's output, among size lines, debug lines and odd line breaks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from solver.check import cells
from solver.check.cells import NOT_PRINTED, RUNS_OVER, CellReader
from solver.check.lines import OutputLines
from solver.core.grid import Numbers
from solver.core.problem import Problem


@dataclass(frozen=True, eq=False)
class Printout:
    """An output as a table."""

    sources: list[int]  # the lines that hold the table, by their place in `OutputLines.texts`
    text: list[str]  # of those lines, made plain
    values: Numbers  # what was printed for each cell
    widths: list[int] = field(default_factory=list)  # of the rows, as they were printed
    rewrapped: bool = False  # the lines did not break where the rows do
    transposed: bool = False  # it is the answer, with a line for each column
    left_out: int | None = None  # a value that is missing wherever it is due, and all else is right

    def has_shape(self, rows: int, cols: int) -> bool:
        return self.widths == [cols] * rows


def find_table(lines: OutputLines, answer: Numbers, problem: Problem) -> Printout:
    """The reading of `lines` that has the most right cells."""
    texts, reader = [cells.plain(text) for text in lines.texts], CellReader(problem.output)
    printout = _Finder(lines, texts, answer, reader).find()
    if _right_cells(printout, answer) == answer.size or len(texts) > 2 * len(answer) + 100:
        return printout
    # A prompt with no line end after it stands in front of a row.
    bare = [cells.without_prompt(text) for text in texts]
    if bare != texts and sum(map(reader.holds_numbers_alone, texts)) < len(answer):
        other = _Finder(lines, bare, answer, reader).find()
        return max(printout, other, key=lambda each: (_right_cells(each, answer), len(each.widths)))
    return printout


def find_list(lines: OutputLines, answer: Numbers, problem: Problem) -> Printout:
    """An output of a number on each line. One too many is a wrong answer, not a debug line."""
    reader = CellReader(problem.output)

    def reading(texts: list[str], has_one_each: bool) -> Printout:
        sources = [
            index
            for index, text in enumerate(texts)
            if reader.holds_numbers_alone(text) and (len(text.split()) == 1 or not has_one_each)
        ]
        text = [texts[index] for index in sources]
        values = reader.numbers(" ".join(text).split())[:, None]
        if not len(values):
            return Printout([], [], np.full_like(answer, NOT_PRINTED))
        return Printout(sources, text, values, [1] * len(values), len(values) > len(text))

    texts = [cells.plain(text) for text in lines.texts]
    bare = [cells.without_prompt(text) for text in texts]
    readings = [reading(each, has_one) for each in (texts, bare) for has_one in (False, True)]
    return max(readings, key=lambda each: np.array_equal(each.values, answer))


def _right_cells(printout: Printout, answer: Numbers) -> int:
    return int(np.count_nonzero(printout.values == answer))


class _Finder:
    """The possible readings of an output's lines, from the surest to the last resort."""

    def __init__(
        self, lines: OutputLines, texts: list[str], answer: Numbers, reader: CellReader
    ) -> None:
        self.lines, self.texts, self.answer, self.reader = lines, texts, answer, reader
        self.rows, self.cols = answer.shape

    def find(self) -> Printout:
        filled = [index for index, text in enumerate(self.texts) if text.strip()]
        numeric = [index for index in filled if self.reader.holds_numbers_alone(self.texts[index])]
        long_enough = [index for index in numeric if len(self.texts[index]) >= self.cols]
        if right := self._right_rows(long_enough):
            return right
        has_size_line = bool(numeric) and self._is_size_line(numeric[0], len(filled))
        if has_size_line:
            filled.remove(numeric.pop(0))
        table = self._table(numeric) if len(numeric) == self.rows else None
        if table and not self._is_short(table):
            return table
        if other := self._swapped(numeric) or self._as_one_run(numeric, has_size_line, table):
            return other
        too_few = len(numeric) < self.rows
        return table or self._best_rows(self._widen(filled, numeric) if too_few else numeric)

    def _is_short(self, table: Printout) -> bool:
        return bool(min(table.widths) < self.cols >= max(table.widths))

    def _widen(self, filled: list[int], numeric: list[int]) -> list[int]:
        """Too few lines hold numbers alone, so add those that have a row's width and a digit."""
        rows = set(numeric)
        for index in set(filled) - rows:
            if len(text := self.texts[index]) >= self.cols:
                values, length = self.reader.read(text, self.cols)
                has_digit = (values != NOT_PRINTED).any() or not text.strip(": ")  # '0' + 10
                if length == self.cols and has_digit:
                    rows.add(index)
        return sorted(rows)

    def _table(self, sources: list[int]) -> Printout:
        text, widths = [self.texts[index] for index in sources], []
        table = np.full((self.rows, self.cols), NOT_PRINTED, np.int32)
        for row, line in zip(table, text, strict=False):
            values, length = self.reader.read(line, self.cols)
            row[: len(values)] = values
            if length > self.cols:
                row[-1] = RUNS_OVER
            widths.append(length)
        return Printout(sources, text, table, widths)

    def _is_size_line(self, index: int, lines: int) -> bool:
        could_be_a_row = self.cols == 2 and lines <= self.rows
        return self.texts[index].split() == [str(self.rows), str(self.cols)] and not could_be_a_row

    def _right_rows(self, candidates: list[int]) -> Printout | None:
        """Every row of the answer, in order, whatever stands between them."""
        sources, remaining = [], iter(candidates)
        for row in self.answer:
            found = next((index for index in remaining if self._is_row(index, row)), None)
            if found is None:
                return None
            sources.append(found)
        text = [self.texts[index] for index in sources]
        return Printout(sources, text, self.answer, [self.cols] * self.rows)

    def _is_row(self, index: int, row: Numbers) -> bool:
        values, length = self.reader.read(self.texts[index], len(row))
        if length == 1 < len(row):  # the spaces may have been left out
            return self.texts[index].strip() == "".join(map(str, row.tolist()))
        return length == len(row) and np.array_equal(values, row)

    def _swapped(self, numeric: list[int]) -> Printout | None:
        """A line for each column. A single row or column is only wrapped differently."""
        if len(numeric) != self.cols or min(self.rows, self.cols) == 1 or self.rows == self.cols:
            return None
        text = [self.texts[index] for index in numeric]
        values = np.full((self.rows, self.cols), NOT_PRINTED, np.int32)
        transposed = True
        for at, line in enumerate(text):
            row, length = self.reader.read(line, self.rows)
            if length != self.rows:
                return None
            transposed &= np.array_equal(row, self.answer[:, at])
            values[at : at + 1, : self.rows] = row[: self.cols]
        if self.rows > self.cols:
            values[: self.cols, -1] = RUNS_OVER
        return Printout(numeric, text, values, [self.rows] * self.cols, transposed=transposed)

    def _as_one_run(
        self, numeric: list[int], has_size_line: bool, table: Printout | None
    ) -> Printout | None:
        """A value for every cell, wherever the lines break; or all but the -1s, or the 0s."""
        text, size = [self.texts[index] for index in numeric], self.answer.size
        readings: list[Callable[[str], Numbers]] = [
            lambda piece: self.reader.numbers(piece.split())
        ]
        if self.reader.digits or (len(text) == 1 and len(text[0].split()) == 1):
            readings.append(lambda piece: self.reader.characters("".join(piece.split())))
        for reading in readings:
            pieces = text if self.lines.is_whole else self.lines.numerals()
            skipped = 0
            if has_size_line and not self.lines.is_whole:
                skipped = len(reading(f"{self.rows} {self.cols}"))
            values = _read_up_to(size + skipped, pieces, reading)[skipped:]
            if len(values) == size and not table:
                values = values.reshape(self.answer.shape)
                return Printout(numeric, text, values, [self.cols] * self.rows, rewrapped=True)
            for missing in (-1, 0) if 0 < len(values) < size else ():
                kept = self.answer != missing
                if kept.sum() == len(values) and np.array_equal(self.answer[kept], values):
                    values = np.where(kept, self.answer, NOT_PRINTED)
                    return Printout(numeric, text, values, left_out=missing)
        return None

    def _best_rows(self, sources: list[int]) -> Printout:
        """Of too many lines, the first or the last that are wide enough."""
        if len(sources) <= self.rows:
            return self._table(sources)
        wide = [
            index
            for index in sources
            if len(self.texts[index]) >= self.cols
            and self.reader.read(self.texts[index], self.cols).length >= self.cols
        ]
        sources = wide if len(wide) >= self.rows else sources
        ends = sources[-self.rows :], sources[: self.rows]
        return self._table(max(ends, key=lambda end: _right_cells(self._table(end), self.answer)))


def _read_up_to(most: int, pieces: Iterable[str], reading: Callable[[str], Numbers]) -> Numbers:
    """Nothing, if there are more."""
    values, count = np.empty(most, np.int32), 0
    for piece in map(reading, pieces):
        if count + len(piece) > most:
            return values[:0]
        values[count : count + len(piece)] = piece
        count += len(piece)
    return values[:count]
