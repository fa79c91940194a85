"""What Watch is given: each line in turn, and the variables as they lie on the map."""

import pytest

from solver.check.browser.harness.recorder import MAX_STEPS
from tests.runner.programs import BREAK, ROUTE, job, run_here

WALLS = [[0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 1]]
GIVEN = "3 4\n0010\n0100\n1001\n"
READ = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\n"


def record(source):
    result = run_here(job(source, GIVEN, walls=WALLS))
    assert result["status"] == 0, result["stderr"]
    return result.get("trace") or result["timeline"]


def kinds(timeline):
    return {each["name"]: each["kind"] for each in timeline["variables"] if each["kind"] != "value"}


def changes(timeline, name):
    number = [each["name"] for each in timeline["variables"]].index(name)
    return [
        (line, *change[1:])
        for line, _, changes in timeline["steps"]
        for change in changes
        if change[0] == number
    ]


def picture(timeline, name):
    """The variable at the end: rows with `/` between them, and `.` where it has nothing."""
    cells = {}
    for _, text, changed, *_ in changes(timeline, name):
        cells |= dict(changed) if text is not None else {}
    return "/".join(" ".join(cells.get(r * 4 + c) or "." for c in range(4)) for r in range(3))


def test_a_whole_program():
    timeline = record(BREAK)
    assert kinds(timeline) == {
        "board": "table", "label": "table", "answer": "table", "queue": "queue",
    }  # fmt: skip
    assert picture(timeline, "label") == "1 1 0 2/1 0 2 2/0 2 2 0"
    assert picture(timeline, "answer") == "0 0 9 0/0 9 0 0/9 0 0 6"
    # Each write is told at the line that made it.
    assert [line for line, *_ in changes(timeline, "answer")] == [26, 31, 31, 31, 31]
    queue = [(line, [text for text, _ in items]) for line, *_, items in changes(timeline, "queue")]
    assert queue[:5] == [
        (11, ["(0, 0)"]), (15, []), (20, ["(1, 0)"]), (20, ["(1, 0)", "(0, 1)"]), (15, ["(0, 1)"]),
    ]  # fmt: skip
    assert [line for line, *_ in timeline["steps"][:6]] == [1, 2, 3, 4, 5, 6]
    assert sorted({printed for _, printed, _ in timeline["steps"]}) == [0, 5, 10, 15]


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
    timeline = record(ROUTE)
    assert kinds(timeline) == {"board": "table", "dist": "table", "queue": "queue"}
    assert picture(timeline, "dist").startswith("1/5 2/4 0/3")
    layers = f"{READ}v = [[[0] * m for _ in range(n)] for _ in range(2)]\nv[1][0][0] = 5"
    assert picture(record(layers), "v").startswith("0/5 0/0")


def test_a_stack_shows_its_top_first_and_directions_are_not_cells():
    source = "steps = [(0, 1), (1, 0)]\ntodo = [(0, 0), (0, 1), (1, 0)]\ntodo.pop()\ntodo.pop()"
    timeline = record(source)
    assert kinds(timeline) == {"todo": "stack"}
    assert changes(timeline, "todo")[0][-1] == [["(1, 0)", 4], ["(0, 1)", 1], ["(0, 0)", 0]]


def test_recursive_calls_are_drawn_as_a_stack():
    source = "def dfs(r, c):\n    if c < 1:\n        dfs(r, c + 1)\n    c = c\ndfs(0, 0)"
    timeline = record(source)
    assert kinds(timeline) == {"()": "stack"}
    assert changes(timeline, "()")[0][-1] == [["(0, 1)", 1], ["(0, 0)", 0]]


def test_an_endless_program_is_cut_and_odd_values_do_no_harm():
    odd = "a = []\na.append(a)\nbig = 10**9999\nclass C:\n    __eq__ = None\nc = [C()]\nn = 0\n"
    timeline = record(odd + "while True:\n    n += 1")
    assert timeline["cut"] and len(timeline["steps"]) == MAX_STEPS


def test_a_crash_is_the_last_step():
    result = run_here(job("def f():\n    return [][0]\nx = 1\nf()", GIVEN, walls=WALLS))
    assert result["line"] == (result.get("trace") or result["timeline"])["steps"][-1][0] == 2


def test_a_statement_of_several_lines_is_one_step():
    source = "a = [n for n in range(3)\n     if n]\nif (a and\n        a[0]):\n    b = 1"
    assert [line for line, *_ in record(source)["steps"]] == [1, 3, 5]
