"""Small maps never wait behind large ones, and no failure gets past the queue."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil

from solver.core.grid import Grid
from solver.engine.packet import pack
from solver.engine.protocol import CALLS, Call, MapData, Request
from solver.engine.tabs import TABS
from solver.hosts.server import work_queue
from solver.hosts.server.work_queue import WorkQueue
from tests.engine.client import Client

HUGE_MAZE = pack({"address": {"kind": "maze", "rows": "4096", "cols": "4096"}})
NO_KIND = pack({"address": {"kind": "none", "map": "1.4096x4096.x"}})


class LargeRequest(Request):
    lane = "large"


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


def test_a_full_lane_is_busy_and_holds_up_no_other(monkeypatch):
    release, begun = threading.Event(), []

    def slow(request):
        begun.append(request)
        release.wait(60)

    monkeypatch.setitem(CALLS, "slow", Call(slow, LargeRequest, None))
    monkeypatch.setitem(work_queue.MOST_WAITING, "large", 4)

    async def scenario(queue):
        large = [asyncio.create_task(queue.answer("slow", pack({}))) for _ in range(5)]
        statuses = [(await large[4]).status, (await queue.answer("ping", pack({}))).status]
        large[2].cancel()
        await asyncio.wait([large[2]])
        release.set()
        return [*statuses, (await large[0]).status, (await large[3]).status]

    assert run(scenario) == [503, 200, 200, 200]
    assert len(begun) == 3


def test_an_error_is_a_failure_reply_that_shows_no_path(monkeypatch, caplog):
    def broken(_request):
        raise OSError("/srv/secret")

    monkeypatch.setitem(CALLS, "broken", Call(broken, Request, None))
    status, body = run(lambda queue: queue.answer("broken", pack({})))
    assert (status, json.loads(body)["kind"], b"secret" in body) == (500, "broken", False)
    assert "/srv/secret" in caplog.text


def test_a_worker_that_dies_or_is_left_is_replaced():
    others = set(psutil.Process().children())

    async def at_work(queue):
        task = asyncio.create_task(queue.answer("open_map", HUGE_MAZE))
        while not (workers := set(psutil.Process().children()) - others):
            await asyncio.sleep(0.01)
        return task, workers.pop()

    async def scenario(queue):
        task, worker = await at_work(queue)
        worker.kill()
        assert (await task).status == 500
        task, worker = await at_work(queue)
        task.cancel()
        await asyncio.wait([task])
        assert not worker.is_running()
        queue.prepare()
        spare = set(psutil.Process().children()) - others
        reply = await queue.answer("open_map", NO_KIND)
        assert len(spare) == 1 and set(psutil.Process().children()) - others == spare
        return reply

    assert "damaged" in json.loads(run(scenario).body)["message"]
    assert set(psutil.Process().children()) == others


def test_a_huge_map_is_kept_in_its_worker_though_a_call_is_cancelled():
    client = Client(np.zeros((1300, 1300), bool))

    async def scenario(queue):
        first = await queue.answer("view", pack(client.request(fields=[])))
        client.token = json.loads(first.body[4 : 4 + int.from_bytes(first.body[:4], "little")])[
            "token"
        ]
        whole = {"map": MapData.of(Grid(client.walls)), "problem": "break"}
        left = asyncio.create_task(queue.answer("output", pack(whole)))
        await asyncio.sleep(0.01)
        left.cancel()
        client.walls[5, 5] = True
        return await queue.answer("view", pack(client.request(fields=[])))

    assert b"best wall (5, 5) opens 1,690,000" in run(scenario).body
    assert TABS.peek(client.tab) is None
