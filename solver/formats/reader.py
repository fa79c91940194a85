"""The one reader of maps. It goes by content, never by a file's name.

Texts, sheets and arrays become a table of symbols (`cells`), which `symbols` gives a meaning.
Pictures have a way of their own. Last, the problem is settled and `marks` puts its marks.
"""

from collections.abc import Collection
from dataclasses import replace

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.formats.arrays import is_array, read_array
from solver.formats.choices import Choice, Found, Options, Reading, flag
from solver.formats.decoding import decode_text, with_line_feeds
from solver.formats.limits import check_bytes
from solver.formats.marks import with_marks
from solver.formats.pictures.decode import Picture, open_picture, picture_kind
from solver.formats.pictures.read import read_picture
from solver.formats.sheets.read import is_workbook, read_workbook
from solver.formats.symbols import give_meaning
from solver.formats.text.clean import read_clean
from solver.formats.text.lines import Source, plain
from solver.formats.text.read import read_table

__all__ = ["Options", "Reading", "find_map", "read_map"]

_PICTURE_OPTIONS = ("threshold", "cell", "crop", "grid")
_TEXT_OPTIONS = ("walls", "first_line", "spaces", "width_first", "restore_zeros")


def read_map(data: bytes | str, options: Options, problems: Collection[Problem]) -> Reading:
    """The map in a file's bytes or in a text, with a note on each choice that the reader made.

    Raises `MapError`, and nothing else, for what is no map.
    """
    reading = find_map(data, options, problems)
    problem = reading.problem
    if problem.needs_target:
        return reading
    grid, placing = problem.place_marks(reading.grid, None)
    notes = (*reading.notes, *filter(None, (placing, problem.constraints.moved_ends(grid))))
    return replace(reading, grid=grid, notes=notes)


def find_map(
    data: bytes | str | Picture,
    options: Options,
    problems: Collection[Problem],
    current: Problem | None = None,
) -> Reading:
    """The same, with no marks but the file's and the user's.

    The `current` problem stays, unless the file is plainly the input of another.
    """
    # Of problems that share their symbols, the first has the file.
    found, unused = _find(data, options, [*filter(None, [options.problem or current]), *problems])
    problem = options.problem or _problem_of(found, current) or next(iter(problems))
    grid, mark_notes = with_marks(found, options, problem, problems)
    notes = [*_emptiness(found), *found.notes, *mark_notes]
    notes += (Message("reading.unused", flag=flag(name)) for name in unused if options.has(name))
    if not (constraints := problem.constraints).admits_size(grid.rows, grid.cols):
        limits = {
            "low": constraints.min_side,
            "high": constraints.max_side,
            "number": problem.judge.number,
        }
        notes.append(Message("reading.outside_range", rows=grid.rows, cols=grid.cols, **limits))
    return Reading(grid, problem, tuple(notes), found.borders)


def _find(
    data: bytes | str | Picture, options: Options, problems: list[Problem]
) -> tuple[Found, tuple[str, ...]]:
    """What the file holds, and the options that mean nothing for its kind."""
    if not isinstance(data, Picture):
        check_bytes(len(data))
    if isinstance(data, bytes) and picture_kind(data):
        data = open_picture(data)
    if isinstance(data, Picture):
        return read_picture(data, options), (*_TEXT_OPTIONS, "sheet")
    if not any(map(options.has, ("invert", *_TEXT_OPTIONS))) and (
        found := read_clean(data, problems)
    ):
        return found, (*_PICTURE_OPTIONS, "sheet")
    if isinstance(data, bytes) and is_workbook(data):
        table, notes = read_workbook(data, options)
    elif isinstance(data, bytes) and is_array(data):
        table, notes = read_array(data, options)
    else:
        table, notes = read_table(Source(plain(_text_of(data))), options)
    found = give_meaning(table, options, problems)
    unused = _PICTURE_OPTIONS if table.has_sheets else (*_PICTURE_OPTIONS, "sheet")
    return replace(found, notes=(*notes, *found.notes)), unused


def _text_of(data: bytes | str) -> str:
    text = with_line_feeds(data) if isinstance(data, str) else decode_text(data)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise MapError(Message("reading.unknown_kind"))
    return text


def _problem_of(found: Found, current: Problem | None) -> Problem | None:
    if current and not found.is_input:
        return current
    return found.problem


def _emptiness(found: Found) -> list[Message]:
    """A map of one kind of cell is suspect wherever the reader chose what a wall is."""
    options = {note.option for note in found.notes if isinstance(note, Choice)}
    walls = found.grid.walls
    if not options & {"walls", "threshold"} or walls.any() != walls.all():
        return []
    return [Message("reading.doubt.no_open_cells" if walls.any() else "reading.doubt.no_walls")]
