"""The one reader of maps. It goes by content, never by a file's name.

Texts, sheets and arrays become a table of symbols (`cells`), which `symbols` gives a meaning.
Pictures have their own reader. Last, the problem is settled and `marks` adds the start and target.
The result is a map that the reader is sure of, or a `Question`.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import Message
from solver.core.problem import Problem, Symbols
from solver.formats.arrays import is_array, read_array
from solver.formats.choices import Choice, Found, Options, Question, Reading, flag
from solver.formats.decoding import decode_text, with_line_feeds
from solver.formats.limits import check_bytes, check_long_lines
from solver.formats.marks import with_corner_ends, with_marks
from solver.formats.symbols import as_input_of, give_meaning
from solver.formats.text.clean import read_clean
from solver.formats.text.lines import Source, plain
from solver.formats.text.read import read_table

if TYPE_CHECKING:
    from solver.formats.pictures.decode import Picture

__all__ = ["Options", "Reading", "find_map", "read_map"]

_PICTURE_OPTIONS = ("threshold", "cell", "crop", "grid")
_LINE_OPTIONS = ("first_line", "last_line", "blank_lines")
_TEXT_OPTIONS = ("walls", *_LINE_OPTIONS, "spaces", "width_first", "restore_zeros")


def read_map(data: bytes | str, options: Options, problems: Collection[Problem]) -> Reading:
    """The map in a file's bytes or in a text, with a note on each choice that the reader made.

    Raises `MapError`, and nothing else, for what is no map or may be one of several.
    """
    reading = find_map(data, options, problems)
    problem = reading.problem
    if problem.needs_target:
        return reading
    grid = with_corner_ends(reading.grid, problem, options)
    moved = problem.constraints.moved_ends(grid)
    return replace(reading, grid=grid, notes=(*reading.notes, moved) if moved else reading.notes)


def find_map(
    data: "bytes | str | Picture",
    options: Options,
    problems: Collection[Problem],
    current: Problem | None = None,
) -> Reading:
    """The same, with no marks but the file's and the user's.

    The page's `current` problem stays, unless the file is plainly the input of another.
    """
    # Of problems that share their symbols, the first has the file.
    chosen = options.problem or current
    found, unused = _find(data, options, [chosen, *problems] if chosen else list(problems))
    problem = options.problem or (found.problem if found.is_input else current or found.problem)
    problem = problem or next(iter(problems))
    grid, mark_notes = with_marks(found, options, problem, problems)
    notes = [*found.notes, *mark_notes]
    notes += (Message("reading.unused", flag=flag(name)) for name in unused if options.has(name))
    if found.is_input and not any(map(options.has, ("problem", "walls", "invert"))):
        notes += _check_problem(found, problem, problems, is_page=current is not None)
    if not (constraints := problem.constraints).admits_size(grid.rows, grid.cols):
        limits = {"low": constraints.min_side, "high": constraints.max_side}
        size = {"rows": grid.rows, "cols": grid.cols, "number": problem.judge.number}
        notes.append(Message("reading.outside_range", **size, **limits))
    return Reading(grid, problem, tuple(notes), found.borders)


def _find(
    data: "bytes | str | Picture", options: Options, problems: list[Problem]
) -> tuple[Found, tuple[str, ...]]:
    """What the file holds, and the options that mean nothing for its kind."""
    if isinstance(data, bytes | str):
        check_bytes(len(data))
        is_overridden = any(map(options.has, ("invert", *_TEXT_OPTIONS)))
        # Under another problem, a target's digit needs a closer look.
        sure = [p for p in problems if not p.needs_target or options.problem in (None, p)]
        if not is_overridden and (found := read_clean(data, sure)):
            return found, (*_PICTURE_OPTIONS, "sheet")

    # Imported here, so that clean judge input starts no slower for them.
    from solver.formats.pictures.decode import Picture, open_picture, picture_kind
    from solver.formats.pictures.read import read_picture

    if isinstance(data, bytes) and picture_kind(data):
        data = open_picture(data)
    if isinstance(data, Picture):
        return read_picture(data, options), (*_TEXT_OPTIONS, "sheet")
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        from solver.formats.sheets.read import read_workbook  # loads openpyxl

        table, notes = read_workbook(data, options)
    elif isinstance(data, bytes) and is_array(data):
        table, notes = read_array(data, options)
    else:
        table, notes = read_table(Source(plain(_text_of(data))), options)
    found = give_meaning(table, options, problems)
    unused = _PICTURE_OPTIONS if table.has_sheets else (*_PICTURE_OPTIONS, "sheet")
    return replace(found, notes=(*notes, *found.notes)), unused


def _text_of(data: bytes | str) -> str:
    if isinstance(data, bytes):
        check_long_lines(data)
    text = with_line_feeds(data) if isinstance(data, str) else decode_text(data)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise MapError(Message("reading.unknown_kind"))
    return text


def _check_problem(
    found: Found, problem: Problem, problems: Collection[Problem], is_page: bool
) -> list[Message]:
    """Several problems write their input in the same two digits. Could this be another's?

    The page asks if the file suits another and not `problem`. Otherwise a note may offer one.
    """
    symbols, is_square = problem.symbols, found.has_side_line
    if not (is_page or is_square):
        return []
    swapped = replace(symbols, wall=symbols.open, open=symbols.wall)
    rivals: dict[Symbols, Problem] = {}
    for each in problems:
        if each.symbols in (symbols, swapped) and each.constraints.square == is_square:
            grid = Grid(found.grid.walls if each.symbols == symbols else ~found.grid.walls)
            if each.symbols not in rivals and each.constraints.admits(grid):
                rivals[each.symbols] = each
    # The default problem's symbols are the usual ones, so a map in them need not suit the judge.
    is_usual = symbols == next(iter(problems)).symbols
    if problem.constraints.square != is_square:
        cause: Message | None = Message(f"reading.ask.{'side' if is_square else 'size'}_line")
    else:
        cause = None if is_usual else problem.constraints.violation(found.grid)
    if rivals and cause and is_page:
        # One that keeps the promises about corners is a closer fit than one that makes none.
        likeliest = sorted(rivals.values(), key=lambda each: not each.constraints.corner_ends)
        candidates = [as_input_of(each) for each in (*likeliest, problem)]
        raise Question(Message("reading.ask.problem", cause=cause), candidates)
    if not (is_usual and (rival := rivals.get(swapped))) or found.grid.walls.all():
        return []
    values = {"name": rival.name, "number": rival.judge.number, "wall": rival.symbols.wall}
    return [Choice("reading.could_be", "problem", rival.name, **values)]
