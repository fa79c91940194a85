"""What Watch is given: each line in turn, and the variables as they lie on the map."""

import pytest

from solver.check.browser.harness.recorder import MAX_STEPS
from solver.lesson.packing import unpack
from tests.runner.programs import BREAK, ROUTE, job, run_here
from tests.runner.recorded import items, lines, trace_of, writes

WALLS = [[0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 1]]
GIVEN = "3 4\n0010\n0100\n1001\n"
READ = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\n"


def record(source):
    result = run_here(job(source, GIVEN, walls=WALLS))
    assert result["status"] == 0, result["stderr"]
    return result


def kinds(run):
    return {each.name: each.kind for each in trace_of(run).variables if each.kind != "value"}


def picture(run, name):
    """The variable at the end: rows with `/` between them, and `.` where it has nothing."""
    cells = {cell: text for _, changed in writes(run, name) for cell, text in changed.items()}
    return "/".join(" ".join(cells.get(r * 4 + c) or "." for c in range(4)) for r in range(3))


def test_a_whole_program():
    run = record(BREAK)
    assert kinds(run) == {
        "board": "table", "label": "table", "answer": "table", "queue": "queue",
    }  # fmt: skip
    assert picture(run, "label") == "1 1 0 2/1 0 2 2/0 2 2 0"
    assert picture(run, "answer") == "0 0 9 0/0 9 0 0/9 0 0 6"
    # Each write is told at the line that made it.
    assert [line for line, *_ in writes(run, "answer")] == [26, 31, 31, 31, 31]
    queue = items(run, "queue")
    assert queue[:5] == [
        (11, ["(0, 0)"]), (15, []), (20, ["(1, 0)"]), (20, ["(1, 0)", "(0, 1)"]), (15, ["(0, 1)"]),
    ]  # fmt: skip
    assert lines(run)[:6] == [1, 2, 3, 4, 5, 6]
    assert sorted(set(unpack(trace_of(run).values["printed"]))) == [0, 5, 10, 15]


EACH_OPEN = "for r in range(n):\n  for c in range(m):\n    if rows[r][c] == '0': "
MARKED = "7 7 0 7/7 0 7 7/0 7 7 0"


@pytest.mark.parametrize(
    ("made", "write", "expected"),
    [
        ("[[0] * (m + 2) for _ in range(n + 2)]", "v[r + 1][c + 1] = 7", MARKED),
        ("[[0] * (m + 1) for _ in range(n + 1)]", "v[r + 1][c + 1] = 7", MARKED),
        ("[[0] * (m + 1) for _ in range(n + 1)]", "v[r][c] = 7", MARKED),
        ("[[0] * 1001 for _ in range(1001)]", "v[r][c] = 7", MARKED),
        ("[[0] * 1001 for _ in range(1001)]", "v[r + 1][c + 1] = 7", MARKED),
        ("[bytearray(m) for _ in range(n)]", "v[r][c] = 7", MARKED),
        ("[0] * (n * m)", "v[r * m + c] = 7", MARKED),
        ("[0] * ((n + 2) * (m + 2))", "v[(r + 1) * (m + 2) + c + 1] = 7", MARKED),
        ("{}", "v[r, c] = 7", MARKED.replace("0", ".")),
        ("{}", "v[c, r] = 7", MARKED.replace("0", ".")),
        ("set()", "v.add((r, c))", "T T . T/T . T T/. T T ."),
        ("set()", "v.add((r + 1, c + 1))", "T T . T/T . T T/. T T ."),
        ("[]", "v.append([r, c])", "T T . T/T . T T/. T T ."),
    ],
)
def test_every_way_to_keep_cells_lies_on_the_map(made, write, expected):
    assert picture(record(f"{READ}v = {made}\n{EACH_OPEN}{write}"), "v") == expected


def test_a_table_with_a_layer_for_the_broken_wall():
    run = record(ROUTE)
    assert kinds(run) == {"board": "table", "dist": "table", "queue": "queue"}
    assert picture(run, "dist").startswith("1/5 2/4 0/3")
    layers = f"{READ}v = [[[0] * m for _ in range(n)] for _ in range(2)]\nv[1][0][0] = 5"
    assert picture(record(layers), "v").startswith("0/5 0/0")


def test_a_stack_shows_its_top_first_and_directions_are_not_cells():
    source = "steps = [(0, 1), (1, 0)]\ntodo = [(0, 0), (0, 1), (1, 0)]\ntodo.pop()\ntodo.pop()"
    run = record(source)
    assert kinds(run) == {"todo": "stack"}
    assert items(run, "todo")[0][1] == ["(1, 0)", "(0, 1)", "(0, 0)"]
    assert picture(run, "todo") == "T . . ./. . . ./. . . ."


def test_recursive_calls_are_drawn_as_a_stack():
    source = "def dfs(r, c):\n    if c < 1:\n        dfs(r, c + 1)\n    c = c\ndfs(0, 0)"
    run = record(source)
    assert kinds(run) == {"()": "stack"}
    assert items(run, "()")[0][1] == ["(0, 1)", "(0, 0)"]


def test_an_endless_program_is_cut_and_odd_values_do_no_harm():
    odd = "a = []\na.append(a)\nbig = 10**9999\nclass C:\n    __eq__ = None\nc = [C()]\nn = 0\n"
    run = record(odd + "while True:\n    n += 1")
    assert trace_of(run).cut and trace_of(run).length == MAX_STEPS


def test_a_crash_is_the_last_step():
    result = run_here(job("def f():\n    return [][0]\nx = 1\nf()", GIVEN, walls=WALLS))
    assert result["line"] == lines(result)[-1] == 2


def test_a_statement_of_several_lines_is_one_step():
    source = "a = [n for n in range(3)\n     if n]\nif (a and\n        a[0]):\n    b = 1"
    assert lines(record(source)) == [1, 3, 5]


@pytest.mark.parametrize("walls", [[[0, 0], [0, 1]], [[0, 0]] * 4])
def test_directions_are_no_map(walls):
    source = "dx = [-1, 1, 0, 0]\nsteps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"
    source += f"far = [0, 1, -1, 0] * {len(walls) // 2}\nfar[0] = 2"
    assert kinds(run_here(job(source, "", walls=walls))) == {"far": "table"}
