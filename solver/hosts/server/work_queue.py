"""Who works when. Each lane has a few places, and the other requests wait in order."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from solver.core.messages import say
from solver.engine.answering import Reply, answer, fail, read_request
from solver.engine.protocol import Failure, Lane
from solver.hosts.server.worker import WorkerPool

MOST_WAITING: dict[Lane, int] = {"small": 1000, "large": 200, "huge": 60, "apart": 60}


class WorkQueue:
    """Used from one event loop. Cancelling `answer` drops work that has not begun."""

    def __init__(self) -> None:
        self._threads = {"small": ThreadPoolExecutor(2), "large": ThreadPoolExecutor(2)}
        self._workers = {
            "huge": WorkerPool(1, idle_seconds=600, keeps_tabs=True),
            "apart": WorkerPool(2, idle_seconds=30, keeps_tabs=False),
        }
        self._waiting: Counter[Lane] = Counter()

    async def answer(self, name: str, body: bytes | bytearray, is_local: bool = False) -> Reply:
        request = read_request(name, body)
        if isinstance(request, Reply):
            return request
        lane, request.is_local = request.lane, is_local
        if self._waiting[lane] >= MOST_WAITING[lane]:
            return fail(Failure("busy", say(request.lang, "engine.busy")))
        self._waiting[lane] += 1
        try:
            if lane in self._workers:
                return await self._workers[lane].answer(name, body)
            return await asyncio.wrap_future(self._threads[lane].submit(answer, name, request))
        except OSError:  # a worker was ended, most likely by the system, for its memory
            return fail(Failure("broken", say(request.lang, "engine.no_memory")))
        finally:
            self._waiting[lane] -= 1

    def prepare(self) -> None:
        self._workers["apart"].prepare()

    def close(self) -> None:
        for workers in self._workers.values():
            workers.close()
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)
