"""`wallbreak convert`."""

import pytest

from solver.hosts.cli import main
from tests.support import DATA

INPUTS = DATA / "inputs"


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("enlarged.jpg", "", "clean.txt"),
        ("sheet-with-title.xlsx", "", "clean.txt"),
        ("distance.csv", "", "distance-clean.txt"),
        ("distance-clean.txt", "--problem break", "clean.txt"),
        ("target-by-mark.txt", "--problem distance", "distance-clean.txt"),
        ("clean.txt", "--problem distance --target 1,3", "distance-clean.txt"),
    ],
)
def test_any_map_becomes_judge_input(name, flags, expected, capsysbinary):
    assert main(["convert", str(INPUTS / name), *flags.split()]) == 0
    assert capsysbinary.readouterr().out == (INPUTS / expected).read_bytes()


def test_distance_input_is_never_written_without_its_target(capsys):
    assert main(["convert", str(INPUTS / "clean.txt"), "--problem=distance", "--lang=en"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and "no target" in err


def test_a_target_that_is_left_out_is_noted(capsys):
    assert main(["convert", str(INPUTS / "target-by-mark.txt"), "--lang=en"]) == 0
    assert "left out" in capsys.readouterr().err
