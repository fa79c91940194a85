"""The server's handle on one worker process."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from solver.hosts.server import worker_main
from solver.hosts.server.worker_main import receive, send


class Worker:
    """Answers one call at a time, in order. A process that has died is replaced at the next."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)  # to wait on the pipes
        self._is_ended = False
        self._start()

    def answer(self, name: str, body: bytes | bytearray) -> asyncio.Future[bytes]:
        """Fails with `OSError` if the process dies while it works on this call."""
        return asyncio.wrap_future(self._thread.submit(self._exchange, name, body))

    def end(self) -> None:
        self._is_ended = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._process.kill()
        self._process.wait()

    def _start(self) -> None:
        self._process = process = subprocess.Popen(
            [sys.executable, "-m", worker_main.__name__],
            cwd=Path(__file__).parents[3],  # where `solver` is, installed or not
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl+C reaches a whole process group. The server ends its workers itself.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin and process.stdout
        self._requests, self._replies = process.stdin, process.stdout

    def _exchange(self, name: str, body: bytes | bytearray) -> bytes:
        try:
            self._hand_over(name, body)
        except OSError:  # with no receipt, it died before this call and not because of it
            with suppress(OSError):
                self._requests.close()
            if self._is_ended:
                raise
            self._process.wait()
            self._start()
            self._hand_over(name, body)
        return receive(self._replies)

    def _hand_over(self, name: str, body: bytes | bytearray) -> None:
        send(self._requests, name.encode())
        send(self._requests, body)
        receive(self._replies)
