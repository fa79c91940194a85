"""Someone's program, built if need be, and run on one input after another."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from solver.check.native.languages import Build, MissingTool, is_source, plan_build, with_stack
from solver.check.native.watch import Limits, Watch
from solver.check.runs import Ending, Run
from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.formats.decoding import decode_text

if sys.platform == "win32":
    from solver.check.native.windows import Launcher, stack_allowed
else:
    from solver.check.native.posix import Launcher, stack_allowed

_COMPILING = Limits(seconds=60, patience=600)
_ROOM_TO_COMPILE = 8 << 20  # bytes


class CompileError(Exception):
    def __init__(self, run: Run) -> None:
        self.run = run


class Program:
    """A command, run with no shell. Nothing of it is left running after a run."""

    def __init__(self, command: list[str], megabytes: int, *, has_stack: bool = False) -> None:
        self._name, wanted = command[0], megabytes << 20
        build = with_stack(command, megabytes, stack_allowed(wanted))
        self._small_stack = not (has_stack or build.has_stack)
        self._launcher = Launcher(build.run, wanted)

    def run(self, given: bytes, limits: Limits) -> Run:
        # A file, as at the judge: some programs ask for their input's size, and some never read it.
        with ExitStack() as stack:
            stdin = stack.enter_context(_temporary_file(given))
            _mark_unread(stdin)
            try:
                child = stack.enter_context(self._launcher.start(stdin))
            except OSError as error:
                raise MapError(_cannot_start(self._name, error)) from error
            run = Watch(child, limits).until_the_end()
            return replace(run, read_input=_was_read(stdin), small_stack=self._small_stack)

    def close(self) -> None:
        self._launcher.close()


@contextmanager
def open_program(command: list[str], megabytes: int) -> Iterator[Program]:
    """From a command, or from one source file. `megabytes` is the judge's limit on memory."""
    with ExitStack() as stack:
        build = Build([], command)
        if is_source(command):
            with _needing_room():
                folder = tempfile.TemporaryDirectory(
                    prefix="wallbreak-", ignore_cleanup_errors=True
                )
            build = _build(Path(command[0]), Path(stack.enter_context(folder)), megabytes)
        yield stack.enter_context(closing(Program(build.run, megabytes, has_stack=build.has_stack)))


def _build(source: Path, folder: Path, megabytes: int) -> Build:
    name = printable(str(source)[:200])
    try:
        text = decode_text(source.read_bytes())
    except OSError as error:
        missing = Message("stress.no_source", name=name)
        message = _cannot_start(name, error) if os.path.lexists(source) else missing
        raise MapError(message) from error
    try:
        with _needing_room():
            build = plan_build(source, text, folder, megabytes)
    except MissingTool as error:
        raise MapError(Message("stress.no_tool", tool=error.args[0], name=name)) from error
    if build.compile:
        with closing(Program(build.compile, megabytes=8)) as compiler:
            run = compiler.run(b"", _COMPILING)
        if run.status != 0 or run.ending is not Ending.EXITED:
            # Each compiler words a full disk in its own way and language, so test the disk itself.
            with _temporary_file(bytes(_ROOM_TO_COMPILE)):
                raise CompileError(run)
    return build


@contextmanager
def _needing_room() -> Iterator[None]:
    """A full temporary disk is no fault of the program's."""
    try:
        yield
    except OSError as error:
        raise MapError(Message("stress.no_room", reason=error.strerror)) from error


@contextmanager
def _temporary_file(content: bytes) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        with _needing_room():
            file = stack.enter_context(tempfile.TemporaryFile(buffering=0))
            rest = memoryview(content)
            while rest:  # on a nearly full disk, one write takes a part and only the next fails
                rest = rest[file.write(rest) :]
        yield file


def _mark_unread(file: IO[bytes]) -> None:
    file.seek(0)
    if sys.platform == "linux":
        os.utime(file.fileno(), (0, 1))


def _was_read(file: IO[bytes]) -> bool | None:
    """The program shares our place in the file, unless it opens /dev/stdin on Linux."""
    if file.tell() or sys.platform != "linux":
        return file.tell() > 0
    if os.fstat(file.fileno()).st_atime:
        return True
    file.read(1)  # to see whether this file system notes reads at all
    return False if os.fstat(file.fileno()).st_atime else None


def _cannot_start(name: str, error: OSError) -> Message:
    shown = printable(name[:200])
    if not isinstance(error, FileNotFoundError):
        return Message("stress.not_a_program", name=shown, reason=error.strerror)
    if len(name.split()) > 1:
        return Message("stress.not_found.quoted", name=shown)
    if os.path.lexists(name):
        return Message("stress.not_found.here", name=shown)
    return Message("stress.not_found", name=shown)
