"""`wallbreak animate`."""

import argparse

from solver.core.errors import MapError
from solver.core.grid import Cell, Grid, parse_cell
from solver.core.messages import Message, say
from solver.core.problem import solve_grid
from solver.hosts.cli import source, terminal
from solver.hosts.cli.outfile import add_output, check_output
from solver.lesson.export.animation import render_animation
from solver.problems import find_problem
from solver.problems.course import chapters_to_animate, entries, find_chapter, trace_chapter


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a map, or - for standard input")
    add_output(parser, "the file to write: .gif")
    animated = [number for number, (_, plan) in entries().items() if plan.animated]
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
    chapters = chapters_to_animate(reading.problem, args.chapter)
    wall = chosen_wall(args, reading.grid)
    traces = {number: trace_chapter(number, reading.grid, wall) for number in chapters}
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
    row, col = wall = parse_cell(args.wall)
    if not (0 <= row < grid.rows and 0 <= col < grid.cols and grid.walls[wall]):
        raise MapError(Message("lesson.not_a_wall", cell=wall))
    return wall


def follow_chapter(args: argparse.Namespace) -> None:
    """A chapter picks its own problem, as `--problem` would."""
    if args.chapter is None:
        return
    problem = find_chapter(args.chapter).problem
    if args.problem and find_problem(args.problem) is not problem:
        raise MapError(Message("lesson.other_problem", chapter=args.chapter, name=problem.name))
    args.problem = problem.name
