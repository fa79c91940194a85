"""`wallbreak solve`."""

import argparse

from solver.cli import source, terminal
from solver.formats.judge import write_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a map (default: standard input)")
    source.add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    reading = source.load_map(args.file, args)
    terminal.emit(write_output(reading.problem.answer(reading.grid, None), reading.problem))
    return 0
