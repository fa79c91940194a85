"""`wallbreak generate`."""

import argparse
from dataclasses import replace

import numpy as np

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.explore.generators import KINDS, Recipe, generate
from solver.formats.judge import write_input
from solver.hosts.cli import outfile, terminal
from solver.problems import find_problem, list_problems


def configure(parser: argparse.ArgumentParser) -> None:
    defaults = ", ".join(
        f"{kind.density} for {name}" for name, kind in KINDS.items() if kind.density
    )
    parser.add_argument("kind", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--rows", type=int, required=True, metavar="N", help="the map's height")
    parser.add_argument("--cols", type=int, required=True, metavar="M", help="the map's width")
    parser.add_argument(
        "--density", type=float, metavar="D", help=f"share of walls, 0 to 1 (default: {defaults})"
    )
    parser.add_argument(
        "--seed", type=int, metavar="S", help="the same seed gives the same map (default: 0)"
    )
    parser.add_argument(
        "--problem", default="break", metavar="P", help=f"{list_problems()} (default: break)"
    )
    outfile.add_output_option(parser, "the map")


def run(args: argparse.Namespace) -> int:
    problem = find_problem(args.problem)
    grid = generate(Recipe(args.kind, args.rows, args.cols, args.density, args.seed or 0))
    if problem.needs_target:
        grid = problem.place_marks(grid, None).grid
        if grid.target is None:
            raise MapError(Message("explore.generate.no_open_cell"))
    fitted = problem.constraints.fit(grid.walls)
    if opened := [str(tuple(cell)) for cell in np.argwhere(fitted != grid.walls).tolist()]:
        terminal.note(Message("explore.generate.opened", cells=", ".join(opened)), args.lang)
    grid = replace(grid, walls=fitted)
    for message in _notes(args, grid, problem):
        terminal.note(message, args.lang)
    outfile.deliver(args, write_input(grid, problem))
    return 0


def _notes(args: argparse.Namespace, grid: Grid, problem: Problem) -> list[Message]:
    kind, notes = KINDS[args.kind], []
    for flag, used in (("density", kind.density is not None), ("seed", kind.seeded)):
        if getattr(args, flag) is not None and not used:
            notes.append(Message("explore.generate.ignored", kind=args.kind, flag=f"--{flag}"))
    if grid.target is not None:
        notes.append(Message("explore.generate.target", row=grid.target[0], col=grid.target[1]))
    if violation := problem.constraints.violation(grid):
        notes.append(violation)
    return notes
