"""A seeded random walk over the real page, held to the oracle after every move.

`WALK_SEEDS=100 make test ARGS=tests/browser/test_walk.py` walks further.
"""

import os
import random
import re
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from solver.explore.generators import Recipe, generate
from tests import oracle
from tests.browser.relay import link_to
from tests.browser.server import Server
from tests.support import noise

SEEDS = range(int(os.environ.get("WALK_SEEDS", "3")))
MARKS_OF = {"distance": ["target"], "route": ["start", "target"]}


def on_open_cells(walls, marks):
    """The rule for marks: one whose cell is gone or walled over takes the nearest open cell."""
    cells, marks = (
        [tuple(cell) for cell in np.argwhere(~walls).tolist()],
        dict(sorted(marks.items())),
    )
    for name, (row, col) in marks.items():
        if (row, col) not in cells:
            free = [cell for cell in cells if cell not in marks.values()]
            marks[name] = min(free, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
    return marks


class Walk:
    """Holds the walls and marks that the page should have, with its own undo."""

    def __init__(self, tab, server, link, side, seed):
        self.tab, self.server, self.link, self.side = tab, server, link, side
        self.random = random.Random(seed)
        self.walls = noise(side, side, 0.62, seed)
        self.marks, self.past, self.future = {}, [], []
        tab.upload(oracle.break_input(self.walls))

    def becomes(self, walls, is_new_map=False):
        self.past, self.future = [*self.past, (self.walls, self.marks, is_new_map)], []
        self.walls, self.marks = walls, {} if is_new_map else on_open_cells(walls, self.marks)

    def go_back(self, steps, others):
        if steps:
            walls, marks, is_new_map = steps.pop()
            others.append((self.walls, self.marks, is_new_map))
            self.marks = on_open_cells(walls, marks if is_new_map else self.marks | marks)
            self.walls = walls

    def any_cell(self):
        return tuple(self.random.randrange(side) for side in self.walls.shape)

    def key(self, name):
        self.tab.canvas.focus()
        self.tab.page.keyboard.press(name)

    def stroke(self):
        self.key("0")
        self.key("b")
        (row, col), end = self.any_cell(), self.any_cell()[1]
        self.tab.drag((row, col), (row, end))
        walls = self.walls.copy()
        walls[row, min(col, end) : max(col, end) + 1] = not walls[row, col]
        self.becomes(walls)

    def clicks(self):
        self.key("0")
        self.key("b")
        for _ in range(self.random.randint(1, 4)):
            cell, walls = self.any_cell(), self.walls.copy()
            self.tab.click(*cell)
            walls[cell] ^= True
            self.becomes(walls)

    def undo(self):
        self.key("Control+z")
        self.go_back(self.past, self.future)

    def redo(self):
        self.key("Control+y")
        self.go_back(self.future, self.past)

    def resize(self):
        rows, cols = (side + self.random.choice([-2, -1, 2]) for side in self.walls.shape)
        self.tab.resize(rows, cols)
        self.becomes(np.pad(self.walls, (0, 2))[:rows, :cols])

    def wall_over_a_mark(self):
        self.visit_problem()
        cell, walls = self.random.choice(sorted(self.marks.values())), self.walls.copy()
        self.key("0")
        self.key("b")
        self.tab.click(*cell)
        expect(self.tab.notices).to_contain_text("has moved to")
        walls[cell] = True
        self.becomes(walls)

    def move_target(self):
        self.visit_problem("distance", leave=False)
        cells = [tuple(cell) for cell in np.argwhere(~self.walls).tolist()]
        cell = self.random.choice([cell for cell in cells if cell != self.marks["target"]])
        self.key("0")
        self.key("t")
        self.tab.click(*cell)
        self.becomes(self.walls)
        self.marks["target"] = cell
        self.visit_problem()

    def zoom(self):
        self.tab.hover(*self.any_cell())
        self.tab.page.mouse.wheel(0, self.random.choice([-400, -400, 300]))

    def heat(self):
        self.tab.press(self.random.choice(["Break counts", "Cells added", "Printed digit"]))

    def upload(self):
        rows, cols = (self.side - self.random.randrange(3) for _ in range(2))
        self.becomes(noise(rows, cols, 0.62, self.random.randrange(10**6)), is_new_map=True)
        self.tab.upload(oracle.break_input(self.walls))

    def typing(self):
        """A seed, at a person's speed, while the answers to earlier keys arrive."""
        seed = self.random.randrange(1000, 9999)
        self.tab.open(f"?kind=random&rows={self.side}&cols={self.side}&density=0.62&mode=explore")
        field = self.tab.board.get_by_role("spinbutton", name="Seed", exact=True)
        field.select_text()
        field.press_sequentially(str(seed), delay=120)
        field.press("Enter")
        self.tab.page.wait_for_url(f"**seed={seed}*")
        expect(field).to_have_value(str(seed))
        self.tab.press("Solve")
        self.walls = generate(Recipe("random", self.side, self.side, 0.62, seed)).walls
        self.marks = {}
        self.reload()

    def visit_mode(self):
        self.tab.press(self.random.choice(["Learn", "Check", "Explore"]))
        if self.random.random() < 0.5:
            self.tab.settled()
        self.tab.press("Solve")

    def visit_problem(self, problem=None, leave=True):
        """It places the marks that it lacks, and moves none."""
        problem = problem or self.random.choice(list(MARKS_OF))
        shown = self.shared_marks(self.tab.choose_problem(problem))
        self.marks = {name: shown[name] for name in MARKS_OF[problem]} | self.marks
        assert shown == self.marks
        walls, target = self.walls.tolist(), self.marks["target"]
        if problem == "distance":
            assert self.tab.saved_output() == oracle.distance_output(walls, target)
        else:
            assert self.tab.saved_output() == f"{oracle.route(walls, shown['start'], target)}\n"
        if leave:
            self.tab.choose_problem("break")
        while (close := self.tab.notices.get_by_role("button", name="Close")).count():
            close.evaluate_all("all => all.forEach((one) => one.click())")  # they may cover cells

    @staticmethod
    def shared_marks(tab):
        query = parse_qsl(urlsplit(tab.shared_link()).query)
        cells = {name: text.split(",") for name, text in query if name in MARKS_OF["route"]}
        return {name: (int(row), int(col)) for name, (row, col) in cells.items()}

    def reload(self):
        self.tab.page.wait_for_url(lambda url: "mode=" not in url)  # it may lag by 150 ms
        self.tab.reload()
        self.past, self.future = [], []

    def restart(self):
        self.server.kill()
        self.clicks()
        self.server.start()

    def slow_link(self):
        self.link.delay = 0.05 - self.link.delay

    def check(self):
        """What is downloaded, what the output pane shows, and what a pointed cell says."""
        tab, walls = self.tab, self.walls.tolist()
        expect(tab.settled().notices).not_to_contain_text("not answering")
        assert np.array_equal(tab.walls(), walls)
        counts = oracle.break_counts(walls)
        rows = ["".join(str(count % 10) for count in row) for row in counts]
        assert tab.saved_output().split() == rows
        shown = tab.settled().text("judge-output").split()
        assert any(
            all(rows[top + i].startswith(line, left) for i, line in enumerate(shown))
            for top in range(len(rows) - len(shown) + 1)
            for left in range(len(rows[0]))
        )
        box = tab.canvas.bounding_box()
        x, y = (box[side] * self.random.uniform(0.3, 0.7) for side in ("width", "height"))
        tab.page.mouse.move(box["x"] + x, box["y"] + y)
        line = tab.page.get_by_test_id("explanation")
        expect(line).to_contain_text(re.compile("^(Wall|Cell)"))
        text = tab.settled().text("explanation")
        row, col, *_, printed = map(int, re.findall(r"\d+", text))
        assert (text.startswith("Wall"), printed) == (walls[row][col], counts[row][col] % 10), text


EDITS = ["stroke", "clicks", "undo", "undo", "redo", "resize", "move_target", "wall_over_a_mark"]
OTHERS = ["reload", "upload", "zoom", "heat", "visit_mode", "slow_link"]


@pytest.fixture(scope="module")
def own_server():
    """One that a walk may restart."""
    with Server() as server:
        yield server
        assert "Traceback" not in server.log


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_walk(new_tab, own_server, seed):
    """Every third is on a map large enough to be solved incrementally, and restarts the server."""
    side, extras = [(150, ["restart"]), (9, ["typing"]), (12, ["resize", "undo"])][seed % 3]
    with link_to(own_server.port) as link:
        walk = Walk(new_tab(url=link.url), own_server, link, side, seed)
        walk.reload()
        moves = EDITS + OTHERS + extras
        for move in [*walk.random.sample(moves, len(moves)), "reload", "visit_problem"]:
            print(move)  # shown if it fails
            getattr(walk, move)()
            walk.check()
