"""A class on one server, and the server's memory over many edits and after tabs close."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil

from solver import break_counts
from tests.benchmarks.timing import print_table
from tests.browser.server import Server
from tests.browser.wire import WireTab
from tests.support import noise

STUDENTS = 30
SECONDS = 60
EDIT_EVERY = 2
UNTIL_FREED = 45  # seconds


def flip(walls, random):
    walls.flat[random.randint(walls.size)] ^= True


def student(tab, seed, side, pause, start):
    """Edits for a minute. Gives each wait, and how many answers were not of this very map."""
    walls, random = noise(side, side, 0.4, seed), np.random.RandomState(seed)
    waits, seen = [], []
    due = start + random.uniform(0, pause)
    while due < start + SECONDS:
        time.sleep(max(0, due - time.monotonic()))
        flip(walls, random)
        answer = tab.send(walls)
        waits.append(time.monotonic() - due)
        seen.append((np.packbits(walls), answer))
        due = max(due + pause, time.monotonic())
    return waits, (seen, side)


def count_wrong(seen, side):
    wrong = 0
    for bits, answer in seen:
        walls = np.unpackbits(bits, count=side * side).reshape(side, side)
        (window,) = answer["windows"]
        expected = break_counts(walls)[: window["bottom"], : window["right"]].ravel()
        is_right = np.array_equal(window["values"], expected)
        wrong += not (is_right and answer["summary"]["walls"] == walls.sum())
    return wrong


def describe(name, results):
    waits = [1000 * wait for each, _ in results for wait in each]
    wrong = sum(count_wrong(*seen) for _, seen in results)
    slow = statistics.quantiles(waits, n=20)[-1]
    return [name, len(waits), wrong, *map(round, (statistics.median(waits), slow, max(waits)))]


def main():
    with Server() as server:
        process, memory = psutil.Process(server.process.pid), []

        def weigh(moment):
            memory.append([moment, round(process.memory_info().rss / 1e6)])

        first = WireTab(server)
        first.send(noise(50, 50))
        weigh("One tab, 50 × 50")
        tabs = [WireTab(server) for _ in range(STUDENTS + 1)]
        start = time.monotonic() + 1
        with ThreadPoolExecutor(len(tabs)) as pool:
            # The large map is edited without a pause, as in one long stroke.
            large = pool.submit(student, tabs[-1], STUDENTS, 1000, 0, start)
            small = [
                pool.submit(student, tab, seed, 50, EDIT_EVERY, start)
                for seed, tab in enumerate(tabs[:-1])
            ]
        weigh("The class, after its minute")
        rows = [
            describe(f"{STUDENTS} at 50 × 50", [each.result() for each in small]),
            describe("1 at 1000 × 1000", [large.result()]),
        ]
        header = ["Clients", "Edits", "Lost or wrong", "Median ms", "95th percentile", "Slowest"]
        print_table("A classroom", header, rows)

        walls, random = noise(1000, 1000), np.random.RandomState(0)
        for edit in range(1, 1001):
            flip(walls, random)
            tabs[-1].send(walls)
            if edit in (100, 500, 1000):
                weigh(f"{edit:,} more edits at 1000 × 1000")
        for tab in tabs:
            tab.send(walls)
        weigh("Every tab holds a 1000 × 1000 map")
        for tab in tabs:
            tab.close()
        time.sleep(UNTIL_FREED)
        weigh(f"{UNTIL_FREED} s after those tabs close")
        print_table("The server's memory", ["When", "MB"], memory)
        assert "Traceback" not in server.log, server.log
