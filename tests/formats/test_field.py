"""Maps modelled on real ones, through the command line. A refusal's own advice gives the map."""

import re
import shlex

import pytest

from solver.hosts.cli import main
from tests.support import DATA

MAZE = "1111111/1000101/1110101/1000001/1111111"
SAMPLE = "11001/00111/01010/10101"
GOAL = "1111111/1000101/1010001/1010101/1111111"
ROOM = "11111/10001/10101/11111"


@pytest.fixture
def convert(capsysbinary):
    def run(words):
        name, *flags = shlex.split(words)
        status = main(["convert", str(DATA / "field" / name), *flags, "--lang", "en"])
        out, err = (each.decode() for each in capsysbinary.readouterr())
        return status, "/".join(out.replace(" ", "").splitlines()[1:]), err

    return run


@pytest.mark.parametrize(
    ("words", "rows", "note"),
    [
        ("margin.png", MAZE, "5 by 7 cells was found"),
        ("uneven_scale.png", MAZE, "73 pixels wide"),
        ("thin_walls.png", MAZE, "2 by 3 rooms"),
        ("coloured_marks.png", MAZE, r"green cell at \(1, 1\).*red cell at \(3, 1\)"),
        ("thin_walls.txt", MAZE, r"2 by 3 rooms.*'S' at \(1, 1\).*'G' at \(3, 5\)"),
        (
            "thin_walls.txt --walls +-|",
            "1111111111111/1000000010001/1111100010001/1000000000001/1111111111111",
            r"Walls: '\+', '-', '\|'",
        ),
        ("tiled.json --walls 2", "1111/1001/1101", "3 rows of 4"),
        ("side_notes_plain.xlsx --walls W", ROOM, "2 notes beside the map"),
        ("side_notes.xlsx --walls W", ROOM, "2 notes beside the map"),
        ("column_of_numbers.xlsx", SAMPLE, "Leading zeros were restored"),
        ("column_padded_by_format.xlsx", SAMPLE, r"\A\Z"),
        (
            "marks_2_and_3.csv --walls 1 --problem distance",
            "00000/11110/00010/01112/00000",
            "The target is the '3'",
        ),
        ("sokoban.txt", "111111/100001/100001/111111", r"Open cells: ' ', '\$', '.', '@'"),
        ("sokoban_letters.txt", "1111111/1000001/1000001/1000001/1111111", "'&', '.', 'B'"),
        ("x_and_blank.csv", GOAL, "Walls: 'x'"),
        ("x_and_o.csv", GOAL, r"'A' at \(1, 1\).*'B' at \(3, 5\)"),
        ("fill_colours.xlsx", GOAL, "fill colours"),
        ("lines_in_one_cell.xlsx", "101/010/101", "Walls"),
        ("quoted.txt", SAMPLE, r"\A\Z"),
        ("code_after_sample.txt", "101/010/101", "Line 5, below the map, was skipped"),
    ],
)
def test_read(convert, words, rows, note):
    status, written, notes = convert(words)
    assert (status, written) == (0, rows)
    assert re.search(note, notes, re.DOTALL)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("long_second_row.txt", 2),
        ("junk_last_row.txt", 5),
        ("size_without_space.txt", 1),
        ("error_row.csv", 4),
        ("source_after_row.txt", 5),
        ("rounded_rows.csv", 1),
    ],
)
def test_a_refusal_points_at_the_wrong_line(convert, name, line):
    status, _, refusal = convert(name)
    assert status == 2
    assert re.search(rf"line {line}\b", refusal.lower())
    assert f"\n  {line} | " in refusal


@pytest.mark.parametrize(
    ("words", "cause", "rows"),
    [
        ("column_lost_zeros.csv", "typo.*leading zeros", "101/010/101"),
        ("width_first.txt", "swapped", "0000/0010"),
        ("size_without_space.txt", "without its space", SAMPLE),
        ("goal_is_2.csv --problem break", "Which is the wall", GOAL),
        ("lost_target.txt --problem distance --target 0,0", "no target", "210/111"),
        ("walled_corner.txt --problem route", r"corner \(0, 0\) is a wall", "100/000"),
        (
            "ones_are_open.txt --problem distance --target 0,0",
            "wall",
            "2101/0101/0111",
        ),
    ],
)
def test_the_first_answer_to_a_question_gives_the_map(convert, words, cause, rows):
    status, written, said = convert(words)
    assert (status, written) == (2, "")
    assert re.search(cause, said)
    flags = re.search(r": add (--.+)", said)[1]
    assert convert(f"{words} {flags}")[:2] == (0, rows)


def test_a_crop_and_a_grid_by_flags(convert):
    assert convert("margin.png --crop 7,7,37,37 --grid 3x3")[1] == "111/100/111"
    assert "Write ROWSxCOLS" in convert("margin.png --grid 3")[2]
    assert "Write LEFT,TOP" in convert("margin.png --crop 1,2,3")[2]
