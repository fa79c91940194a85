"""What a player is given of a chapter."""

from msgspec import Struct

from solver.lesson.listings import Listing
from solver.lesson.sections import Section
from solver.lesson.text import Text
from solver.lesson.trace import Trace


class Asked(Struct, frozen=True):
    id: str
    title: Text
    section: int


class Heading(Struct, frozen=True):
    """A chapter in the table of contents."""

    number: int
    title: Text
    problem: str
    session: int
    animated: bool
    sections: int
    questions: list[Asked]


class Chapter(Struct, frozen=True):
    number: int
    trace: Trace  # on the map in hand
    sections: list[Section]
    listings: list[Listing]
