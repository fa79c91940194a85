"""`wallbreak convert`."""

import argparse

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.formats.judge import write_input
from solver.hosts.cli import outfile, solve, source, terminal

configure = solve.configure


def run(args: argparse.Namespace) -> int:
    reading = source.load_map(args.file, args)
    grid, problem = reading.grid, reading.problem
    if problem.needs_target and grid.target is None:
        # Without its 2 the text would read back as a break map, with walls and open cells swapped.
        raise MapError(Message("problem.no_open_cell" if grid.walls.all() else "problem.no_target"))
    if grid.target is not None and "target" not in problem.marks:
        terminal.note(Message("reading.target_dropped"), args.lang)
    outfile.deliver(args, write_input(grid, problem))
    return 0
