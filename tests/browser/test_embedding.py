"""`solver.board` in someone's own script, with `solver.routes()` as the only set-up."""

import signal
import sys
import time
import urllib.error
import urllib.request

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.driver import Tab
from tests.browser.server import Server
from tests.support import ROOT

SCRIPT = """
import runpy
import numpy as np
import streamlit as st
import solver

def two():
    state = st.session_state
    state.runs = state.get("runs", 0) + 1
    if st.checkbox("Move"):
        st.write("This pushes the boards down.")
    left, right = st.columns(2)
    with left:
        if st.button("Invert"):
            state.walls = ~state.walls
        state.walls = solver.board(state.get("walls", np.zeros((2, 3))), key="a__b", height=400)
    with right:
        other = solver.board([[0, 0], [0, 0]], "route", key=2, height=400)
    spell = lambda walls: "/".join("".join(map(str, row)) for row in walls.astype(int))
    st.text(f"{spell(state.walls)} {spell(other)}")
    st.code(state.runs)

def twins():
    solver.board([[0]])
    solver.board([[1]])

example = runpy.run_path(EXAMPLE)
pages = lambda: [st.Page(each) for each in (example["page"], two, twins)]
app = st.App(lambda: st.navigation(pages(), position="top").run(), routes=solver.routes())
"""


class Box(Tab):
    """One of a page's boards."""

    def __init__(self, page, index=0):
        super().__init__(page, "")
        frame = page.frame_locator("iframe[title=Wallbreak]").nth(index)
        self.board, self.canvas = frame.get_by_test_id("board"), frame.get_by_test_id("map-canvas")
        self.settled()


@pytest.fixture(scope="module")
def script_server(tmp_path_factory):
    script = tmp_path_factory.mktemp("script") / "mine.py"
    script.write_text(SCRIPT.replace("EXAMPLE", repr(str(ROOT / "docs" / "embedded.py"))))
    command = [sys.executable, "-m", "streamlit", "run", script, "--server.headless=true"]
    with Server(command=[*command, "--server.port"]) as running:
        yield running


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context(viewport={"width": 1366, "height": 900}, locale="en-US") as context:
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert not errors


def test_the_example_and_two_boards_on_a_page(script_server, page):
    def shows_groups_of(walls):
        expect(page.get_by_test_id("stMetricValue")).to_have_text(str(len(oracle.groups(walls))))
        assert box.settled().walls() == walls

    page.goto(script_server.url)
    box, noise = Box(page), np.random.default_rng(0).random((12, 16))
    shows_groups_of((noise < 0.4).tolist())
    page.get_by_role("slider").press("Home")
    shows_groups_of((noise < 0).tolist())
    box.drag((0, 5), (11, 5))
    shows_groups_of([[col == 5 for col in range(16)]] * 12)
    script_server.kill()
    expect(page.get_by_role("slider")).to_be_disabled()
    box.drag((0, 9), (11, 9))
    script_server.start()
    shows_groups_of([[col in (5, 9) for col in range(16)]] * 12)
    assert page.url == script_server.url
    assert not page.locator("link[href$='board.css']").count()

    page.get_by_role("link", name="two").click()
    returned, runs = page.get_by_test_id("stText"), page.get_by_test_id("stCode")
    expect(returned).to_have_text("000/000 00/00")
    left, right = Box(page, 0), Box(page, 1)
    expect(right.board).to_have_attribute("data-problem", "route")
    for col in range(3):  # faster than the script, which feeds each result back in
        left.click(0, col)
    right.click(0, 1)
    expect(returned).to_have_text("111/000 01/00")
    page.keyboard.press("Control+z")
    expect(returned).to_have_text("111/000 00/00")

    count = int(runs.text_content())
    page.keyboard.press("r")  # the board has the keys
    page.get_by_test_id("stText").click()
    page.keyboard.press("e")
    page.keyboard.press("r")  # and now Streamlit has them
    expect(runs).to_have_text(str(count + 1))
    expect(right.button("Brush")).to_have_attribute("aria-pressed", "true")

    left.board.evaluate("(board) => board.id = 'old'")
    page.get_by_text("Move", exact=True).click()
    expect(left.board).not_to_have_id("old")  # Streamlit has mounted it anew
    assert left.settled().picture() == "111/000"
    expect(runs).to_have_text(str(count + 2))
    left.press("Undo")
    expect(returned).to_have_text("110/000 00/00")
    page.get_by_role("button", name="Invert").click()
    expect(returned).to_have_text("001/111 00/00")
    assert left.settled().picture() == "001/111"

    right.click(1, 0)
    expect(returned).to_have_text("001/111 00/10")
    page.reload()  # a new session: the left board gets other walls, and the right the same
    expect(returned).to_have_text("000/000 00/10")
    assert "Traceback" not in script_server.log

    page.get_by_role("link", name="twins").click()
    expect(page.get_by_test_id("stException")).to_contain_text("Give each its own")
    page.route("**/wallbreak/**", lambda route: route.continue_(url=script_server.url + "none"))
    page.goto(script_server.url)
    expect(page.get_by_role("alert")).to_contain_text("routes=solver.routes()")


def test_the_routes_guard_themselves_and_end_their_workers(script_server):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    url = script_server.url + "wallbreak/board/version"
    direct.open(url).close()
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(urllib.request.Request(url, headers={"Host": "other.example"}))

    server = psutil.Process(script_server.process.pid)
    for _ in range(300):
        if workers := server.children():
            break
        time.sleep(0.1)
    assert workers
    script_server.process.send_signal(signal.SIGTERM)
    script_server.process.wait(60)
    psutil.wait_procs(workers, 30)
    assert all(not each.is_running() or each.status() == "zombie" for each in workers)
