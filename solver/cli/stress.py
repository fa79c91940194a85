"""`wallbreak stress`."""

import argparse
import math
import signal
from collections.abc import Iterator
from functools import partial

from solver.check import stress
from solver.check.cases import JUDGE_SECONDS, Case, full_cases
from solver.check.failure import Failure, Kind
from solver.check.findings import excerpt
from solver.check.printout import decode_output, split_lines
from solver.check.program import run_command
from solver.cli import terminal
from solver.cli.check import faults, mistake_lines
from solver.errors import MapError
from solver.formats.judge import write_input, write_output
from solver.formats.link import write_link
from solver.messages import Message, say
from solver.problems import Solution, find_problem

_PAGE = "http://127.0.0.1:8501/"
_LONGEST_LINK = 1000  # that is still worth printing in a terminal
_LINES_SHOWN = 12
_WINDOWS_FAULTS = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --problem PROBLEM [options] -- COMMAND..."
    parser.add_argument("--problem", required=True, help="break (16946) or distance (14940)")
    for flag, default, what in (
        ("--budget", stress.BUDGET, "the whole run, shrinking included"),
        ("--time-limit", stress.TIME_LIMIT, "one case"),
    ):
        summary = f"time for {what} (default: {default:g})"
        parser.add_argument(flag, type=_seconds, default=default, metavar="SECONDS", help=summary)
    parser.add_argument(
        "command", nargs="+", metavar="COMMAND", help="what runs the program: python main.py"
    )


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def run(args: argparse.Namespace) -> int:
    program = partial(run_command, args.command)
    search = stress.Search(program, find_problem(args.problem), args.budget, args.time_limit)
    interrupted = not _run_with_progress(search, args.lang)
    if search.failure and search.failed_case:
        terminal.emit(write_input(search.failure.solution.grid, search.problem))
        lines = _failure_lines(search, search.failure, search.failed_case, args.lang)
    elif interrupted:
        lines = iter([say(args.lang, "stress.interrupted", count=len(search.passed))])
    elif search.passed:
        lines = _pass_lines(search, args.lang)
    else:
        raise MapError(Message("stress.no_time", budget=args.budget, limit=args.time_limit))
    terminal.tell("\n".join(lines))
    if interrupted:
        return terminal.INTERRUPTED
    return terminal.WRONG_ANSWER if search.failure else 0


def _run_with_progress(search: stress.Search, lang: str) -> bool:
    """Whether the search came to its own end."""
    # The program is outside our process group, so a closed terminal would not reach it.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        with terminal.ProgressBar() as bar:
            search.progress = lambda share, label: bar.show(share, label.text(lang))
            search.run()
    except KeyboardInterrupt:
        return False
    return True


def _pass_lines(search: stress.Search, lang: str) -> Iterator[str]:
    name, seconds = max(search.passed.items(), key=lambda item: item[1])
    yield say(lang, "stress.passed", count=len(search.passed), name=name, seconds=seconds)
    if seconds > (limit := JUDGE_SECONDS[search.problem.name]):
        yield say(lang, "stress.over_judge", limit=limit)
    if missed := [
        case.name for case in full_cases(search.problem) if case.name not in search.passed
    ]:
        yield say(lang, "stress.untried.full", names=", ".join(missed))
    elif search.untried:
        yield say(lang, "stress.untried", count=len(search.untried))


def _failure_lines(search: stress.Search, failure: Failure, case: Case, lang: str) -> Iterator[str]:
    grid, report = failure.solution.grid, failure.report
    details = {"limit": search.time_limit, "status": _status_name(failure.run.status)}
    yield "\n" + say(lang, f"stress.{failure.kind}", rows=grid.rows, cols=grid.cols, **details)
    yield say(lang, "stress.shrunk" if search.fully_shrunk else "stress.unshrunk", name=case.name)
    yield from _outputs(failure, lang)
    if report:
        yield ""
        yield from faults(report, lang)
        if report.diagnosis:
            yield "\n" + report.diagnosis.text(lang)
        for mistake in report.mistakes:
            yield from mistake_lines(mistake, lang)
    if cause := failure.likely_cause(case):
        yield "\n" + say(lang, "stress.cause", cause=cause)
    if not search.passed and failure.kind in (Kind.CRASH, Kind.TIME_OUT):
        yield say(lang, "stress.never_ran")
    yield "\n" + _how_to_open(failure.solution, lang)


def _outputs(failure: Failure, lang: str) -> Iterator[str]:
    """Both outputs, round the first wrong row, and what a crash said."""
    solution, report = failure.solution, failure.report
    answer = write_output(solution.values, solution.problem)
    start = 0
    if report and report.first and not report.findings and solution.grid.rows > _LINES_SHOWN:
        start = max(0, report.first[0] - 2)
    for title, data in (("stress.expected", answer), ("stress.theirs", failure.run.stdout)):
        yield from _quoted(say(lang, title), split_lines(decode_output(data)), start, lang)
    if failure.kind is Kind.CRASH and (errors := split_lines(decode_output(failure.run.stderr))):
        if len(errors) > _LINES_SHOWN:  # the cause is at one end or the other
            errors[4:-7] = ["..."]
        yield "\n" + say(lang, "stress.stderr")
        yield from ("  " + excerpt(line, 200) for line in errors)


def _quoted(title: str, lines: list[str], start: int, lang: str) -> Iterator[str]:
    yield "\n" + title
    if start:
        yield "  " + say(lang, "stress.more_lines", count=start)
    yield from ("  " + excerpt(line, 76) for line in lines[start : start + _LINES_SHOWN])
    if not lines:
        yield "  " + say(lang, "stress.nothing")
    if (rest := len(lines) - start - _LINES_SHOWN) > 0:
        yield "  " + say(lang, "stress.more_lines", count=rest)


def _status_name(status: int) -> str:
    if status < 0 and -status in list(signal.Signals):
        return signal.Signals(-status).name
    return _WINDOWS_FAULTS.get(status, f"exit status {status}")


def _how_to_open(solution: Solution, lang: str) -> str:
    try:
        link = _PAGE + write_link(solution.grid, solution.problem, mode="check")
    except MapError:
        return say(lang, "stress.open.file")
    return say(lang, "stress.open.file" if len(link) > _LONGEST_LINK else "stress.open", link=link)
