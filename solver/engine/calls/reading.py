"""A file or a pasted text, read as a map. The browser keeps it, and sends it with each choice."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import LANGUAGES, Message
from solver.core.problem import Problem
from solver.engine.packet import Blob
from solver.engine.protocol import Cost, IncomingMap, MapData, Name, Record, Request, call
from solver.formats.choices import Candidate, Choice, Options, Question
from solver.formats.limits import check_bytes
from solver.formats.pictures.decode import Picture, open_picture, picture_kind, write_preview
from solver.formats.reader import find_map
from solver.problems import PROBLEMS, find_problem

_PREVIEW_SIDE = 1200  # pixels
_THUMBNAIL_SIDE = 64  # cells

Number = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class ReadingChoices(Record, omit_defaults=True):
    """The fields of `Options` that the user has set."""

    problem: Name | None = None
    target: tuple[Number, Number] | None = None
    start: tuple[Number, Number] | None = None
    walls: tuple[str, ...] | None = None
    invert: bool = False
    first_line: Number | None = None
    last_line: Number | None = None
    blank_lines: Literal["keep", "skip"] | None = None
    spaces: Literal["open", "trim", "ignore"] | None = None
    width_first: bool = False
    restore_zeros: bool = False
    sheet: str | None = None
    threshold: Number | None = None
    cell: Number | None = None
    crop: tuple[Number, Number, Number, Number] | None = None
    grid: tuple[Number, Number] | None = None

    def options(self) -> Options:
        problem = None if self.problem is None else find_problem(self.problem)
        return Options(**{**asdict(self), "problem": problem})


class ReadingRequest(Request):
    file: Blob
    name: str
    problem: Name  # the board's, which stays unless the file is plainly another's input
    choices: ReadingChoices
    wants_preview: bool = False

    @property
    def cost(self) -> Cost:
        return "unknown"


class ReadingControl(Record):
    """A choice that the reader made, or needs made."""

    option: str  # a field of `ReadingChoices`, as JavaScript spells it
    chosen: int | bool | str | list[int] | list[str] | None
    among: list[str]


class ReadingNote(Record):
    texts: dict[str, str]  # by language, so that changing it needs no second upload
    control: ReadingControl | None


class ReadingCandidate(Record):
    """One answer to the reader's question."""

    texts: dict[str, str]
    choices: ReadingChoices  # the user's, with those that select this reading
    size: tuple[int, int] | None  # none if this reading leads to another question or a refusal
    thumbnail: MapData | None  # the map, or its top left part


class FaultyLine(Record):
    number: int
    before: str
    fault: str
    after: str


class PictureLayout(Record):
    width: int
    height: int
    preview: Blob | None  # a PNG, perhaps smaller
    rows: list[float]  # the pixels at which the cells' rows meet
    cols: list[float]


class ReadingReply(Record):
    incoming: IncomingMap | None  # none for a refusal or a question, which is then the one note
    notes: list[ReadingNote]
    line: FaultyLine | None
    picture: PictureLayout | None
    candidates: list[ReadingCandidate]


@call
def read_file(
    request: ReadingRequest,
    decode: Callable[[bytes], Picture] = open_picture,
    preview: Callable[[Picture, int], bytes] = write_preview,
) -> ReadingReply:
    """A host without Pillow gives its own `decode` and `preview`."""
    data: bytes | Picture = b""
    reply, current = ReadingReply(None, [], None, None, []), find_problem(request.problem)
    notes: Sequence[Message]
    borders = None
    try:
        check_bytes(len(request.file))
        data = bytes(request.file)
        if picture_kind(data):
            data = decode(data)
            height, width = data.greys.shape
            png = Blob(preview(data, _PREVIEW_SIDE)) if request.wants_preview else None
            reply.picture = PictureLayout(width, height, png, [], [])
        reading = find_map(data, request.choices.options(), PROBLEMS.values(), current)
        reply.incoming = IncomingMap.of(reading.grid, _stem(request.name), problem=reading.problem)
        notes, borders = reading.notes, reading.borders
    except MapError as error:
        notes = [error.message]
        if error.place:
            reply.line = FaultyLine(error.place.line, *error.place.excerpt())
        if isinstance(error, Question):
            notes, borders = [error.cause], error.borders
            reply.candidates = [_candidate(each, data, request) for each in error.candidates]
    if reply.picture and borders:
        reply.picture.rows, reply.picture.cols = borders
    reply.notes = [ReadingNote(_texts(note), _control(note)) for note in notes]
    return reply


def _candidate(
    candidate: Candidate, data: bytes | Picture, request: ReadingRequest
) -> ReadingCandidate:
    choices = replace(request.choices, **candidate.options)
    if isinstance(problem := candidate.options.get("problem"), Problem):
        choices.problem = problem.name
    size = thumbnail = None
    with suppress(MapError):
        current = find_problem(request.problem)
        grid = find_map(data, choices.options(), PROBLEMS.values(), current).grid
        size = grid.rows, grid.cols
        # A part shows more than the whole, which would shrink to grey.
        thumbnail = MapData.of(Grid(grid.walls[:_THUMBNAIL_SIDE, :_THUMBNAIL_SIDE]))
    return ReadingCandidate(_texts(candidate.label), choices, size, thumbnail)


def _stem(file_name: str) -> str:
    """A name for downloads, with nothing in it that a file system or a page would act on."""
    name = re.split(r"[\\/]", file_name)[-1]
    stem = name.rpartition(".")[0] or name
    return re.sub(r"\W+", "-", stem)[:40].strip("-") or "map"


def _texts(message: Message) -> dict[str, str]:
    return {lang: _without_flags(message).text(lang) for lang in LANGUAGES}


def _without_flags(message: Message) -> Message:
    values = {
        name: _without_flags(value) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return Message(message.key, **values)


def _control(note: Message) -> ReadingControl | None:
    choice = next(
        (each for each in (note, *note.values.values()) if isinstance(each, Choice)), None
    )
    if choice is None:
        return None
    option = re.sub("_(.)", lambda match: match[1].upper(), choice.option)
    chosen = list(choice.chosen) if isinstance(choice.chosen, tuple) else choice.chosen
    assert chosen is None or isinstance(chosen, int | str | list)
    return ReadingControl(option, chosen, list(choice.among))
