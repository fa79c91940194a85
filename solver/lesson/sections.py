"""A chapter is a few sections: notice, guess, see, name. Each has its picture."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from solver.core.grid import Cell, Grid
from solver.lesson.text import Text, literal, text
from solver.lesson.trace import Trace

Kind = Literal["notice", "guess", "see", "name", "practise"]


class Option(Struct, frozen=True):
    answer: str
    words: Text
    cell: int = -1  # a click on this cell chooses it too


class Question(Struct, frozen=True):
    """Scores are kept by `id`, so a question that changes its meaning needs a new one."""

    id: str
    title: Text
    kind: Literal["choice", "number", "paint"]
    right: str
    why: Text
    reasons: dict[str, Text] = {}  # by wrong answer
    otherwise: Text | None = None  # for any other wrong answer
    options: list[Option] = []
    reveal: int = 0  # the step of the trace that shows the answer


class Link(Struct, frozen=True):
    name: str
    url: str
    about: Text


class Section(Struct, frozen=True):
    kind: Kind
    words: Text
    trace: Trace | None = None  # on a map of its own; with none, the chapter's on the user's map
    step: int = 0  # where its trace opens
    question: Question | None = None
    hint: Text | None = None  # said only where the map can be painted
    links: list[Link] = []
    # Maps that can be put on the board, by their names among the examples.
    examples: dict[str, Text] = {}


class Painted(Struct, frozen=True):
    """A map that was painted for a question: its picture, and the verdict on it."""

    trace: Trace
    right: bool
    reason: Text


def ask_number(
    key: str, right: int, reveal: int, wrong: Mapping[int, Text], **given: object
) -> Question:
    """Its words are `lesson.KEY.title`, `.why` and `.otherwise`."""
    title, why, otherwise = (
        text(f"lesson.{key}.{part}", **given) for part in ("title", "why", "otherwise")
    )
    reasons = {str(number): reason for number, reason in wrong.items()}
    return Question(key, title, "number", str(right), why, reasons, otherwise, reveal=reveal)


def ask_choice(
    key: str, options: list[Option], right: str, reveal: int, **given: object
) -> Question:
    """Its words are `lesson.KEY.title`, `.why`, and `.not.ANSWER` for each wrong option."""
    title, why = (text(f"lesson.{key}.{part}", **given) for part in ("title", "why"))
    wrong = (option.answer for option in options if option.answer != right)
    reasons = {answer: text(f"lesson.{key}.not.{answer}", **given) for answer in wrong}
    return Question(key, title, "choice", right, why, reasons, None, options, reveal)


def worded(key: str, *answers: str, **given: object) -> list[Option]:
    """Options whose words are `lesson.KEY.is.ANSWER`."""
    return [Option(answer, text(f"lesson.{key}.is.{answer}", **given)) for answer in answers]


def on_cells(grid: Grid, **cells: Cell) -> list[Option]:
    """Options that are cells, by answer. They stand in reading order, which gives nothing away."""
    return [
        Option(answer, literal(str(cell)), cell[0] * grid.cols + cell[1])
        for answer, cell in sorted(cells.items(), key=lambda each: each[1])
    ]


def guess(trace: Trace, step: int, question: Question, **given: object) -> Section:
    """Its words are `lesson.KEY`, by the question's key."""
    return Section("guess", text(f"lesson.{question.id}", **given), trace, step, question)
