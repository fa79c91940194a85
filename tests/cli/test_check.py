import json

import pytest

from tests.support import DATA, wallbreak

SAMPLE = DATA / "samples" / "break-1.in"


@pytest.mark.parametrize(
    ("output", "status", "verdict", "wrong_cells", "first", "mistakes"),
    [
        ("303 \r\n050\r\n303\r\n\r\n".encode("utf-16"), 0, "accepted", 0, None, []),
        (b"3 0 3\n0 5 0\n3 0 3\n", 1, "format", 0, None, []),
        (b"202\n040\n202\n", 1, "wrong", 5, [0, 0], ["wall-not-counted"]),
        (b"303\n050\n307\n", 1, "wrong", 1, [2, 2], []),
    ],
)
def test_json(output, status, verdict, wrong_cells, first, mistakes):
    done = wallbreak("check", SAMPLE, "-", "--json", stdin=output)
    assert (done.returncode, done.stderr) == (status, b"")
    assert json.loads(done.stdout) == {
        "verdict": verdict,
        "wrong_cells": wrong_cells,
        "first": first,
        "mistakes": mistakes,
    }


def test_a_wrong_answer_is_explained():
    said = wallbreak("check", SAMPLE, "-", stdin=b"202\n020\n202\n").stdout.decode()
    assert "(0, 0): you printed 2, the answer is 3." in said
    assert "distinct-by-size" in said
    assert "    1 3\n    010\n" in said


def test_an_accepted_output_is_told_what_the_map_hides():
    given = DATA / "samples" / "distance-1.in"
    done = wallbreak("check", given, given.with_suffix(".out"), "--lang", "ko")
    assert done.returncode == 0
    assert done.stdout.decode().startswith("이 입력에서는 맞았습니다")
    assert "target-assumed-top-left" in done.stdout.decode()


def test_a_wrong_number_is_explained_by_the_right_way():
    given = DATA / "samples" / "route-1.in"
    done = wallbreak("check", "--problem", "route", given, "-", stdin=b"14\n")
    assert done.returncode == 1
    assert "You printed 14, the answer is 15." in done.stdout.decode()
    assert "(0, 0) > " in done.stdout.decode()


def test_source_code_is_sent_to_stress():
    done = wallbreak("check", SAMPLE, DATA / "programs" / "stack_locals.cpp")
    said = done.stdout.decode()
    assert (done.returncode, "cells" in said) == (1, False)
    assert "stress --problem break main.cpp" in said


@pytest.mark.parametrize("files", [(SAMPLE, "no-such-file"), ("-", "-")])
def test_bad_input(files):
    done = wallbreak("check", *files, "--json")
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"error: ")
