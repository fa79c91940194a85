"""The workers that hold huge maps. A tab's calls go to the worker that has its map in its cache."""

import asyncio
import time
from dataclasses import dataclass, field

from solver.hosts.server.worker import Worker
from solver.hosts.server.worker_pool import WorkerPool

_IDLE_SECONDS = 600


@dataclass
class _Slot:
    tabs: set[str] = field(default_factory=set)
    worker: Worker | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    used_at: float = 0


class TabWorkers:
    """Each tab has a worker to itself, until there are more tabs than `count`."""

    def __init__(self, pool: WorkerPool, count: int) -> None:
        self._pool = pool
        self._slots = [_Slot() for _ in range(count)]

    async def answer(self, tab: str, name: str, body: bytes | bytearray) -> bytes:
        """Cancelling it does not stop the worker, whose cache would be lost."""
        # The tab's own slot, or else an empty one, or else the least recently used.
        slot = min(self._slots, key=lambda s: (tab not in s.tabs, bool(s.tabs), s.used_at))
        slot.tabs.add(tab)
        slot.used_at = time.monotonic()
        if name == "leave":
            slot.tabs.remove(tab)
        async with slot.lock:
            slot.worker = slot.worker or await self._pool.take()
            return await slot.worker.answer(name, body)

    def tidy(self) -> None:
        for slot in self._slots:
            is_wanted = slot.tabs and time.monotonic() - slot.used_at < _IDLE_SECONDS
            if slot.worker and not is_wanted and not slot.lock.locked():
                self._pool.end(slot.worker)
                slot.worker, slot.tabs = None, set()
