"""A file or a pasted text, read as a map. The browser keeps it, and sends it with each choice."""

import re
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict

from solver.core.errors import MapError, Place
from solver.core.messages import LANGUAGES, Message
from solver.engine.packet import Blob
from solver.engine.protocol import IncomingMap, Lane, Name, Record, Request, call
from solver.formats.choices import Choice, Options, is_doubt
from solver.formats.limits import check_bytes
from solver.formats.pictures.decode import Picture, open_picture, picture_kind, write_preview
from solver.formats.reader import find_map
from solver.formats.sheets.read import is_workbook
from solver.problems import PROBLEMS, find_problem

_QUICK_BYTES = 100_000
_PREVIEW_SIDE = 1200

Number = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class ReadingChoices(Record):
    """The fields of `Options` that the user has set."""

    problem: Name | None = None
    target: tuple[Number, Number] | None = None
    start: tuple[Number, Number] | None = None
    walls: tuple[str, ...] | None = None
    invert: bool = False
    first_line: Number | None = None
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
        fields = asdict(self)
        fields["problem"] = problem
        return Options(**fields)


class ReadingRequest(Request):
    file: Blob
    name: str
    problem: Name  # the board's, which stays unless the file is plainly another's input
    choices: ReadingChoices
    wants_preview: bool = False

    @property
    def lane(self) -> Lane:
        head = bytes(self.file.view[:4096])
        is_packed = picture_kind(head) or is_workbook(head)
        return "apart" if is_packed or len(self.file) > _QUICK_BYTES else "small"


class ReadingControl(Record):
    """A choice that the reader made, or needs made."""

    option: str  # a field of `ReadingChoices`, as JavaScript spells it
    chosen: int | bool | str | list[int] | list[str] | None
    among: list[str]
    suggested: int | str | None


class ReadingNote(Record):
    texts: dict[str, str]  # by language, so that changing it needs no second upload
    is_doubt: bool
    control: ReadingControl | None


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
    incoming: IncomingMap | None  # none for a refusal, which is then the one note
    notes: list[ReadingNote]
    line: FaultyLine | None
    picture: PictureLayout | None


@call
def read_file(request: ReadingRequest) -> ReadingReply:
    data: bytes | Picture = b""
    layout = None
    try:
        check_bytes(len(request.file))
        data = bytes(request.file)
        if picture_kind(data):
            data = open_picture(data)
            layout = _layout(data, request.wants_preview)
        reading = find_map(
            data, request.choices.options(), PROBLEMS.values(), find_problem(request.problem)
        )
    except MapError as error:
        return ReadingReply(None, [_note(error.message)], _line(error.place), layout)
    if layout and reading.borders:
        layout.rows, layout.cols = reading.borders
    incoming = IncomingMap.of(reading.grid, safe_stem(request.name), problem=reading.problem)
    return ReadingReply(incoming, [_note(note) for note in reading.notes], None, layout)


def safe_stem(file_name: str) -> str:
    """A name for downloads, with nothing in it that a file system or a page would act on."""
    name = re.split(r"[\\/]", file_name)[-1]
    stem = name.rpartition(".")[0] or name
    return re.sub(r"\W+", "-", stem)[:40].strip("-") or "map"


def _layout(picture: Picture, wants_preview: bool) -> PictureLayout:
    height, width = picture.greys.shape
    preview = Blob(write_preview(picture, _PREVIEW_SIDE)) if wants_preview else None
    return PictureLayout(width, height, preview, [], [])


def _line(place: Place | None) -> FaultyLine | None:
    return FaultyLine(place.line, *place.excerpt()) if place else None


def _note(message: Message) -> ReadingNote:
    texts = {lang: _without_flags(message).text(lang) for lang in LANGUAGES}
    inner = [value for value in message.values.values() if isinstance(value, Choice)]
    choice = message if isinstance(message, Choice) else next(iter(inner), None)
    return ReadingNote(texts, is_doubt(message), _control(choice) if choice else None)


def _without_flags(message: Message) -> Message:
    values = {
        name: _without_flags(value) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return Message(message.key, **values)


def _control(choice: Choice) -> ReadingControl:
    option = re.sub("_(.)", lambda match: match[1].upper(), choice.option)
    chosen = list(choice.chosen) if isinstance(choice.chosen, tuple) else choice.chosen
    assert chosen is None or isinstance(chosen, int | str | list)
    return ReadingControl(option, chosen, list(choice.among), choice.suggested)
