"""`wallbreak stress`."""

import argparse
import math
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from solver.check import stress
from solver.check.native.program import CompileError, Program, open_program
from solver.check.native.watch import Limits
from solver.check.outcome import Outcome, judge
from solver.check.runs import Trial
from solver.core.errors import MapError
from solver.core.messages import Message, say
from solver.hosts.cli import outfile, terminal
from solver.hosts.cli.stress_report import compile_lines, failure_lines, pass_lines
from solver.problems import find_problem, list_problems


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --problem PROBLEM [options] (SOURCE | -- COMMAND...)"
    parser.add_argument("--problem", required=True, help=list_problems())
    for flag, default, what in (
        ("--budget", stress.BUDGET, "time for the whole search, shrinking included"),
        ("--time-limit", stress.TIME_LIMIT, "CPU time for one case"),
    ):
        summary = f"{what} (default: {default:g})"
        parser.add_argument(flag, type=_seconds, default=default, metavar="SECONDS", help=summary)
    outfile.add_output_option(parser, "the failing input", "command")
    parser.add_argument(
        "command",
        nargs="+",
        metavar="COMMAND",
        help="a .py, .cpp, .c, .java or .js file; or what runs the program, such as pypy3 main.py",
    )


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def run(args: argparse.Namespace) -> int:
    problem = find_problem(args.problem)
    try:
        with (
            _signals_as_interrupts(),
            open_program(args.command, problem.judge.megabytes) as program,
        ):
            search = stress.Search(
                lambda trial: _attempt(program, trial), problem, args.budget, args.time_limit
            )
            interrupted = not _run_with_progress(search, args.lang)
    except CompileError as error:
        terminal.tell("\n".join(compile_lines(error.run, args.lang)))
        return terminal.BAD_INPUT

    if failure := search.failure or search.layout:
        try:
            outfile.deliver(args, failure.trial.given)
        finally:  # a full disk should not cost the account too
            terminal.tell("\n".join(failure_lines(search, args.output_file, args.lang)))
    elif interrupted:
        terminal.tell(say(args.lang, "stress.interrupted", count=len(search.passed)))
    elif search.passed:
        terminal.tell("\n".join(pass_lines(search, args.lang)))
    else:
        raise MapError(Message("stress.no_time", budget=args.budget, limit=args.time_limit))
    if interrupted:
        return terminal.INTERRUPTED
    return terminal.WRONG_ANSWER if failure else 0


def _attempt(program: Program, trial: Trial) -> Outcome:
    limits = Limits(trial.seconds, trial.patience, trial.output_limit)
    return judge(trial, program.run(trial.given, limits))


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """So that these too end with the smallest failure so far, and with the build cleared away."""
    with ExitStack() as stack:
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
            if (number := getattr(signal, name, None)) and signal.getsignal(
                number
            ) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _run_with_progress(search: stress.Search, lang: str) -> bool:
    """Whether the search came to its own end."""
    try:
        with terminal.ProgressBar() as bar:
            search.progress = lambda share, label: bar.show(share, label.text(lang))
            search.run()
    except KeyboardInterrupt:
        return False
    return True
