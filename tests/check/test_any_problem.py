"""The commands name no problem: here is one with its own symbols, and no known mistakes."""

import io
import json
import zipfile
from dataclasses import replace

import pytest

from solver.check.conclusion import conclude
from solver.check.pack import write_pack
from solver.check.runs import Run
from solver.core.problem import Symbols
from solver.problems import PROBLEMS
from tests import oracle
from tests.check.searching import searched
from tests.support import wallbreak

DOTS = replace(PROBLEMS["break"], symbols=Symbols(wall="*", open="."), mistakes=())


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(PROBLEMS, "break", DOTS)


def answer(given, extra=0):
    walls = [[cell == "*" for cell in row] for row in given.decode().splitlines()[1:]]
    counts = oracle.break_counts(walls)
    rows = ("".join(str((each + extra) % 10) if each else "0" for each in row) for row in counts)
    return "".join(row + "\n" for row in rows).encode()


def test_check(tmp_path):
    (given := tmp_path / "map.txt").write_bytes(b"2 3\n.*.\n..*\n")
    right = wallbreak("check", "--problem", "break", given, "-", stdin=answer(given.read_bytes()))
    wrong = wallbreak("check", "--problem", "break", given, "-", "--json", stdin=b"050\n004\n")
    assert (right.returncode, wrong.returncode) == (0, 1)
    assert json.loads(wrong.stdout)["first"] == [1, 2]


def test_stress():
    stages = "edge", "small"
    assert searched(lambda trial: Run(answer(trial.given)), stages=stages).failure is None
    found = conclude(searched(lambda trial: Run(answer(trial.given, 1)), stages=stages))
    assert (found.kind, found.mistakes, found.failure.trial.given) == ("wrong", (), b"1 1\n*\n")


@pytest.mark.slow
def test_pack():
    archive = zipfile.ZipFile(io.BytesIO(write_pack(PROBLEMS["break"], "en")))
    small = [each for each in archive.infolist() if each.filename.endswith(".in")][:10]
    assert len(small) == 10
    for entry in small:
        assert archive.read(entry.filename[:-3] + ".out") == answer(archive.read(entry))
