"""Watching a running program: its output, its time on the processor and its memory."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil

from solver.check.native.child import Child, Exit
from solver.check.runs import Ending, Run

_STDERR_KEPT = 1 << 15  # at each end: Java names its error first, Python last
_CHUNK = 1 << 16
_POLL_SECONDS = 0.05  # Windows also delivers Ctrl-C only between waits.
_IDLE_SHARE = 0.02  # of the clock's time: a program that gets less is waiting, not crowded out


class Limits(NamedTuple):
    seconds: float  # of the processor's time
    patience: float  # seconds by the clock
    output: int = 1 << 20  # bytes
    megabytes: int = 1536  # far beyond any judge, but short of harming the computer
    is_done: Callable[[], bool] = bool  # gives up once this is true


class Watch:
    def __init__(self, child: Child, limits: Limits, stop: threading.Event) -> None:
        self._child, self._limits, self._stop = child, limits, stop
        self._started = time.monotonic()
        self._stdout, self._stderr = bytearray(), bytearray()
        self._exit = Exit(1, 0, 0)
        self._seconds, self._peak = 0.0, 0
        self._last_work = self._started, 0.0  # by the clock, and by the processor
        self._over = threading.Event()

    def until_the_end(self) -> Run:
        jobs = self._await_exit, self._read_stdout, self._read_stderr
        waiter, *readers = threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        for thread in threads:
            thread.start()
        ending = None
        while not (ending or self._over.wait(_POLL_SECONDS)):
            ending = self._poll()
        elapsed = time.monotonic() - self._started
        self._child.kill()
        waiter.join()
        for thread in readers:
            thread.join(timeout=5)  # a process beyond our reach may hold a pipe open

        self._seconds = max(self._seconds, self._exit.seconds)
        seconds = min(self._seconds, elapsed)
        if len(self._stdout) > self._limits.output:
            ending = Ending.FLOODED
        elif not ending:
            ending = Ending.TIMED_OUT if seconds > self._limits.seconds else Ending.EXITED
        megabytes = max(self._peak, self._exit.peak_bytes) / (1 << 20) or None
        outputs = bytes(self._stdout), bytes(self._stderr)
        return Run(*outputs, self._exit.status, seconds, elapsed, ending, megabytes)

    def _poll(self) -> Ending | None:
        self._measure()
        now, limits = time.monotonic(), self._limits
        if self._stop.is_set() or limits.is_done():
            return Ending.GAVE_UP
        # Threads can spend more than the clock shows, as Java's compiler does. That is forgiven.
        if min(self._seconds, now - self._started) > limits.seconds:
            return Ending.TIMED_OUT
        if self._peak > limits.megabytes << 20:
            return Ending.OUT_OF_MEMORY
        window, (since, seconds) = max(limits.seconds, 2), self._last_work
        if self._seconds - seconds > _IDLE_SHARE * window:
            self._last_work = now, self._seconds
        elif now - since > window:
            return Ending.STALLED
        return Ending.GAVE_UP if now - self._started > limits.patience else None

    def _measure(self) -> None:
        seconds, held = 0.0, 0
        with suppress(psutil.Error, OSError):  # it has just ended
            root = psutil.Process(self._child.pid)
            for process in (root, *root.children(recursive=True)):
                seconds += sum(process.cpu_times()[:4])  # with the children that have ended
                held += process.memory_info().rss
        self._seconds, self._peak = max(self._seconds, seconds), max(self._peak, held)

    def _await_exit(self) -> None:
        self._exit = self._child.wait()
        self._over.set()

    def _read_stdout(self) -> None:
        with self._child.stdout as pipe:
            while len(self._stdout) <= self._limits.output and (chunk := pipe.read(_CHUNK)):
                self._stdout += chunk
            if len(self._stdout) > self._limits.output:
                self._over.set()

    def _read_stderr(self) -> None:
        with self._child.stderr as pipe:
            while chunk := pipe.read(_CHUNK):
                self._stderr += chunk
                del self._stderr[_STDERR_KEPT:-_STDERR_KEPT]
