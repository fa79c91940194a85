"""`-o`: the argument that names a file to write."""

import argparse
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.hosts.cli import terminal


def add_output(parser: argparse.ArgumentParser, summary: str) -> None:
    """For a command that writes a file and cannot print it."""
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help=summary)


def check_output(args: argparse.Namespace, formats: Collection[str]) -> str:
    """The format that OUT's suffix names. A bad OUT is refused before any drawing is done."""
    output: Path = args.output
    path, file_format = printable(str(output)), output.suffix.lower().removeprefix(".")
    if file_format not in formats:
        suffixes = ", ".join(f".{each}" for each in formats)
        raise MapError(Message("cli.bad_suffix", path=path, suffixes=suffixes))
    _check_place(output, args, ["file"])
    return file_format


def add_output_option(parser: argparse.ArgumentParser, what: str, *inputs: str) -> None:
    """For a command that prints with `deliver`. `inputs` name the arguments that hold its files.

    A shell's `>` is not enough: PowerShell 5.1 writes UTF-16, which a judge program cannot read.
    """
    parser.add_argument(
        "-o",
        "--output",
        dest="output_file",
        type=lambda name: None if name == "-" else Path(name),
        metavar="FILE",
        help=f"write {what} to this file (default: standard output)",
    )
    parser.set_defaults(input_arguments=inputs)


def check_output_option(args: argparse.Namespace) -> None:
    """Refuse a bad `-o FILE` before any work is done."""
    if getattr(args, "output_file", None):
        _check_place(args.output_file, args, args.input_arguments)


def deliver(args: argparse.Namespace, result: bytes) -> None:
    """Write a result to `-o FILE`, or print it."""
    if args.output_file:
        terminal.save(args.output_file, result)
    else:
        terminal.emit(result)


def _check_place(output: Path, args: argparse.Namespace, inputs: Iterable[str]) -> None:
    path = printable(str(output))
    # Path.is_dir raises on an overlong name.
    if not os.path.isdir(output.parent):  # noqa: PTH112
        raise MapError(
            Message("cli.cannot_write", path=path, reason=Message("cli.reason.no_folder"))
        )
    if os.path.isdir(output):  # noqa: PTH112
        raise MapError(Message("cli.cannot_write", path=path, reason=Message("cli.reason.folder")))
    for argument in inputs:
        value = getattr(args, argument, None) or []
        for name in value if isinstance(value, list) else [value]:
            with suppress(OSError):
                if output.is_file() and output.samefile(name):
                    key = "cli.is_the_map" if argument == "file" else "cli.is_an_input"
                    raise MapError(Message(key, path=path))
