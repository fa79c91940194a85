"""`-o`: the argument that names a file to write."""

import argparse
import os
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.hosts.cli import terminal


def add_output(parser: argparse.ArgumentParser, summary: str) -> None:
    """For a command that writes a file and cannot print it."""
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help=summary)
    parser.set_defaults(output_argument="output", input_arguments=["file"])


def check_output(args: argparse.Namespace, formats: Collection[str]) -> str:
    """The format that OUT's suffix names."""
    return check_suffix(args.output, formats)


def check_suffix(output: Path, formats: Collection[str]) -> str:
    path, file_format = printable(str(output)), output.suffix.lower().removeprefix(".")
    if file_format not in formats:
        suffixes = ", ".join(f".{each}" for each in formats)
        raise MapError(Message("cli.bad_suffix", path=path, suffixes=suffixes))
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
    parser.set_defaults(output_argument="output_file", input_arguments=inputs)


def check_outputs(args: argparse.Namespace) -> None:
    """Refuse a bad `-o`, of any command, before any work is done."""
    if "output_argument" in args and (output := getattr(args, args.output_argument)):
        check_place(output, args)


def deliver(args: argparse.Namespace, result: bytes) -> None:
    """Write a result to `-o FILE`, or print it."""
    if args.output_file:
        terminal.save(args.output_file, result)
    else:
        terminal.emit(result)


def check_place(output: Path, args: argparse.Namespace, flag: str = "-o") -> None:
    """Refuse a file that cannot be written, or that is an input under any of its names."""
    path = printable(str(output))
    # Path.is_dir raises on an overlong name.
    if not os.path.isdir(output.parent):  # noqa: PTH112
        raise MapError(
            Message("cli.cannot_write", path=path, reason=Message("cli.reason.no_folder"))
        )
    if os.path.isdir(output):  # noqa: PTH112
        raise MapError(Message("cli.cannot_write", path=path, reason=Message("cli.reason.folder")))
    for argument in args.input_arguments:
        value = getattr(args, argument, [])
        if any(_is_input(output, name) for name in (value if isinstance(value, list) else [value])):
            key = "cli.is_the_map" if argument == "file" else "cli.is_an_input"
            raise MapError(Message(key, path=path, flag=flag))


def _is_input(output: Path, name: str | None) -> bool:
    """None and `-` name standard input, which a shell's `<` may have opened on `output`."""
    with suppress(OSError):
        if name and name != "-":
            return output.is_file() and output.samefile(name)
        if sys.stdin and output.is_file():
            return os.path.samestat(output.stat(), os.fstat(sys.stdin.fileno()))
    return False
