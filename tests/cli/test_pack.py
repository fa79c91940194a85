import zipfile

import pytest

import solver
from tests import oracle
from tests.check.students import KNOWN, SOLVERS
from tests.support import wallbreak

OUTSIDE_THE_LIST = {"break": ["written-back", "key"], "distance": ["stack"]}


@pytest.fixture(scope="module", params=list(KNOWN))
def pack(request, tmp_path_factory):
    """The problem, the README, and the inputs and answers by name."""
    path = tmp_path_factory.mktemp("pack") / "tests.zip"
    done = wallbreak("pack", "--problem", request.param, "-o", path)
    assert (done.returncode, done.stdout) == (0, b"")
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    stems = [name[5:-3] for name in files if name.endswith(".in")]
    assert len(files) == 2 * len(stems) + 1
    pairs = {stem: (files[f"test/{stem}.in"], files[f"test/{stem}.out"]) for stem in stems}
    return request.param, files["README.txt"], pairs


def by_oracle(problem, given):
    rows = [line.replace(" ", "") for line in given.splitlines()[1:]]
    if problem == "break":
        return oracle.break_output([[cell == "1" for cell in row] for row in rows])
    target = next((r, row.index("2")) for r, row in enumerate(rows) if "2" in row)
    return oracle.distance_output([[cell == "0" for cell in row] for row in rows], target)


def test_every_case_is_described_and_has_its_answer(pack):
    problem, readme, pairs = pack
    for stem, (given, answer) in pairs.items():
        assert f"\n{stem} (" in readme
        assert answer == (by_oracle(problem, given) if len(given) < 9000 else solver.solve(given))
    assert sum(given.startswith("1000 1000\n") for given, _ in pairs.values()) == 6


def test_each_known_mistake_is_caught_by_its_own_case(pack):
    problem, _, pairs = pack
    for bug in KNOWN[problem]:
        given, answer = next(pairs[stem] for stem in pairs if stem[3:] == bug.partition(":")[0])
        assert SOLVERS[problem](given, "none").split() == answer.split()
        assert SOLVERS[problem](given, bug).split() != answer.split()


def test_bugs_outside_the_list_are_caught(pack):
    problem, _, pairs = pack
    small = [pair for pair in pairs.values() if len(pair[0]) < 9000]
    for bug in OUTSIDE_THE_LIST[problem]:
        assert any(
            SOLVERS[problem](given, bug).split() != answer.split() for given, answer in small
        )


def test_an_unknown_problem_is_refused(tmp_path):
    done = wallbreak("pack", "--problem", "maze", "-o", tmp_path / "tests.zip")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
