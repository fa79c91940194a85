"""Processor time from a cold start: `wallbreak solve` beside C++, and the page's first answer."""

import compileall
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from solver.explore.generators import Recipe, generate
from solver.formats.judge import write_input
from solver.problems.breaks import BREAK
from tests.benchmarks.timing import print_table
from tests.browser import chromium
from tests.browser.driver import Tab
from tests.browser.server import Server
from tests.support import ROOT


def cpu_of(command, text):
    """Its seconds, and what it printed."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    printed = subprocess.run(command, input=text, capture_output=True, check=True).stdout
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, printed


def solve_beside_cpp():
    text = write_input(generate(Recipe("random", 1000, 1000, 0.4, 1)), BREAK)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "label")
        subprocess.run(
            ["g++", "-O2", BREAK.folder / "listings/label.cpp", "-o", program], check=True
        )
        commands = [program], [sys.executable, "-m", "solver", "solve"]
        rounds = [[cpu_of(command, text) for command in commands] for _ in range(9)]
    if len({printed for pair in rounds for _, printed in pair}) != 1:
        raise AssertionError("The two programs disagree.")
    theirs, ours = (median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True))
    print_table(
        "Break at 1000 × 1000, in processor time (must stay within 4×)",
        ["The lesson's C++, ms", "`wallbreak solve`, ms", "Ratio"],
        [[round(theirs * 1000), round(ours * 1000), f"{ours / theirs:.1f}×"]],
    )


def launch(browser):
    """The server's and its workers' seconds, once the first example is answered."""
    with Server() as server:
        page = Tab(browser.new_page(), server.url).open().page
        process = psutil.Process(server.process.pid)
        seconds = sum(sum(each.cpu_times()[:4]) for each in (process, *process.children(True)))
        page.close()
    return seconds


def main():
    compileall.compile_dir(ROOT / "solver", quiet=1)  # as an install does
    solve_beside_cpp()
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        ours = median(launch(browser) for _ in range(3))
    bare = median(cpu_of([sys.executable, "-c", "import streamlit"], b"")[0] for _ in range(3))
    print_table(
        "From launch to the first answer, in processor time (must stay within 2 s)",
        ["Wallbreak, s", "`import streamlit` alone, s", "Ratio"],
        [[f"{ours:.2f}", f"{bare:.2f}", f"{ours / bare:.1f}×"]],
    )
