"""A class on one server while one user works at the limits, and the server's memory."""

import itertools
import statistics
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import numpy as np
import psutil

from solver import break_counts
from solver.core.grid import MAX_SIDE, Grid
from solver.engine.packet import Blob
from solver.engine.protocol import MapData
from solver.formats.judge import write_input
from solver.problems.breaks import BREAK
from tests.benchmarks.timing import print_table
from tests.benchmarks.wire import WireTab
from tests.browser.server import Server
from tests.support import noise

STUDENTS = 100
SECONDS = 45
EDIT_EVERY = 2
LARGE_TABS = 30
FIGURE = {"format": "png", "heat": None, "dark": False, "colours": None}
LONG_LINE = b"10 " * 20_000_000


def flip(walls, random):
    walls.flat[random.randint(walls.size)] ^= True


def is_right(counts, walls):
    return np.array_equal(counts, break_counts(walls)[:128, :128].ravel())


def megabytes(server):
    """Of the server and its workers together."""
    process, total = psutil.Process(server.process.pid), 0
    for each in [process, *process.children()]:
        with suppress(psutil.Error):
            total += each.memory_info().rss
    return round(total / 1e6)


@contextmanager
def peak_of(server):
    peak, done = SimpleNamespace(megabytes=0), threading.Event()

    def watch():
        while not done.wait(0.02):
            peak.megabytes = max(peak.megabytes, megabytes(server))

    with ThreadPoolExecutor(1) as pool:
        pool.submit(watch)
        try:
            yield peak
        finally:
            done.set()


def student(server, seed, start):
    """Gives each wait, with the map and its answer."""
    tab, random = WireTab(server, noise(50, 50, 0.4, seed)), np.random.RandomState(seed)
    seen = []
    for due in np.arange(start + random.uniform(0, EDIT_EVERY), start + SECONDS, EDIT_EVERY):
        time.sleep(max(0, due - time.time()))
        flip(tab.walls, random)
        counts = tab.send()
        seen.append((time.time() - due, counts, tab.walls.copy()))
    return seen


def heavy_user(port, start):
    """In a process of its own, so that its work does not delay the students' clocks."""
    tab, random = WireTab(SimpleNamespace(port=port), noise(MAX_SIDE, MAX_SIDE)), np.random
    whole, file = whole_map(tab.walls), upload(write_input(Grid(tab.walls), BREAK))

    def solve(problem):
        tab.problem = problem
        for _ in range(3):
            flip(tab.walls, random)
            tab.send()

    jobs = {
        "uploads": lambda: tab.call("read_file", file),
        "edits": lambda: solve("break"),
        "checks": lambda: tab.call("check_output", whole | {"output": Blob(LONG_LINE)}),
        "downloads": lambda: tab.call("output", whole),
        "draws a figure": lambda: tab.call("figure", whole | FIGURE),
        "edits for distance": lambda: solve("distance"),
    }
    time.sleep(max(0, start - time.time()))
    rounds = 0
    while time.time() < start + SECONDS:
        for job in jobs.values():
            job()
        rounds += 1
    tab.close()
    return f"{', '.join(jobs)} at {MAX_SIDE} × {MAX_SIDE}; rounds: {rounds}"


def a_class(server):
    start = time.time() + 5
    with ProcessPoolExecutor(1) as process:
        heavy = process.submit(heavy_user, server.port, start)
        with ThreadPoolExecutor(STUDENTS) as pool:
            tabs = pool.map(lambda seed: student(server, seed, start), range(STUDENTS))
            seen = [edit for edits in tabs for edit in edits]
    waits = [1000 * wait for wait, _, _ in seen]
    figures = statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits)
    wrong = sum(not is_right(counts, walls) for _, counts, walls in seen)
    print_table(
        f"{STUDENTS} clients at 50 × 50, while one more {heavy.result()}",
        ["Edits", "Lost or wrong", "Median ms", "95th percentile", "Slowest"],
        [[len(seen), wrong, *map(round, figures)]],
    )


def whole_map(walls):
    return {"map": MapData.of(Grid(walls)), "problem": "break"}


def upload(content):
    return {"file": Blob(content), "name": "map.txt", "problem": "break", "choices": {}}


def edit(tab):
    flip(tab.walls, np.random)
    tab.send()


