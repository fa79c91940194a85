"""A process that answers calls, so that slow Python does not hold up the server's threads.

It reads requests from its input and writes replies to its output, and ends when the server does.
"""

import asyncio
import os
import signal
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO

from solver.core.groups import label_groups
from solver.engine.answering import Reply, answer, known_calls, read_request
from solver.engine.protocol import Request

_HEAD = struct.Struct("<II")  # a request's two lengths, or a reply's status and length


class Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[3],  # where `solver` is, installed or not
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def answer(self, name: str, body: bytes | bytearray) -> Reply:
        """Waits for the reply. Raises `OSError` if the process ends first."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        requests.write(_HEAD.pack(len(name), len(body)) + name.encode())
        requests.write(body)
        requests.flush()
        status, length = _HEAD.unpack(_read(replies, _HEAD.size))
        return Reply(status, _read(replies, length))

    def end(self) -> None:
        self._process.kill()
        self._process.wait()


class WorkerPool:
    """Up to `count` workers, started when needed. One left idle ends, and gives its memory back."""

    def __init__(self, count: int, *, idle_seconds: float, keeps_tabs: bool) -> None:
        self._places = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(count)  # to wait on the pipes
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        self._spare: Worker | None = None  # unused, so it has no memory to give back
        self._idle_seconds, self._keeps_tabs = idle_seconds, keeps_tabs

    async def answer(self, name: str, body: bytes | bytearray) -> Reply:
        """Cancelling it ends the worker, unless other tabs' answers would go with it."""
        await self._places.acquire()
        work = asyncio.ensure_future(self._work(name, body))
        work.add_done_callback(lambda _: self._places.release())
        return await (asyncio.shield(work) if self._keeps_tabs else work)

    def prepare(self) -> None:
        """Have a worker ready, since one takes a second to start."""
        if not self._idle and not self._spare:
            self._spare = Worker()

    def close(self) -> None:
        for worker in list(self._idle):
            self._dismiss(worker)
        if self._spare:
            self._spare.end()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _work(self, name: str, body: bytes | bytearray) -> Reply:
        if self._idle:
            worker, dismissal = self._idle.popitem()
            dismissal.cancel()
        else:
            worker, self._spare = self._spare or Worker(), None
        try:
            reply = await asyncio.wrap_future(self._threads.submit(worker.answer, name, body))
        except (OSError, asyncio.CancelledError):
            worker.end()
            raise
        self._rest(worker)
        return reply

    def _rest(self, worker: Worker) -> None:
        loop = asyncio.get_running_loop()
        self._idle[worker] = loop.call_later(self._idle_seconds, self._dismiss, worker)

    def _dismiss(self, worker: Worker) -> None:
        self._idle.pop(worker).cancel()
        worker.end()


def _read(stream: IO[bytes], length: int) -> bytes:
    data = stream.read(length)
    if len(data) < length:
        raise BrokenPipeError
    return data


def _serve_one(requests: IO[bytes], replies: IO[bytes]) -> None:
    name_length, length = _HEAD.unpack(_read(requests, _HEAD.size))
    name = _read(requests, name_length).decode()
    request = read_request(name, _read(requests, length))
    if isinstance(request, Request):
        request.is_local = False
    status, body = request if isinstance(request, Reply) else answer(name, request)
    replies.write(_HEAD.pack(status, len(body)))
    replies.write(body)
    replies.flush()


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(5)  # clicks come first
    # Ctrl+C reaches the whole terminal. The server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        known_calls()
        label_groups([[0]])  # loads SciPy
        while True:
            _serve_one(sys.stdin.buffer, replies)
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    _serve()
