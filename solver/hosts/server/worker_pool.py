"""Worker processes, started when they are needed and ended when they are idle."""

import asyncio
import time

from solver.engine.packet import pack
from solver.hosts.server.worker import Worker

_IDLE_SECONDS = 30
_GRACE_SECONDS = 1  # for a cancelled call to finish, since a new worker takes as long to start


class WorkerPool:
    """It has no limit of its own: its callers limit how many workers they take at once."""

    def __init__(self) -> None:
        self._all: set[Worker] = set()
        self._starting: set[Worker] = set()
        self._unused: list[Worker] = []
        self._idle_since: dict[Worker, float] = {}
        self._waiting = 0
        self._one_is_free = asyncio.Event()

    async def answer(self, name: str, body: bytes | bytearray) -> bytes:
        """If it is cancelled, work that goes on for long is stopped."""
        worker = await self.take()
        work = worker.answer(name, body)
        try:
            await asyncio.wait([work])
        finally:
            await asyncio.wait([work], timeout=_GRACE_SECONDS)
            if work.cancel():
                self.end(worker)
            else:
                self.give_back(worker)
        return work.result()

    async def take(self) -> Worker:
        """The first to be free, which may be an old one while a new one is still starting."""
        self._waiting += 1
        try:
            while not (self._idle_since or self._unused):
                if len(self._starting) < self._waiting:
                    self._start()
                self._one_is_free.clear()
                await self._one_is_free.wait()
        finally:
            self._waiting -= 1
        # One that has worked before has its libraries loaded.
        return self._idle_since.popitem()[0] if self._idle_since else self._unused.pop()

    def give_back(self, worker: Worker) -> None:
        self._idle_since[worker] = time.monotonic()
        self._one_is_free.set()

    def end(self, worker: Worker) -> None:
        self._all.discard(worker)
        worker.end()

    def tidy(self) -> None:
        """End idle workers to free their memory, but keep one ready for the next call."""
        for worker, since in list(self._idle_since.items()):
            if time.monotonic() - since > _IDLE_SECONDS:
                del self._idle_since[worker]
                self.end(worker)
        while len(self._unused) > 1:
            self.end(self._unused.pop())
        if not (self._idle_since or self._unused or self._starting):
            self._start()

    def close(self) -> None:
        for worker in list(self._all):
            self.end(worker)

    def _start(self) -> None:
        def started(ping: asyncio.Future[bytes]) -> None:
            if not ping.cancelled():
                ping.exception()  # if it cannot start, its first call will fail and say so
            self._starting.remove(worker)
            self._unused.append(worker)
            self._one_is_free.set()

        worker = Worker()
        self._all.add(worker)
        self._starting.add(worker)
        worker.answer("ping", pack({})).add_done_callback(started)
