"""The listings print the oracle's answers, and run the lines that their traces light."""

import re
import subprocess
import unicodedata
from itertools import groupby

import numpy as np
import pytest

from solver.core.grid import Grid
from solver.lesson.listings import CODE_LANGUAGES, load_listings, strip_tags
from solver.lesson.reader import TraceReader
from solver.problems.course import COURSE
from solver.problems.examples import load_example
from tests import oracle
from tests.lesson.programs import build, reporting
from tests.support import drawn, noise

PROGRAMS = {plan.listing: plan.problem for plan in COURSE.plans.values() if plan.listing}
LISTINGS = [
    pytest.param(name, listing, id=f"{name}-{listing.language}{'-fast' * listing.fast}")
    for name, problem in PROGRAMS.items()
    for listing in load_listings(problem, name)
]
PLAIN = [each for each in LISTINGS if not each.values[1].fast]
PICTURES = ("0", "1", "0000000001", "0110", "000/010/000", "001/110")
PANE_WIDTH = 52


def run(command, text):
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def case_for(problem, walls):
    """A map of the problem, its input, and the oracle's output."""
    walls = walls.copy()
    if problem.name == "distance":
        walls[target := (len(walls) // 2, 0)] = False
        case = walls.tolist(), target
        return Grid(walls, target), oracle.distance_input(*case), oracle.distance_output(*case)
    if problem.name == "route":
        walls[0, 0] = walls[-1, -1] = False
        length = oracle.route(walls.tolist(), (0, 0), tuple(np.subtract(walls.shape, 1).tolist()))
        return Grid(walls), oracle.break_input(walls.tolist()), f"{length}\n"
    return Grid(walls), oracle.break_input(walls.tolist()), oracle.break_output(walls.tolist())


@pytest.mark.toolchain
@pytest.mark.parametrize(("name", "listing"), LISTINGS)
def test_a_listing_agrees_with_the_oracle(name, listing, tmp_path):
    command = build(listing, tmp_path)
    maps = [drawn(picture).walls for picture in PICTURES]
    maps += [noise(17, 23, 0.2), noise(30, 30, 0.36), noise(1000, 2, 0.05)]
    for walls in (*maps, noise(2, 1000)):
        _, given, wanted = case_for(PROGRAMS[name], walls)
        assert run(command, given)[0] == wanted
    assert run(command, given.replace("\n", " \r\n"))[0] == wanted


@pytest.mark.toolchain
@pytest.mark.parametrize(("name", "listing"), PLAIN)
def test_the_lit_lines_are_those_that_the_program_runs_in_that_order(name, listing, tmp_path):
    source, statements = reporting(listing)
    command, lit_once = build(listing, tmp_path, source), set()
    chapters = [number for number, plan in COURSE.plans.items() if plan.listing == name]
    for walls in (load_example("tour").grid.walls, noise(6, 7, 0.3), drawn("0110").walls):
        grid, given, _ = case_for(PROGRAMS[name], walls)
        ran, lit = list(map(int, run(command, given)[1].split())), {}
        for chapter in chapters:
            reader = TraceReader(COURSE.trace(chapter, grid))
            tags = [reader.line(step).tag for step in range(1, reader.trace.length)]
            if chapter == 9:  # one call of `bfs` lasts for all its rings
                tags = [
                    t
                    for tag, run in groupby(tags)
                    for t in list(run)[: 1 if tag in ("first", "second") else None]
                ]
            lit[chapter] = [line for tag in tags for line in statements[tag]]
            lit_once.update(tags)
        if one_wall := lit.pop(1, None):  # a stretch of what chapter 2 plays in full
            assert any(ran[at : at + len(one_wall)] == one_wall for at in range(len(ran)))
        assert [line for lines in lit.values() for line in lines] == ran
    assert lit_once == set(statements)


@pytest.mark.parametrize(("name", "listing"), LISTINGS)
def test_a_listing_fits_its_pane_and_has_its_comments_in_both_languages(name, listing):
    english, korean = (listing.source[lang].splitlines() for lang in ("en", "ko"))
    assert listing.source["en"].isascii()
    assert "@" not in listing.source["en"]
    for line, translated in zip(english, korean, strict=True):
        code, *comment = re.split(r"(?:^|\s)(?:#|//) ", line, maxsplit=1)
        assert translated.startswith(code)
        assert translated.isascii() != bool(comment), line
        wide = sum(unicodedata.east_asian_width(char) == "W" for char in translated)
        assert listing.fast or max(len(line), len(translated) + 0.7 * wide) <= PANE_WIDTH, line


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_program_is_written_in_rows_and_columns_in_every_language(name):
    plain = [each for each in load_listings(PROGRAMS[name], name) if not each.fast]
    assert [each.language for each in plain] == list(CODE_LANGUAGES.values())
    assert all(
        "grid[nr][nc]" in each.source["en"] and "dr[d]" in each.source["en"] for each in plain
    )


def test_a_tagged_line_keeps_its_own_comment():
    source = "a  # @one\nb  // why\nc  // why  // @one\n"
    assert strip_tags(source) == ("a\nb  // why\nc  // why\n", {"one": [0, 2]})
