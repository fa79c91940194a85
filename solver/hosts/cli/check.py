"""`wallbreak check`."""

import argparse
import json
import textwrap
from collections.abc import Iterator

from solver.check.explain import faults
from solver.check.maps import sketch_for
from solver.check.mistakes import hidden_mistakes, revealing_map
from solver.check.source import usual_file
from solver.check.verdict import Report, Verdict, check_printed, refusal
from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.launcher import command_prefix
from solver.core.messages import Message, say
from solver.core.problem import Mistake, Problem, solve_grid
from solver.formats.judge import write_input
from solver.hosts.cli import source, terminal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the map")
    parser.add_argument(
        "output", metavar="OUTPUT", help="what the program printed for it (- for standard input)"
    )
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    parser.add_argument(
        "--any-size", action="store_true", help="also check a map whose size the judge never gives"
    )
    source.add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.input == args.output == "-":
        raise MapError(Message("check.both_stdin"))
    reading = source.load_map(args.input, args, place_ends=False)
    solution = solve_grid(reading.grid, reading.problem)  # first: each takes much memory at 4096
    if refused := refusal(solution, any_size=args.any_size):
        is_size_alone = refusal(solution, any_size=True) is None
        raise MapError(Message("check.any_size", refusal=refused) if is_size_alone else refused)
    report = check_printed(source.read_bytes(args.output, args.lang), solution)
    if args.json:
        terminal.emit(json.dumps(_summary(report)).encode() + b"\n")
    else:
        terminal.show("\n".join(_account(report, args.lang)))
    return 0 if report.verdict is Verdict.ACCEPTED else terminal.WRONG_ANSWER


def _summary(report: Report) -> dict[str, object]:
    return {
        "verdict": report.verdict,
        "wrong_cells": report.wrong_cells,
        "first": report.first,
        "mistakes": [mistake.id for mistake in report.mistakes],
    }


def _account(report: Report, lang: str) -> Iterator[str]:
    problem = report.solution.problem
    yield report.headline.text(lang)
    yield from (f"  {fault.text(lang)}" for fault in faults(report))
    if report.diagnosis:
        yield "\n" + report.diagnosis.text(lang)
    for mistake in report.mistakes:
        yield from mistake_lines(mistake, lang)
        yield "  " + say(lang, "check.smallest") + ":"
        yield _indented(sketch_for(mistake.picture, problem), problem)
    hidden = hidden_mistakes(report.solution) if report.verdict is Verdict.ACCEPTED else []
    if hidden:
        yield "\n" + say(lang, "check.hidden", count=len(hidden))
        yield from (f"  {each.id}: {each.title.text(lang)}" for each in hidden)
    if hidden or len(report.mistakes) > 1:
        yield "\n" + say(lang, "check.revealing") + ":"
        yield _indented(revealing_map(problem), problem)
    # One map settles nothing, whatever it showed.
    command = f"{command_prefix()} stress --problem {problem.name} {usual_file(report.source)}"
    yield "\n" + say(lang, "check.try_stress", command=command)


def mistake_lines(mistake: Mistake, lang: str) -> Iterator[str]:
    yield f"\n{mistake.id}: {mistake.title.text(lang)}"
    yield "  " + mistake.explanation.text(lang)
    yield "  " + say(lang, "check.hint", hint=mistake.hint)


def _indented(grid: Grid, problem: Problem) -> str:
    return textwrap.indent(write_input(grid, problem).decode().rstrip(), "    ")