def heavy_jobs(server):
    tab = WireTab(server, noise(MAX_SIDE, MAX_SIDE))
    tab.problem = "route"
    whole, padded = whole_map(tab.walls), b"#" * 4001 + b"\n" + b"#\n" * 3999 + b"#.\n"
    sweep = {"problem": "break", "kind": "random", "sizes": [3000], "trials": 1}
    seeds = itertools.count()  # a repeated sweep would come from a cache
    return {
        "Opens 12 KB that pad to 4001 × 4001": lambda: tab.call("read_file", upload(padded)),
        "Connects everything at 4096 × 4096": lambda: tab.call("connect_everything", whole),
        "Solves route at 4096 × 4096": lambda: edit(tab),
        "Exports a figure of 4096 × 4096": lambda: tab.call("figure", whole | FIGURE),
        "Sweeps": lambda: tab.call(
            "sweep_maps", {"plan": sweep | {"seed": next(seeds)}, "start": 10}
        ),
    }


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def waits_for_another(server):
    """How much longer each action takes, at worst, while another user repeats a heavy job."""
    small, large, huge = (WireTab(server, noise(side, side)) for side in (50, 1000, MAX_SIDE))
    actions = {
        "Edit, 50 × 50": lambda: edit(small),
        "1000 × 1000": lambda: edit(large),
        "4096 × 4096": lambda: edit(huge),
        "Small upload": lambda: small.call("read_file", upload(b"1 2\n01\n")),
        "Output, 4096 × 4096": lambda: huge.call("output", whole_map(huge.walls)),
    }
    alone = {name: min(seconds(action) for _ in range(3)) for name, action in actions.items()}
    rows = []
    for title, job in heavy_jobs(server).items():
        waits = dict.fromkeys(actions, 0)
        with ThreadPoolExecutor(1) as other_user:
            work = other_user.submit(job)
            for turn, name in enumerate(itertools.cycle(actions)):
                if work.done():
                    work.result()
                    if turn >= 5 * len(actions):
                        break
                    work = other_user.submit(job)
                time.sleep(0.05)
                waits[name] = max(waits[name], seconds(actions[name]) - alone[name])
        rows.append([title, *(round(1000 * wait) for wait in waits.values())])
    rows.append(["(The time alone)", *(round(1000 * each) for each in alone.values())])
    print_table("Longest wait for another user, ms (limit 1500)", ["The other", *actions], rows)


def large_tabs(server):
    """All at once. Each opens its own map and edits it."""

    def use(tab):
        tab.send()
        flip(tab.walls, np.random)
        return tab.send()

    walls = noise(MAX_SIDE, MAX_SIDE)
    tabs = [WireTab(server, np.roll(walls, 99 * turn, axis=0)) for turn in range(LARGE_TABS)]
    with peak_of(server) as peak, ThreadPoolExecutor(LARGE_TABS) as pool:
        answers = list(pool.map(use, tabs))
    right = sum(is_right(counts, tab.walls) for counts, tab in zip(answers, tabs, strict=True))
    yield [
        f"Peak, with {LARGE_TABS} tabs at {MAX_SIDE} × {MAX_SIDE}; {right} right",
        peak.megabytes,
    ]
    yield ["With those tabs still open", megabytes(server)]
    for tab in tabs:
        tab.close()
    yield ["Once they are closed", megabytes(server)]


def large_files(server):
    tab = WireTab(server, noise(12, 12))
    small = whole_map(tab.walls)
    began = time.perf_counter()
    with peak_of(server) as peak:
        tab.call("check_output", small | {"output": Blob(LONG_LINE)})
    yield [
        f"Peak, checking 60 MB on one line in {time.perf_counter() - began:.1f} s",
        peak.megabytes,
    ]
    spaced = (b" ".join([b"0"] * MAX_SIDE) + b"\n") * MAX_SIDE
    for _ in range(12):
        tab.call("read_file", upload(spaced))
    yield ["After twelve uploads of 33 MB", megabytes(server)]
    time.sleep(35)
    yield ["35 s later", megabytes(server)]


def main():
    with Server() as server:
        WireTab(server, noise(50, 50)).send()
        time.sleep(5)  # until the spare worker has started
        rows = [
            ["With one small tab", megabytes(server)],
            *large_files(server),
            *large_tabs(server),
        ]
        print_table("The server's memory, with its workers", ["When", "MB"], rows)
        a_class(server)
        waits_for_another(server)
        assert "Traceback" not in server.log, server.log
