"""The server restarts, hangs or fails, and the board goes on."""

import sys

import pytest
from playwright.sync_api import expect

from solver.core.resources import APP
from tests import oracle
from tests.browser.server import Server

BLANK = "?kind=random&rows=3&cols=3&density=0"
MODES = ("solve", "learn", "check", "explore")

# The page, with a solver that runs out of memory on any map with a wall in its first cell.
FAILING = f"""
import sys
from streamlit.web import cli
from solver.engine.incremental import solved_map

label_groups = solved_map.label_groups

def failing(walls):
    if walls[0, 0]:
        raise MemoryError
    return label_groups(walls)

solved_map.label_groups = failing
cli.main(["run", {str(APP)!r}, "--server.headless=true", "--server.port", sys.argv[1]])
"""


def paint(tab, *cell):
    tab.page.bring_to_front()
    tab.canvas.focus()
    tab.page.keyboard.press("b")
    tab.click(*cell)


def test_every_mode_answers_again_after_a_restart(new_tab):
    """No upload and no other control may help: only strokes."""
    with Server() as server:
        tabs = [new_tab(f"{BLANK}&mode={mode}", url=server.url) for mode in MODES]
        server.kill()
        for tab in tabs:
            paint(tab, 0, 1)
            expect(tab.notices).to_contain_text("not answering")
        assert tabs[0].picture() == "010/000/000"
        tabs[0].page.wait_for_timeout(4000)  # until Streamlit has put up its dialog
        paint(tabs[0], 2, 2)
        server.start()
        for tab, mode in zip(tabs, MODES, strict=True):
            expect(tab.settled().board).to_have_attribute("data-mode", mode)
            expect(tab.notices).to_be_hidden()
            tab.changes(lambda tab=tab: paint(tab, 1, 0))
            tab.press("Solve")
            assert tab.settled().text("judge-output") == oracle.break_output(tab.walls())
        assert tabs[0].picture() == "010/100/001"
        assert "Traceback" not in server.log


@pytest.mark.parametrize("trouble", ["cut", "hang"])
def test_a_click_that_cannot_be_served_says_so_and_never_fires_later(new_tab, link, trouble):
    tab, downloads = new_tab(BLANK, url=link.url), []
    tab.press("Share link")
    shared = tab.page.get_by_test_id("share-link").input_value()
    tab.board.get_by_role("dialog").get_by_role("button", name="Copy", exact=True).click()
    tab.page.on("download", lambda download: downloads.append(download))
    getattr(link, trouble)()
    for name in ("Copy", "Download output", "Share link"):
        tab.press(name)
        notice = tab.notices.locator(".wb-notice", has_text="That was not done")
        notice.get_by_role("button", name="Close").click()
    tab.click(1, 1)
    link.mend()
    assert tab.settled().text("judge-output") == "000\n090\n000\n"
    tab.changes(lambda: tab.click(1, 1))
    assert (downloads, tab.pasted()) == ([], shared)
    expect(tab.board.get_by_role("dialog")).to_have_count(0)


@pytest.mark.thorough
def test_a_solve_that_raises_is_a_notice(new_tab):
    with Server(command=[sys.executable, "-c", FAILING]) as server:
        tab = new_tab(BLANK, url=server.url)
        tab.click(0, 0)
        expect(tab.notices).to_contain_text("ran out of memory")
        assert tab.picture() == "100/000/000"
        tab.page.reload()
        expect(tab.notices).to_contain_text("ran out of memory")
        expect(tab.board).to_have_attribute("data-state", "failed")
        tab.changes(lambda: tab.click(0, 0))
        expect(tab.notices).to_be_hidden()
        tab.press("Undo")
        expect(tab.notices).to_contain_text("ran out of memory")
        tab.press("Redo")
        assert tab.settled().text("judge-output") == "000\n" * 3
