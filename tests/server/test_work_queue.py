"""Quick work never waits for slow work, and no failure gets past the queue."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from solver.engine.answering import failure_in
from solver.engine.calls.view import TabRequest
from solver.engine.packet import Blob, pack
from solver.engine.protocol import CALLS, Call
from solver.engine.tabs import TABS
from solver.hosts.server import work_queue, worker_pool
from solver.hosts.server.work_queue import WorkQueue
from tests.benchmarks.wire import read_packet
from tests.engine.client import Client

HUGE_MAZE = pack({"address": {"kind": "maze", "rows": "4096", "cols": "4096"}})
FILE = pack({"file": Blob(b"1 2\n01\n"), "name": "a", "problem": "break", "choices": {}})


@pytest.fixture
def workers():
    """Gives the processes that have started since the test began."""
    others = set(psutil.Process().children())
    yield lambda: set(psutil.Process().children()) - others
    assert set(psutil.Process().children()) == others


def run(scenario):
    async def with_queue():
        queue = WorkQueue()
        try:
            return await asyncio.wait_for(scenario(queue), 120)
        finally:
            queue.close()

    # Playwright keeps an event loop running in the main thread, once a browser test has begun.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, with_queue()).result()


async def click(queue, client):
    client.walls[5, 5] ^= True
    reply = read_packet(await queue.answer("view", pack(client.request(fields=[]))))
    client.token = reply and reply["token"]
    return reply


def test_a_full_queue_is_busy_and_holds_up_no_other(monkeypatch):
    release, begun = threading.Event(), []

    def slow(request):
        begun.append(request)
        release.wait(60)

    monkeypatch.setitem(CALLS, "slow", Call(slow, TabRequest, None))
    monkeypatch.setitem(work_queue.MOST_WAITING, "large", 4)
    body = pack(TabRequest("0" * 32, 1000, 1000))

    async def scenario(queue):
        large = [asyncio.create_task(queue.answer("slow", body)) for _ in range(5)]
        replies = [await large[4], await queue.answer("ping", pack({}))]
        large[2].cancel()
        await asyncio.wait([large[2]])
        release.set()
        return [*replies, await large[0], await large[3]]

    busy, *answered = run(scenario)
    assert failure_in(busy).kind == "busy" and answered == [pack(None)] * 3
    assert len(begun) == 3


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced_and_only_its_own_call_fails(workers):
    async def scenario(queue):
        first = await queue.answer("read_file", FILE)
        (idle,) = workers()
        idle.kill()
        assert failure_in(first) is None and await queue.answer("read_file", FILE) == first
        (worker,) = workers()
        task, before = asyncio.create_task(queue.answer("open_map", HUGE_MAZE)), worker.cpu_times()
        while worker.cpu_times().user < before.user + 0.1:
            await asyncio.sleep(0.01)
        worker.kill()
        message = failure_in(await task).message
        assert "stopped before it finished" in message and "memory" not in message
        assert await queue.answer("read_file", FILE) == first

    run(scenario)


@pytest.mark.slow
def test_nobody_waits_for_a_worker_that_is_held_up(workers):
    """A suspended process stands for work that takes any length of time."""
    first, second = (Client(np.zeros((1300, 1300), bool)) for _ in range(2))

    async def scenario(queue):
        await click(queue, first)
        (holder,) = workers()
        await queue.answer("read_file", FILE)
        (other,) = workers() - {holder}
        for process in (holder, other):
            process.suspend()
        held_click = asyncio.create_task(click(queue, first))
        held_maze = asyncio.create_task(queue.answer("open_map", HUGE_MAZE))
        await asyncio.sleep(0.01)
        assert failure_in(await queue.answer("read_file", FILE)) is None
        assert "opens 1,690,000" in str((await click(queue, second))["summary"])
        assert not (held_click.done() or held_maze.done())

        held_maze.cancel()  # its tab has gone
        await asyncio.wait([held_maze])
        assert not other.is_running()
        holder.resume()
        assert await held_click  # from the cache; with none, the reply would be None
        assert TABS.peek(first.tab) is None

        await queue.answer("leave", pack(TabRequest(first.tab, 1300, 1300)))
        queue.tidy()
        assert not holder.is_running() and await click(queue, second)

    run(scenario)


@pytest.mark.slow
def test_an_idle_worker_gives_way_to_a_fresh_one(workers, monkeypatch):
    monkeypatch.setattr(worker_pool, "_IDLE_SECONDS", -1)

    async def scenario(queue):
        await queue.answer("read_file", FILE)
        used = workers()
        queue.tidy()
        queue.tidy()
        assert len(workers()) == len(used) == 1 and workers() != used

    run(scenario)
