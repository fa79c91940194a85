"""The reader's options, its results, and the questions that it asks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple, TypeAlias

from solver.core.errors import MapError, Place, printable
from solver.core.grid import Cell, Grid, check_size
from solver.core.messages import Message, say
from solver.core.problem import Problem

Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom, in pixels

SPACE_RULES = ("open", "trim", "ignore")


@dataclass(frozen=True)
class Options:
    """Overrides of the reader's choices. None leaves a choice to the reader."""

    problem: Problem | None = None
    target: Cell | None = None
    start: Cell | None = None
    walls: tuple[str, ...] | None = None  # symbols
    invert: bool = False
    first_line: int | None = None  # of the cells, from 1
    last_line: int | None = None
    spaces: str | None = None  # one of SPACE_RULES
    blank_lines: str | None = None  # "keep" as rows of open cells, or "skip"
    width_first: bool = False  # in the size line
    restore_zeros: bool = False  # at the front of short rows
    sheet: str | None = None
    threshold: int | None = None  # a darker pixel is a wall
    cell: int | None = None  # pixels a side
    crop: Box | None = None
    grid: tuple[int, int] | None = None  # a picture's rows and columns

    def __post_init__(self) -> None:
        if self.threshold is not None and not 0 <= self.threshold <= 255:
            raise MapError(Message("reading.bad_threshold", value=self.threshold))
        if self.cell is not None and self.cell < 1:
            raise MapError(Message("reading.bad_cell", value=self.cell))
        for line in (self.first_line, self.last_line):
            if line is not None and line < 1:
                raise MapError(Message("reading.bad_line", value=line))
        if self.grid is not None:
            check_size(*self.grid)
            if self.cell is not None:
                raise MapError(Message("reading.cell_and_grid"))

    def has(self, option: str) -> bool:
        value = getattr(self, option)
        return value is not None and value is not False


class Borders(NamedTuple):
    """Where a picture's cells were found: the pixels at which rows and columns meet."""

    rows: list[float]
    cols: list[float]


@dataclass(frozen=True)
class Found:
    """What a file holds, before the problem is chosen."""

    grid: Grid
    notes: tuple[Message, ...] = ()
    problem: Problem | None = None  # the one whose symbols it uses
    is_input: bool = False  # whether a size line or a target symbol makes it that problem's input
    labels: Mapping[str, str | Message] = field(default_factory=dict)  # how it shows each mark
    borders: Borders | None = None
    has_side_line: bool = False  # whether its size line is N alone


@dataclass(frozen=True)
class Reading:
    grid: Grid
    problem: Problem
    notes: tuple[Message, ...] = ()
    borders: Borders | None = None


class Choice(Message):
    """A note or a refusal that a field of `Options` can change.

    Its text ends with the flag to use. The page shows a control in its place.
    """

    def __init__(
        self,
        key: str,
        option: str,
        chosen: object = None,
        among: tuple[str, ...] = (),
        /,
        **values: object,
    ) -> None:
        super().__init__(key, **values)
        self.option = option
        self.chosen = chosen  # the value that the reader used
        self.among = among  # the values to choose from

    def text(self, lang: str = "en") -> str:
        hint = say(lang, f"reading.flag.{self.option}", chosen=self.chosen)
        return f"{super().text(lang)} {hint}"


class Candidate(NamedTuple):
    """One way to read a doubtful file, and the fields of `Options` that select it."""

    label: Message
    options: Mapping[str, object]


def as_walls(symbol: str) -> Candidate:
    return Candidate(Message("reading.as.walls", walls=quoted(symbol, 12)), {"walls": (symbol,)})


class Question(MapError):
    """The file can be read in more than one way, or no way is sure.

    Its message gives the cause, then a line for each candidate with the flags that select it.
    """

    def __init__(
        self,
        message: Message,
        candidates: Sequence[Candidate],
        place: Place | None = None,
        borders: Borders | None = None,  # of the cells that were found in a picture
    ) -> None:
        super().__init__(reduce(_with_answer, candidates, message), place)
        self.cause = message
        self.candidates = candidates
        self.borders = borders


def _with_answer(above: Message, candidate: Candidate) -> Message:
    label, options = candidate
    key = "without" if options.get("invert") is False else "candidate"
    flags = " ".join(_flag_with_value(name, value) for name, value in options.items())
    return Message(f"reading.flag.{key}", above=above, label=label, flags=flags)


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _flag_with_value(option: str, value: object) -> str:
    """As it is typed in a shell."""
    if isinstance(value, bool):
        return flag(option)
    if isinstance(value, Problem):
        value = value.name
    elif isinstance(value, tuple):
        value = ("x" if option == "grid" else ",").join(map(str, value))
    if re.fullmatch(r"\w[\w,]*", text := printable(str(value))):
        return f"{flag(option)} {text}"
    # Double quotes work in every shell, unless the text holds what they leave special.
    quote = "'" if re.search(r"""["$`\\!]""", text) else '"'
    return f"{flag(option)}={quote}{text.replace(quote, '?')}{quote}"


def quoted(text: str, most: int = 30) -> str:
    """A user's text, short and safe enough to stand in a message."""
    return f"'{printable(text[:most])}{'…' if len(text) > most else ''}'"
