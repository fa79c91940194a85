"""The values on one line of someone's output, however they are spaced or spelled."""

import re
from typing import NamedTuple

import numpy as np

from solver.core.grid import Numbers
from solver.core.problem import Table

NOT_PRINTED = int(np.iinfo(np.int32).min)
RUNS_OVER = NOT_PRINTED + 1  # in the last cell of a row that goes on past it
_LARGEST = int(np.iinfo(np.int32).max)

PUNCTUATION = re.compile(r"""[,;\[\](){}'"|]""")
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b-\u200d\u2060\ufeff]")
# Besides digits, what a table of numbers may hold: a placeholder for "no distance", 1e+09, 3.0.
_NUMBERS_ALONE = re.compile(
    r"(?=.*?(?:\d|inf|nan|none|null))(?:[-+\d\s.:]++|inf(?:inity)?|nan|none|null|e[-+]?\d)++",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]")
_DIGIT_BY_CODE = np.full(128, NOT_PRINTED, np.int32)
_DIGIT_BY_CODE[ord("0") : ord("9") + 1] = range(10)


class Row(NamedTuple):
    values: Numbers  # no more than were asked for
    length: int  # how many there are


def is_bare(text: str) -> bool:
    """Whether it holds only digits, minus signs and blanks. Far faster than any pattern."""
    return text.isascii() and not text.encode().translate(None, b"0123456789- \n")


def plain(text: str) -> str:
    """`text` with spaces for brackets and commas, and without what cannot be seen."""
    return text if is_bare(text) else PUNCTUATION.sub(" ", INVISIBLE.sub("", text))


def without_prompt(line: str) -> str:
    """What follows a prompt or label such as `Enter the map: ` or `row 3 = `."""
    end = max(line.rfind(mark) for mark in ":=>?") + 1
    return line[end:] if _WORD.search(line, 0, end) else line


class CellReader:
    """Reads plain lines as one problem's output spells its values."""

    def __init__(self, output: Table) -> None:
        self.digits = not output.separator  # each value is one character

    def holds_numbers_alone(self, line: str) -> bool:
        return line.isdecimal() or _NUMBERS_ALONE.fullmatch(line) is not None

    def read(self, line: str, width: int) -> Row:
        """The values of a line that should hold `width`."""
        words = line.split()
        if len(words) != width and (self.digits or len(words) == 1):
            run = "".join(words)
            if len(run) == width or (self.digits and len(words) == 1):
                return Row(self.characters(run[:width]), len(run))
        return Row(self.numbers(words[:width]), len(words))

    def characters(self, run: str) -> Numbers:
        return _DIGIT_BY_CODE.take(np.frombuffer(run.encode("ascii", "replace"), np.uint8))

    def numbers(self, words: list[str]) -> Numbers:
        try:
            return np.fromiter(map(int, words), np.int32, len(words))
        except (ValueError, OverflowError):
            known = {word: _number(word) for word in set(words)}
            return np.fromiter(map(known.__getitem__, words), np.int32, len(words))


def _number(word: str) -> int:
    try:
        value = float(word)
    except ValueError:
        return NOT_PRINTED
    return int(value) if value.is_integer() and abs(value) <= _LARGEST else NOT_PRINTED
