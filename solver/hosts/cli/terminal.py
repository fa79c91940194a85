"""Standard streams and files: results to standard output, all else to standard error."""

import argparse
import errno
import locale
import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import LANGUAGES, Message, say
from solver.hosts.cli import interrupts
from solver.hosts.cli.writing import write_files, write_stream

WRONG_ANSWER = 1
BAD_INPUT = 2
INTERRUPTED = interrupts.INTERRUPTED

_REASONS = {
    errno.ENOSPC: "cli.reason.full",
    errno.EACCES: "cli.reason.denied",
    errno.ENOENT: "cli.reason.no_folder",
    errno.EISDIR: "cli.reason.folder",
    errno.EBADF: "cli.reason.closed",
}


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=system_language(),
        help="language of messages (default: the system's)",
    )


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if name.lower().startswith("ko") else "en"


def emit(result: bytes | str) -> None:
    """Print a result whole, with no carriage returns added, or raise MapError."""
    try:
        write_stream(sys.stdout, result)
    except OSError as error:
        raise MapError(Message("cli.cannot_print", reason=_reason(error))) from error


def show(text: str) -> None:
    """Print a result that is meant for people."""
    emit(text + "\n")


def tell(text: str, end: str = "\n") -> None:
    with suppress(OSError):  # there is nowhere left to say so
        write_stream(sys.stderr, text + end)


def note(message: Message, lang: str) -> None:
    tell(say(lang, "cli.note", message=message))


def refuse(error: MapError, lang: str) -> None:
    tell(say(lang, "cli.error", message=error.message))
    if error.place:
        before, fault, after = error.place.excerpt()
        margin = f"  {error.place.line} | "
        indent = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in margin + before)
        tell(f"{margin}{before}{fault}{after}\n{' ' * indent}^")


def save(path: Path, content: bytes) -> None:
    save_together({path: content})


def save_together(files: dict[Path, bytes]) -> None:
    """Write all of the files or none of them."""
    try:
        write_files(files)
    except OSError as error:
        path = printable(str(error.filename))
        raise MapError(Message("cli.cannot_write", path=path, reason=_reason(error))) from error


def _reason(error: OSError) -> Message | str:
    key = _REASONS.get(error.errno or 0)
    return Message(key) if key else error.strerror or str(error)


class ProgressBar:
    """One line that redraws itself in a terminal, and a line a quarter anywhere else."""

    _WIDTH = 24

    def __init__(self) -> None:
        self._live = sys.stderr is not None and sys.stderr.isatty()
        self._drawn = 0
        self._quarter = -1

    def show(self, share: float, label: str = "") -> None:
        filled = round(share * self._WIDTH)
        line = f"[{'#' * filled:.<{self._WIDTH}}] {share:4.0%} {label}".rstrip()
        if self._live:
            tell(f"\r{line:<{self._drawn}}", end="")
            self._drawn = 2 * len(line) - sum(char.isascii() for char in line)
        elif int(share * 4) > self._quarter:
            self._quarter = int(share * 4)
            tell(line)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            tell(f"\r{'':<{self._drawn}}\r", end="")
