"""The arguments that name a map and say how to read it."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import cast

from solver.core.errors import MapError, printable
from solver.core.grid import parse_cell
from solver.core.messages import Message
from solver.formats.choices import SPACE_RULES, quoted
from solver.formats.limits import check_bytes
from solver.formats.reader import Options, Reading, find_map, read_map
from solver.hosts.cli import terminal
from solver.problems import PROBLEMS, find_problem, list_problems

_PIECE = 1 << 16  # a Windows console refuses a large read
# For the options that argparse leaves as text, so that a fault is reported in the user's language.
_PARSERS: dict[str, Callable[[str], object]] = {
    "problem": find_problem,
    "target": parse_cell,
    "start": parse_cell,
    "walls": lambda text: (text,),
    "grid": lambda text: _numbers(text, 2, "reading.not_a_grid"),
    "crop": lambda text: _numbers(text, 4, "reading.not_a_crop"),
}


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--problem", help=list_problems())
    parser.add_argument("--target", metavar="ROW,COL", help="the target, counted from 0")
    parser.add_argument("--start", metavar="ROW,COL", help="the start, counted from 0")
    add = parser.add_argument_group("overriding the reader's choices").add_argument
    add("--walls", metavar="SYMBOLS", help="the symbols that are walls, such as 0, W or W,X")
    add("--invert", action="store_true", help="swap walls and open cells")
    add("--first-line", type=int, metavar="N", help="the cells start on line N; skip all above")
    add("--last-line", type=int, metavar="N", help="the cells end on line N; skip all below")
    add("--blank-lines", choices=("keep", "skip"), help="keep blank lines as open rows, or skip")
    add(
        "--spaces",
        choices=SPACE_RULES,
        help="in a map of symbols, spaces are open cells; or open cells once the blank margins "
        "are trimmed; or ignored",
    )
    add("--width-first", action="store_true", help="the size line gives the columns first")
    add("--restore-zeros", action="store_true", help="short rows have lost their leading zeros")
    add("--sheet", metavar="NAME", help="the sheet of a workbook, or the number of a Tiled layer")
    add("--threshold", type=int, metavar="0-255", help="in an image, darker pixels are walls")
    add("--cell", type=int, metavar="PIXELS", help="in an image, the side of a cell")
    add("--grid", metavar="ROWSxCOLS", help="in an image, the rows and columns of cells")
    add("--crop", metavar="LEFT,TOP,RIGHT,BOTTOM", help="the part of an image to read, in pixels")


def read_bytes(file: str | None, lang: str = "en") -> bytes:
    """A file's content; standard input's for None or `-`."""
    name = printable(file or "-")
    try:
        if file is None or file == "-":
            return _read_up_to_limit(_standard_input(lang))
        if Path(file).is_dir():  # Windows would call it a matter of permission
            raise MapError(Message("reading.is_folder", path=name))
        with Path(file).open("rb") as stream:
            check_bytes(os.fstat(stream.fileno()).st_size)
            return _read_up_to_limit(stream)
    except FileNotFoundError as error:
        raise MapError(Message("reading.no_such_file", path=name)) from error
    except OSError as error:
        raise MapError(Message("reading.cannot_read", path=name, reason=error.strerror)) from error


def load_map(file: str | None, args: argparse.Namespace, place_ends: bool = True) -> Reading:
    """Read a map as the options say, and print the reader's notes.

    Without `place_ends`, missing ends are left to the caller, and a walled corner is no question.
    """
    given = {field.name: getattr(args, field.name) for field in fields(Options)}
    for name, parse in _PARSERS.items():
        if given[name] is not None:
            given[name] = parse(given[name])
    options = Options(**given)
    read = read_map if place_ends else find_map
    reading = read(read_bytes(file, args.lang), options, PROBLEMS.values())
    for message in reading.notes:
        terminal.note(message, args.lang)
    return reading


def _numbers(text: str, count: int, refusal: str) -> tuple[int, ...]:
    words = re.split(r"\s*[,xX×]\s*|\s+", text.strip())
    if len(words) != count or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise MapError(Message(refusal, text=quoted(text)))
    return tuple(map(int, words))


def _standard_input(lang: str) -> io.BufferedIOBase:
    if sys.stdin is None:
        raise MapError(Message("reading.no_stdin"))
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
        terminal.note(Message("reading.type_here", keys=keys), lang)
    return cast(io.BufferedIOBase, sys.stdin.buffer)


def _read_up_to_limit(stream: io.BufferedIOBase) -> bytes:
    data = io.BytesIO()
    while piece := stream.read1(_PIECE):
        check_bytes(data.tell() + len(piece))
        data.write(piece)
    return data.getvalue()
