"""What the reader is told, and what it tells back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeAlias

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
    spaces: str | None = None  # one of SPACE_RULES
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
        if self.first_line is not None and self.first_line < 1:
            raise MapError(Message("reading.bad_first_line", value=self.first_line))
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
    """What a file holds, before the problem is settled."""

    grid: Grid
    notes: tuple[Message, ...] = ()
    problem: Problem | None = None  # the one whose symbols it uses
    is_input: bool = False  # whether it is that problem's input beyond doubt
    labels: Mapping[str, str | Message] = field(default_factory=dict)  # how it shows each mark
    borders: Borders | None = None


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
        self.chosen = chosen
        self.among = among
        self.suggested: str | int | None = None

    def suggesting(self, value: str | int) -> Self:
        """The same, with the value that the option most likely needs."""
        self.suggested = value
        return self

    def text(self, lang: str = "en") -> str:
        if self.suggested is None:
            return f"{super().text(lang)} {say(lang, f'reading.flag.{self.option}')}"
        value = str(self.suggested)
        given = f"{flag(self.option)} {value if value.isalnum() else quoted(value)}"
        return f"{super().text(lang)} {say(lang, 'reading.flag.suggested', flag=given)}"


class Candidate(NamedTuple):
    """One way to read a doubtful file, and the fields of `Options` that select it."""

    label: Message
    options: Mapping[str, object]


class Question(MapError):
    """The file can be read in more than one way, or no way is sure. The message gives the cause."""

    def __init__(
        self, message: Message, candidates: Sequence[Candidate], place: Place | None = None
    ) -> None:
        super().__init__(message, place)
        self.candidates = candidates


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def is_doubt(note: Message) -> bool:
    """Whether a note says that the map may well be wrong."""
    return note.key.startswith("reading.doubt.")


def quoted(text: str, most: int = 30) -> str:
    """A user's text, short and safe enough to stand in a message."""
    return f"'{printable(text[:most])}{'…' if len(text) > most else ''}'"
