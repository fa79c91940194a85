"""Request queues, by cost, so that quick work never waits for slow work."""

import asyncio
import logging
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import msgspec

from solver.engine.answering import answer, fail, read_request
from solver.engine.calls.view import TabRequest
from solver.engine.protocol import Cost, Request
from solver.engine.tabs import TABS
from solver.hosts.server.tab_workers import TabWorkers
from solver.hosts.server.worker_pool import WorkerPool

MOST_WAITING: dict[Cost, int] = {
    "small": 1000,
    "large": 200,
    "huge": 60,
    "slow": 60,
    "unknown": 200,
}
_WORKERS = 4  # for each cost
_TAB_WORKERS = 3  # for tabs with huge maps; a fourth would take the server past 2 GB
_SMALL_BODY = 200_000  # bytes; a longer request is not small, whatever the size of its map


class WorkQueue:
    """Used from one event loop. Cancelling `answer` drops work that has not begun.

    Only work that is sure to be brief runs on the server's threads, since they share Python's
    global lock. The rest runs in worker processes, among which the system shares the processor.
    """

    def __init__(self) -> None:
        self._threads = {"small": ThreadPoolExecutor(2), "large": ThreadPoolExecutor(2)}
        self._pool = WorkerPool()
        self._tab_workers = TabWorkers(self._pool, _TAB_WORKERS)
        self._places: dict[Cost, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_WORKERS)
        )
        self._waiting: Counter[Cost] = Counter()

    async def answer(self, name: str, body: bytes | bytearray) -> bytes:
        try:
            request = read_request(name, body)
        except msgspec.DecodeError:
            return answer(name, body)  # which says what is wrong with it
        cost = request.cost
        if cost == "small" and len(body) > _SMALL_BODY:
            cost = "large"
        if self._waiting[cost] >= MOST_WAITING[cost]:
            return fail("busy", "engine.busy", request.lang)
        self._waiting[cost] += 1
        try:
            return await self._run(cost, request, name, body)
        except OSError as error:
            logging.getLogger("wallbreak").error("The worker for %s stopped: %r", name, error)
            return fail("broken", "engine.worker_stopped", request.lang)
        finally:
            self._waiting[cost] -= 1

    async def _run(self, cost: Cost, request: Request, name: str, body: bytes | bytearray) -> bytes:
        tab = request.tab if isinstance(request, TabRequest) else None
        if cost == "small" or (tab and cost == "large"):
            return await asyncio.wrap_future(self._threads[cost].submit(answer, name, body))
        if tab:
            return await self._tab_workers.answer(tab, name, body)
        async with self._places[cost]:
            return await self._pool.answer(name, body)

    def tidy(self) -> None:
        """Free the memory that nobody is using, and have a worker ready."""
        TABS.drop_unused()
        self._tab_workers.tidy()
        self._pool.tidy()

    def close(self) -> None:
        self._pool.close()
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)
