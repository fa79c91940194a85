"""What a player is given of a chapter."""

from msgspec import Struct

from solver.lesson.beats import Beat
from solver.lesson.film import Film
from solver.lesson.listings import Listing
from solver.lesson.text import Text


class Asked(Struct, frozen=True):
    id: str
    title: Text
    beat: int


class Heading(Struct, frozen=True):
    """A chapter in the table of contents."""

    number: int
    title: Text
    problem: str
    session: int
    animated: bool
    beats: int
    questions: list[Asked]


class Chapter(Struct, frozen=True):
    number: int
    film: Film  # on the map in hand
    beats: list[Beat]
    listings: list[Listing]
