"""`wallbreak solve`."""

import argparse

from solver.core.problem import solve_grid
from solver.formats.judge import write_output
from solver.hosts.cli import outfile, source


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a map (default: standard input)")
    outfile.add_output_option(parser, "the result", "file")
    source.add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    reading = source.load_map(args.file, args)
    outfile.deliver(args, write_output(solve_grid(reading.grid, reading.problem)))
    return 0
