"""A doubtful file is a question, and each of its answers settles it."""

import re
import shlex
from dataclasses import replace

import pytest

import solver
from solver.formats.choices import Question
from solver.formats.reader import Options, find_map
from solver.problems import PROBLEMS
from tests.support import DATA, drawn, wallbreak

BREAK, DISTANCE, ROUTE, MAZE, GROUPS = map(
    PROBLEMS.get, ("break", "distance", "route", "maze", "groups")
)
SQUARE = "5\n01100\n01101\n00001\n11000\n11010\n"
MAZE_INPUT = "2 3\n110\n011\n"
BREAK_INPUT = "2 3\n010\n110\n"


def picture(grid):
    return "/".join("".join(map(str, row)) for row in grid.walls.astype(int).tolist())


def on_the_page(text, current, **options):
    return find_map(text, Options(**options), PROBLEMS.values(), current)


@pytest.mark.parametrize(
    ("text", "problem", "answers"),
    [
        (
            "1,1,1,1,1\n1,0,0,0,1\n1,0,0,2,1\n1,1,1,1,1",
            None,
            ["11111/10001/10001/11111", "00000/01110/01100/00000"],
        ),
        ("0 1 0 0\n0 0 0 1\n1 1 0 2", None, ["0100/0001/1100", "1011/1110/0010"]),
        (
            "4 4\n1 1 1 1\n1 0 0 1\n1 0 2 1\n1 1 1 1",
            BREAK,
            ["1111/1001/1001/1111", "0000/0110/0100/0000"],
        ),
        ("2,0,1\n1,1,2", None, ["010/000", "010/000"]),
        ("2,1\n0,1", BREAK, ["01/01", "00/10"]),
        ("2 2\n0 1\n1 1", DISTANCE, ["10/00", "01/11"]),
        ("0,1,2\n1,1,0\n", None, ["110", "100/001"]),
        ("##\n\n# #\n", None, ["110/000/101", "110/101"]),
        ("0,1,0\n1,1,0\nNaN,NaN,NaN", None, ["010/110"]),
        ("None None None\n0 1 0\n1 1 0", None, ["010/110"]),
        ("010\n110\n001 // the last row", None, ["010/110"]),
        ("input: 001\n010\n110", None, ["010/110"]),
        ("R-\n--\nRR", None, ["01/11/00", "10/00/11"]),
        ("-1,5\n5,-1", None, ["01/10", "10/01"]),
    ],
)
def test_each_answer_gives_its_map(text, problem, answers):
    options = Options(problem=problem)
    with pytest.raises(Question) as asked:
        find_map(text, options, PROBLEMS.values())
    settled = [replace(options, **each.options) for each in asked.value.candidates]
    maps = [picture(find_map(text, each, PROBLEMS.values()).grid) for each in settled]
    assert maps == answers


@pytest.mark.parametrize("wall", ["-1", "$", "&", "W", "~"])
def test_a_shell_reads_the_printed_flags(wall):
    text = f"{wall},z\n{wall},z\n".encode()
    done = wallbreak("convert", stdin=text)
    assert (done.returncode, done.stdout) == (2, b"")
    advice = re.findall(r": add (.+)", done.stderr.decode())
    maps = {wallbreak("convert", *shlex.split(flags), stdin=text).stdout for flags in advice}
    assert maps == {b"2 2\n10\n10\n", b"2 2\n01\n01\n"}


def test_the_library_raises_a_question_as_a_map_error():
    with pytest.raises(solver.MapError, match=r"(?s)Which is the wall.*--walls 1"):
        solver.solve((DATA / "field" / "goal_is_2.csv").read_text())


@pytest.mark.parametrize(("name", "text"), [("route", "2 3\n100\n000"), ("maze", "2 3\n011\n111")])
def test_a_walled_corner_needs_the_ends_from_the_user_or_the_file(name, text):
    with pytest.raises(solver.MapError, match=r"corner \(0, 0\) is a wall"):
        solver.solve(text, name)
    assert solver.solve("#S.\n...", name) == "3\n"
    done = wallbreak("solve", "--problem", name, "--start", "1,0", stdin=text.encode())
    assert (done.returncode, done.stdout) == (0, b"3\n")


def test_input_with_both_corners_walled_may_be_swapped():
    done = wallbreak("solve", "--problem=route", stdin=MAZE_INPUT.encode())
    assert done.returncode == 2 and done.stderr.endswith(b"add --invert\n")


@pytest.mark.parametrize(
    ("text", "current", "answers"),
    [
        (SQUARE, BREAK, [GROUPS, BREAK]),
        (SQUARE, ROUTE, [GROUPS, ROUTE]),
        (SQUARE, DISTANCE, [GROUPS, BREAK]),
        (SQUARE, MAZE, [GROUPS, MAZE]),
        (BREAK_INPUT, MAZE, [BREAK, MAZE]),
        (BREAK_INPUT, GROUPS, [BREAK, GROUPS]),
        (MAZE_INPUT, GROUPS, [MAZE, GROUPS]),
    ],
)
def test_the_page_asks_about_input_that_suits_another_problem(text, current, answers):
    with pytest.raises(Question) as asked:
        on_the_page(text, current)
    offered = [each.options["problem"] for each in asked.value.candidates]
    assert (offered[0], offered[-1]) == tuple(answers)
    for problem in offered:
        reading = on_the_page(text, current, problem=problem)
        rows = drawn("/".join(text.splitlines()[1:])).walls
        assert reading.problem is problem
        assert (reading.grid.walls == (rows if problem.symbols.wall == "1" else ~rows)).all()


@pytest.mark.parametrize(
    ("text", "current", "rows", "offer"),
    [
        (MAZE_INPUT, MAZE, "001/100", None),
        (MAZE_INPUT, BREAK, "110/011", "maze"),
        (BREAK_INPUT, BREAK, "010/110", None),
        ("110\n010\n", MAZE, "001/101", None),
        (SQUARE, GROUPS, "10011/10010/11110/00111/00101", None),
        ("2\n01\n11\n", BREAK, "01/11", None),
    ],
)
def test_the_page_reads_a_file_the_way_of_its_problem(text, current, rows, offer):
    reading = on_the_page(text, current)
    assert (picture(reading.grid), reading.problem) == (rows, current)
    offers = [note.chosen for note in reading.notes if note.key == "reading.could_be"]
    assert offers == ([offer] if offer else [])


def test_a_command_reads_a_square_as_break_unless_groups_is_chosen():
    done = wallbreak("convert", stdin=SQUARE.encode())
    assert done.stdout.decode() == "5 " + SQUARE
    assert b"--problem groups" in done.stderr
    for text in (SQUARE, "Sample\n" + SQUARE):
        assert solver.solve(text, "groups") == "4\n1\n2\n4\n4\n"
    done = wallbreak("convert", "--problem=2667", stdin=SQUARE.encode())
    assert (done.stdout.decode(), done.stderr) == (SQUARE, b"")


@pytest.mark.slow
def test_the_lessons_own_map_is_no_question_under_route(tmp_path):
    done = wallbreak("lesson", "--problem=route", "-o", tmp_path / "lesson.html")
    assert (done.returncode, done.stderr) == (0, b"")
