"""`wallbreak sweep`."""

import argparse

from solver.core.errors import MapError, printable
from solver.core.messages import Message, say
from solver.explore.sweep import Plan, sweep, write_csv
from solver.hosts.cli import outfile, terminal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=int, required=True, metavar="N", help="each map is N by N")
    parser.add_argument(
        "--trials", type=int, required=True, metavar="T", help="maps at each density"
    )
    parser.add_argument(
        "--densities", required=True, metavar="D,D,...", help="shares of walls, each from 0 to 1"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="picks the maps (default: 0)"
    )
    outfile.add_output_option(parser, "the CSV")


def run(args: argparse.Namespace) -> int:
    densities = tuple(_density(word) for word in args.densities.replace(",", " ").split())
    plan = Plan(args.size, args.trials, densities, args.seed)
    label = say(args.lang, "explore.sweep.running", count=plan.trials * len(densities))
    with terminal.ProgressBar() as bar:
        shown = -1

        def report(share: float) -> None:
            nonlocal shown
            if int(share * 100) > shown:  # a small map is solved sooner than a terminal draws
                shown = int(share * 100)
                bar.show(share, label)

        points = sweep(plan, report)
    outfile.deliver(args, write_csv(points))
    return 0


def _density(word: str) -> float:
    try:
        return float(word)
    except ValueError:
        raise MapError(Message("explore.sweep.not_a_density", text=printable(word[:40]))) from None
