"""`wallbreak pack`."""

import argparse

from solver.check.pack import write_pack
from solver.core.errors import printable
from solver.core.messages import say
from solver.hosts.cli import outfile, terminal
from solver.problems import find_problem, list_problems


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--problem", required=True, help=list_problems())
    outfile.add_output(parser, "the file to write")


def run(args: argparse.Namespace) -> int:
    problem = find_problem(args.problem)
    with terminal.ProgressBar() as bar:
        pack = write_pack(problem, args.lang, bar.show)
    terminal.save(args.output, pack)
    terminal.tell(say(args.lang, "check.pack.written", path=printable(str(args.output))))
    return 0
