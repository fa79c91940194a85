import csv
import statistics

import pytest

from solver.hosts.cli import main
from tests import oracle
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


def printed(capsys, words):
    assert main(words.split()) == 0
    return capsys.readouterr().out


def test_the_short_table_is_as_it_was_released(capsys):
    assert printed(capsys, "sweep --size 100 --trials 200 --densities 0.407254") == (
        "density,groups_per_cell,largest_share,spanning_share,mean_break_count\n"
        "0.407254,0.030999,0.456773241,0.495,1600.77386\n"
    )


def test_each_row_names_its_map_and_the_means_are_of_those_rows(capsys):
    words = "sweep --size 8,12 --trials 3 --densities 0.6,.3, --seed 123456789 --kind caves"
    means = list(csv.DictReader(printed(capsys, words).splitlines()))
    maps = list(csv.DictReader(printed(capsys, f"{words} --each").splitlines()))
    assert list(maps[0])[:4] == ["size", "density", "seed", "best_gain"]
    assert (len(means), len(maps)) == (4, 12)
    for at, mean in enumerate(means):
        for name, value in mean.items():
            values = [float(row[name]) for row in maps[3 * at : 3 * at + 3]]
            assert float(value) == pytest.approx(statistics.mean(values))
    for row in maps:
        flags = "--rows {size} --cols {size} --density {density} --seed {seed}".format(**row)
        lines = printed(capsys, f"generate caves {flags}").split()[2:]
        groups = oracle.groups([[cell == "1" for cell in line] for line in lines])
        assert float(row["groups_per_cell"]) == pytest.approx(len(groups) / len(lines) ** 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 0", "at least one row"),
        ("--size 4097", "limit"),
        ("--size 5,x", "'x' is not a size"),
        ("--size ,", "at least one size"),
        ("--size 5,101 --problem maze", "from 2 to 100"),
        ("--kind snake", "random, caves"),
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
