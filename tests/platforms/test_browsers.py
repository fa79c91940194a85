"""The main job, storage, links and copying, in Firefox and WebKit, over plain HTTP."""

import base64
import io

import pytest
from PIL import Image
from selenium.webdriver import Keys

from solver.core.grid import Grid
from solver.formats.link import write_link
from solver.hosts.cli import main
from solver.problems.breaks import BREAK
from tests import oracle
from tests.browser.relay import link_to
from tests.browser.server import Server
from tests.platforms import browsers
from tests.platforms.driver import Tab, until
from tests.runner.programs import COUNTS_TWICE
from tests.support import noise

DELAY_OUTPUT = """
const [send, seconds] = [fetch, arguments[0]];
window.fetch = async (address, options) => {
  if (/api.output/.test(address)) await new Promise((go) => setTimeout(go, seconds * 1000));
  return send(address, options);
};
"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_window_size(1366, 768)
        yield driver


@pytest.fixture
def link(server):
    """A port of its own gives each test empty storage."""
    with link_to(server.port) as link:
        yield link


@pytest.fixture
def tab(driver, link):
    tab = Tab(driver, f"http://{browsers.CLASSROOM_HOST}:{link.port}/")
    yield tab
    assert not tab.faults


def colours(tab, test_id):
    """Read from the canvas, since WebKit's driver may hang on a screenshot."""
    png = tab.run("return arguments[0].toDataURL()", tab.find(test_id)).partition(",")[2]
    return Image.open(io.BytesIO(base64.b64decode(png))).getcolors(1 << 24)


def test_upload_paint_and_download(tab, tmp_path):
    walls = noise(9, 14)
    walls[2, 1] = False
    (tmp_path / "맵.txt").write_text(oracle.break_input(walls))
    tab.open().upload(tmp_path / "맵.txt")
    assert tab.saved_output() == oracle.break_output(walls)
    tab.stroke((2, 1), (2, 9))
    painted = walls.copy()
    painted[2, 1:10] = True
    assert tab.saved_output() == oracle.break_output(painted)
    tab.changes(lambda: tab.control("z"))
    assert tab.saved_map() == oracle.break_input(walls)


def test_a_large_map_is_drawn_and_edited(tab):
    tab.open("?kind=random&rows=1000&cols=1000&seed=3")
    for name in ("map-canvas", "heat-canvas"):
        until(lambda name=name: len(colours(tab, name)) > 8)
    before = tab.saved_output()
    tab.stroke((500, 100), (500, 900))
    after = tab.saved_output()
    assert len(after) == 1000 * 1001 and after != before


def test_a_painted_map_outlives_a_reload_and_its_tab(tab):
    painted = tab.open().stroke((1, 1), (1, 6)).saved_map()
    assert tab.reload().saved_map() == painted
    tab.driver.get(tab.url + "_stcore/health")
    tab.run("sessionStorage.clear()")  # what closing the tab does
    assert tab.open().saved_map() == painted


def test_a_copied_link_opens_the_same_map_elsewhere(tab, server):
    painted = tab.open("?example=sealed").stroke((0, 3)).saved_map()
    assert not tab.run("return isSecureContext")
    tab.press("Share link")
    tab.find("share-link")
    tab.press("Copy")
    link = tab.clipboard()
    assert link.startswith(tab.url) and "#map=" in link
    assert Tab(tab.driver, server.url).open(link.removeprefix(tab.url)).saved_map() == painted


def test_a_link_that_cannot_be_copied_stays_on_screen(tab):
    tab.open().run("document.execCommand = () => false")
    tab.press("Share link")
    field = tab.find("share-link")
    tab.press("Copy")
    until(
        lambda: (
            "would not copy" in tab.run("return arguments[0].closest('dialog').innerText", field)
        )
    )
    assert field.is_displayed() and tab.driver.switch_to.active_element == field


@pytest.mark.parametrize(
    ("host", "delay"),
    [("127.0.0.1", 0), (browsers.CLASSROOM_HOST, 0), (browsers.CLASSROOM_HOST, 6)],
    ids=["this computer", "classroom", "long after the click"],
)
def test_the_whole_output_is_copied(tab, link, host, delay):
    tab.url = f"http://{host}:{link.port}/"
    walls = noise(7, 8, seed=len(host) + delay)  # not what the last test left on the clipboard
    tab.open(write_link(Grid(walls), BREAK))
    tab.run(DELAY_OUTPUT, delay)
    tab.press("Copy")
    until(lambda: "Copied." in tab.text("notices") or tab.button("Copy now"))
    if delay or tab.button("Copy now"):  # Firefox counts a click for 5 seconds
        tab.press("Copy now")
    assert tab.clipboard() == oracle.break_output(walls)


def test_a_figure_is_exported_with_a_word_on_the_warning(tab):
    tab.open().press("Export")
    assert "Chrome may warn" in tab.text("board")
    assert tab.download("PDF").startswith(b"%PDF")


def test_the_lesson_file_plays_from_disk_and_keeps_its_place(driver, tmp_path):
    assert main(["lesson", "-o", str(tmp_path / "수업.html")]) == 0
    tab = Tab(driver, (tmp_path / "수업.html").as_uri()).open()
    until(lambda: len(colours(tab, "lesson-canvas-0")) > 8)
    first = tab.text("narration")
    tab.keys(Keys.RIGHT)
    until(lambda: tab.text("narration") != first)
    tab.find("next").click()
    tab.find("answer").send_keys("10", Keys.ENTER)
    until(lambda: "Right." in tab.text("feedback"))
    tab.reload().press("My result")
    assert "1 of" in tab.text("score")
    assert "Score: 1 of" in tab.download("Download my result").decode()
    assert not tab.faults


def test_a_program_runs_and_its_mistake_is_named(tab):
    tab.open("?mode=check")
    paste = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    tab.run(paste, tab.find("program"), COUNTS_TWICE)
    tab.press("Run my program")
    found = until(lambda: tab.find("program-verdict").get_dom_attribute("data-mistakes"))
    assert found == "group-counted-twice"
