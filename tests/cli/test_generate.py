import pytest

from solver.core.messages import say
from solver.explore.generators import KINDS, Recipe, generate
from solver.hosts.cli import main
from tests import oracle
from tests.support import DATA, wallbreak


@pytest.fixture
def run(capsys):
    def run(words):
        return main(["generate", "--lang", "en", *words.split()]), *capsys.readouterr()

    return run


def test_a_new_process_prints_the_pinned_map_and_nothing_else():
    done = wallbreak("generate", "random", "--rows", 25, "--cols", 41, "--seed", 7)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout == (DATA / "generated" / "random.txt").read_bytes()


def test_density_and_seed_reach_the_map(run):
    walls = generate(Recipe("caves", 9, 14, 0.25, 3)).walls.tolist()
    printed = run("caves --rows 9 --cols 14 --density 0.25 --seed 3")
    assert printed == (0, oracle.break_input(walls), "")


@pytest.mark.parametrize("kind", KINDS)
def test_distance_keeps_the_walls_and_gets_a_target_in_the_largest_group(run, kind):
    walls = generate(Recipe(kind, 9, 14)).walls.tolist()
    target = min(min(oracle.groups(walls), key=lambda group: (-len(group), min(group))))
    assert run(f"{kind} --rows 9 --cols 14 --problem 14940") == (
        0,
        oracle.distance_input(walls, target),
        f"note: The target is {target}, in the largest group.\n",
    )


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("maze --rows 5 --cols 5 --density 0", "--density has no effect"),
        ("snake --rows 5 --cols 5 --seed 0", "--seed has no effect"),
        ("snake --rows 1 --cols 1001", "1 to 1000"),
        ("snake --rows 1 --cols 5 --problem distance", "2 to 1000"),
    ],
)
def test_a_surprise_gets_a_note_and_still_a_map(run, words, note):
    status, out, err = run(words)
    assert status == 0
    assert out.split()[:2] == words.split()[2:5:2]
    assert note in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("labyrinth --rows 5 --cols 5", "Choose from random, caves"),
        ("random --rows -5 --cols 5", "at least one row"),
        ("random --rows 99999999999 --cols 5", "limit"),
        ("random --rows 5 --cols 5 --density 40", "0.4 for 40%"),
        ("random --rows 5 --cols 5 --density nan", "from 0 to 1"),
        ("random --rows 5 --cols 5 --seed -1", "A seed is"),
        ("random --rows 5 --cols 5 --problem 1", "no problem '1'"),
        ("random --rows 5 --cols 5 --density 1 --problem distance", "Lower --density"),
        ("random --rows 5 --cols 5 --density 2 --lang ko", "밀도"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, cause):
    status, out, err = run(words)
    assert (status, out) == (2, "")
    assert cause in err


def test_route_s_corners_are_opened_as_the_judge_promises(run):
    assert run("random --rows 2 --cols 3 --density 1 --problem route") == (
        0,
        "2 3\n011\n110\n",
        f"note: {say('en', 'explore.generate.opened', cells='(0, 0), (1, 2)')}\n",
    )
