"""Run my program, from the click to the verdict."""

import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import print_table
from tests.browser import chromium
from tests.browser.driver import Tab
from tests.browser.running import lit_line, run
from tests.browser.server import Server, own_environment
from tests.runner import programs
from tests.support import DATA

JAVA = (DATA / "programs" / "fresh_array.java").read_text()
FRESH_LINE = 1 + JAVA[: JAVA.index("new boolean")].count("\n")
CPP = (DATA / "programs" / "counts_twice.cpp").read_text()

# A program for break, its verdict, and the seconds that the verdict may take.
CASES = {
    "starting Python, once": ("print(0)", "wrong", None),
    "a known mistake": (programs.COUNTS_TWICE, "wrong", 3),
    "a flood from every wall": (programs.FLOODS_EVERY_WALL, "slow", 10),
    "a fresh array for each wall": (programs.FRESH_ARRAY, "slow", 10),
    "a known mistake in C++": (CPP, "wrong", 10),
    "a known mistake in Java": (JAVA.replace(" || used[label[y][x]]", ""), "wrong", 10),
    "a time-out in Java, with its line": (JAVA, "slow", 30),
    "a right program": (programs.BREAK, "passed", 45),
}


def main():
    rows = []
    with (
        tempfile.TemporaryDirectory() as home,
        Server(env=own_environment(home)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(locale="en-US")
        tab = Tab(page, server.url).open(f"?mode=check#token={server.token}")
        for name, (source, expected, most) in CASES.items():
            start = time.perf_counter()
            verdict = run(tab, source)
            seconds = time.perf_counter() - start
            assert verdict.get_attribute("data-verdict") == expected, verdict.inner_text()
            if "known mistake" in name:
                assert verdict.get_attribute("data-mistakes") == "group-counted-twice"
            if source == JAVA:
                assert lit_line(tab).get_attribute("data-line") == str(FRESH_LINE)
            target = [most, "yes" if seconds <= most else "NO"] if most else ["", ""]
            rows.append([name, expected, f"{seconds:.1f}", *target])
        said = verdict.inner_text().split("\n")
    header = ["Program", "Verdict", "Seconds", "Target", "Met"]
    print_table("From Run my program to the verdict", header, rows)
    print("\nOf the right program:", *filter(None, said))
