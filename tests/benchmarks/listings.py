"""The lesson's programs at full size, against the judge's limits, and the obvious way's speed."""

import resource
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from solver.check.rules import RULES
from solver.core.grid import Grid
from solver.core.problem import solve_grid
from solver.explore.shapes import snake
from solver.formats.judge import write_input, write_output
from solver.lesson.listings import load_listings
from solver.problems.breaks import BREAK
from solver.problems.breaks.chapters.savings import measured_speeds, work_on
from solver.problems.course import COURSE
from tests.benchmarks.solving import SIDE, maps
from tests.benchmarks.timing import print_table
from tests.lesson.programs import build

HARDEST = ("checkerboard", "noise, 10% walls")
# Snakes on which the obvious way takes about the judge's time.
SNAKE_SIDES = {"Python": 60, "C++": 190, "Java": 160}


def run(command, grid, problem, folder):
    """The processor's seconds, as a judge counts them, and the most megabytes seen resident."""
    given, printed, peak = folder / "input", folder / "output", 0
    given.write_bytes(write_input(grid, problem))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with given.open("rb") as stdin, printed.open("wb") as stdout:
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout)
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, watched.memory_info().rss)
            time.sleep(0.01)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    expected = write_output(solve_grid(grid, problem))
    if printed.read_bytes().splitlines() != expected.splitlines():
        raise AssertionError(f"{command} is wrong.")
    return seconds, peak / 1e6


def measure(problem, listing, grids):
    with tempfile.TemporaryDirectory() as name:
        command = build(listing, Path(name))
        return {shape: run(command, grid, problem, Path(name)) for shape, grid in grids.items()}


def as_the_judge_gives(grid, problem):
    """Marks that the input cannot hold are in the corners."""
    if problem.needs_target or not problem.marks:
        return problem.place_marks(grid, None).grid
    walls = grid.walls.copy()
    walls[0, 0] = walls[-1, -1] = False
    return Grid(walls)


def solution_rows():
    grids = {name: grid for name, grid in maps(SIDE).items() if name in HARDEST}
    grids["all open"] = Grid(np.zeros((SIDE, SIDE), bool), (0, 0))
    programs = {plan.listing: plan.problem for plan in COURSE.plans.values() if plan.listing}
    del programs["obvious"]
    for name, problem in programs.items():
        cases = {shape: as_the_judge_gives(grid, problem) for shape, grid in grids.items()}
        for listing in load_listings(problem, name):
            runs = measure(problem, listing, cases)
            slowest, megabytes = max(runs, key=runs.get), max(peak for _, peak in runs.values())
            rules = next(each for each in RULES.values() if each.name == listing.language)
            judge = problem.judge
            limits = f"{rules.seconds(judge.seconds)} s, {rules.megabytes(judge.megabytes)} MB"
            language = listing.language + ", fast" * listing.fast
            yield [
                name,
                limits,
                language,
                f"{runs[slowest][0]:.2f} ({slowest})",
                f"{megabytes:.0f}",
            ]


def speed_rows():
    for listing in load_listings(BREAK, "obvious"):
        side = SNAKE_SIDES[listing.language]
        grid = Grid(snake(side, side))
        seconds, _ = measure(BREAK, listing, {"snake": grid})["snake"]
        visits, drawn = work_on(grid.walls).obvious, measured_speeds()[listing.language]
        yield [
            listing.language,
            f"{visits:,}",
            f"{seconds:.2f}",
            f"{visits / seconds:.2g}",
            f"{drawn:.2g}",
        ]


def main():
    print_table(
        "The obvious way on a snake. Chapter 6 draws the last column, from listings/speeds.json",
        ["Language", "Visits", "Seconds", "Visits a second", "As drawn"],
        list(speed_rows()),
    )
    print_table(
        f"The lesson's listings at {SIDE} × {SIDE}: the worst of three maps",
        ["Program", "The judge allows", "Language", "Seconds", "Resident MB"],
        list(solution_rows()),
    )
