"""The arguments that name a map and say how to read it."""

import argparse
import sys
from pathlib import Path

from solver.cli import terminal
from solver.formats.reader import Options, Reading, read_map
from solver.grid import parse_cell
from solver.problems import find_problem


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--problem", help="break (16946) or distance (14940)")
    parser.add_argument("--target", metavar="ROW,COL", help="the target, counted from 0")


def read_bytes(file: str | None) -> bytes:
    """A file's content; standard input's for None or `-`."""
    return sys.stdin.buffer.read() if file in (None, "-") else Path(str(file)).read_bytes()


def load_map(file: str | None, args: argparse.Namespace) -> Reading:
    """Read a map as the options say, and print the reader's notes."""
    options = Options(
        problem=find_problem(args.problem) if args.problem else None,
        target=parse_cell(args.target) if args.target else None,
    )
    reading = read_map(read_bytes(file), options)
    for message in reading.notes:
        terminal.note(message, args.lang)
    return reading
