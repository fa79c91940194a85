import csv

import pytest

from solver.explore.sweep import Plan, sweep
from solver.hosts.cli import main
from tests.support import wallbreak


def test_the_csv_goes_to_standard_output_and_progress_to_standard_error():
    done = wallbreak("sweep", "--size", 10, "--trials", 3, "--densities", "1,0")
    assert done.returncode == 0
    assert done.stdout == (
        b"density,groups_per_cell,largest_share,spanning_share,mean_break_count\n"
        b"1,0,0,0,1\n"
        b"0,0.01,1,1,0\n"
    )
    assert b"100% Solving 6 maps" in done.stderr


def test_the_rows_are_the_seeded_means(capsys):
    words = ["--size", "12", "--trials", "7", "--densities", "0.407254, .6,", "--seed", "4"]
    assert main(["sweep", *words]) == 0
    _, *rows = csv.reader(capsys.readouterr().out.splitlines())
    for row, point in zip(rows, sweep(Plan(12, 7, (0.407254, 0.6), 4)), strict=True):
        assert [float(cell) for cell in row] == pytest.approx(point.mean)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 0", "at least one row"),
        ("--size 4097", "limit"),
        ("--trials 0", "from 1 to 100,000"),
        ("--trials 100001", "from 1 to 100,000"),
        ("--densities ,", "at least one density"),
        ("--densities 0.3,abc", "'abc' is not a density"),
        ("--densities 0.3,40", "this one is 40"),
        ("--densities nan", "this one is nan"),
        ("--seed -1", "A seed is"),
        ("--size 4096 --trials 1000", "too much work"),
    ],
)
def test_bad_input_is_refused_before_any_work(capsys, words, cause):
    sound = ["--lang", "en", "--size", "5", "--trials", "2", "--densities", "0.4"]
    assert main(["sweep", *sound, *words.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err
