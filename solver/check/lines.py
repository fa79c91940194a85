"""Someone's output as lines, in bounded time and memory however long or many they are."""

import re
from collections.abc import Iterator
from itertools import islice

from solver.check import cells
from solver.formats.decoding import with_line_feeds

_PIECE = 1 << 18  # characters
_SPARE_LINES = 2000  # at each end, beyond twice the rows
_CHARACTERS_A_CELL = 48
_NUMERALS = re.compile(r"^[ \t]*+-?[0-9][-0-9 \t]*+$", re.MULTILINE)


def split_lines(text: str) -> list[str]:
    """The lines, without what a judge forgives: trailing spaces and final blank lines."""
    text = with_line_feeds(text).rstrip()
    return [line.rstrip() for line in text.split("\n")] if text else []


class OutputLines:
    """As `split_lines`, but of very many lines only those where a table may stand are kept.

    Those are the first, the last, and some that are a row's width of numerals. A line far longer
    than a row is cut short.
    """

    def __init__(self, text: str, rows: int, cols: int) -> None:
        self._text = text = with_line_feeds(text)
        self._end = _end_of_content(text)
        self.total = text.count("\n", 0, self._end) + (self._end > 0)
        self.texts: list[str] = []
        self.numbers: list[int] = []  # of the kept lines, from 1
        self.cut: set[int] = set()  # by their place in `texts`

        longest, number, counted = _CHARACTERS_A_CELL * max(rows, cols) + 1000, 1, 0
        for start in self._starts(2 * rows + _SPARE_LINES, cols) if self.total else ():
            number, counted = number + text.count("\n", counted, start), start
            end = self._line_end(start)
            if end - start > longest and _end_of_content(text, start, end) - start > longest:
                self.cut.add(len(self.texts))
            self.texts.append(text[start : min(end, start + longest)].rstrip())
            self.numbers.append(number)

    @property
    def is_whole(self) -> bool:
        return len(self.texts) == self.total and not self.cut

    def numerals(self) -> Iterator[str]:
        """All the lines that hold only numbers, kept or not, in pieces that split no number."""
        text, start = self._text, 0
        while start < self._end:
            end = min(start + _PIECE, self._end)
            if end < self._end:
                breaks = (text.rfind(mark, start, end) + 1 for mark in "\n ,")
                end = next(filter(None, breaks), end)
            piece, start = cells.plain(text[start:end]), end
            if cells.is_bare(piece):
                yield piece
            elif any(digit in piece for digit in "0123456789"):
                yield "\n".join(_NUMERALS.findall(piece))

    def _starts(self, most: int, cols: int) -> list[int]:
        text, first = self._text, [0]
        while len(first) < min(most, self.total):
            first.append(self._line_end(first[-1]) + 1)
        last = [self._end + 1]
        while len(last) <= min(most, self.total - len(first)):
            last.append(text.rfind("\n", 0, last[-1] - 1) + 1)
        wide = re.compile(rf"\n(?=[-0-9 ]{{{cols},}}+\n)").finditer(text, first[-1], last[-1])
        return [*first, *(match.end() for match in islice(wide, most)), *reversed(last[1:])]

    def _line_end(self, start: int) -> int:
        end = self._text.find("\n", start, self._end)
        return self._end if end < 0 else end


def _end_of_content(text: str, start: int = 0, end: int | None = None) -> int:
    """Where `rstrip` would cut, found without a copy of the whole."""
    end = len(text) if end is None else end
    while end > start:
        begin = max(start, end - _PIECE)
        if kept := len(text[begin:end].rstrip()):
            return begin + kept
        end = begin
    return start
