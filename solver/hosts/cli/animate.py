"""`wallbreak animate`."""

import argparse

from solver.core.errors import MapError
from solver.core.grid import Cell, Grid, parse_cell
from solver.core.messages import Message, say
from solver.core.problem import solve_grid
from solver.hosts.cli import source, terminal
from solver.hosts.cli.outfile import add_output, check_output
from solver.lesson.course import is_wall
from solver.lesson.export.animation import render_animation
from solver.problems import find_problem
from solver.problems.course import COURSE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a map, or - for standard input")
    add_output(parser, "the file to write: .gif")
    animated = [number for number, plan in COURSE.plans.items() if plan.animated]
    titles = (f"{number} {say('en', f'lesson.{number}.title').lower()}" for number in animated)
    parser.add_argument(
        "--chapter",
        type=int,
        choices=animated,
        help=f"{', '.join(titles)} (default: those that solve the map's problem)",
    )
    add_wall_option(parser)
    source.add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    check_output(args, ["gif"])
    follow_chapter(args)
    reading = source.load_map(args.file, args)
    solve_grid(reading.grid, reading.problem)  # refuses a map that lacks its target
    chapters = [args.chapter] if args.chapter else COURSE.summary(reading.problem)
    wall = chosen_wall(args, reading.grid)
    traces = {number: COURSE.trace(number, reading.grid, wall) for number in chapters}
    with terminal.ProgressBar() as bar:
        gif = render_animation(traces, args.lang, report=bar.show)
    terminal.save(args.output, gif)
    return 0


def add_wall_option(parser: argparse.ArgumentParser) -> None:
    summary = "the wall that chapter 1 breaks (default: the best)"
    parser.add_argument("--wall", metavar="ROW,COL", help=summary)


def chosen_wall(args: argparse.Namespace, grid: Grid) -> Cell | None:
    if args.wall is None:
        return None
    wall = parse_cell(args.wall)
    if not is_wall(grid, wall):
        raise MapError(Message("lesson.not_a_wall", cell=wall))
    return wall


def follow_chapter(args: argparse.Namespace) -> None:
    """A chapter picks its own problem, as `--problem` would."""
    if args.chapter is None:
        return
    problem = COURSE.find(args.chapter).problem
    if args.problem and not COURSE.teaches(args.chapter, find_problem(args.problem)):
        raise MapError(Message("lesson.other_problem", chapter=args.chapter, name=problem.name))
    args.problem = args.problem or problem.name
