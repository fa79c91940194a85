"""A running program, on POSIX and Windows."""

from collections.abc import Callable
from typing import IO, NamedTuple


class Exit(NamedTuple):
    status: int
    seconds: float  # of the processor's time
    peak_bytes: int


class Child(NamedTuple):
    pid: int
    stdout: IO[bytes]
    stderr: IO[bytes]
    wait: Callable[[], Exit]  # call it once
    kill: Callable[[], None]  # with all that it has started
