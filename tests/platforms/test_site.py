"""The static site in Firefox and WebKit."""

import pytest

from solver.core.grid import Grid
from solver.formats.map_png import write_png
from tests import oracle
from tests.platforms import browsers
from tests.platforms.driver import Tab, until
from tests.runner.programs import COUNTS_TWICE
from tests.site.hosting import built_once, serving
from tests.support import DATA, noise

TYPE = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_picture_is_opened_painted_and_kept_and_a_program_runs(
    browser, tmp_path, tmp_path_factory
):
    walls = noise(9, 14)
    walls[2, 1] = False
    (tmp_path / "map.png").write_bytes(write_png(Grid(walls)))
    with (
        serving(built_once(tmp_path_factory)) as site,
        getattr(browsers, browser)(tmp_path) as driver,
    ):
        driver.set_window_size(1366, 768)
        tab = Tab(driver, site.url).open().upload(tmp_path / "map.png")
        tab.stroke((2, 1))
        walls[2, 1] = True
        assert tab.saved_output() == oracle.break_output(walls)
        assert tab.reload().saved_output() == oracle.break_output(walls)

        # Some decoders would give the top of this picture, and leave the rest blank.
        tab.find("map-file").send_keys(str(DATA / "inputs" / "refused-cut-off.png"))
        until(lambda: "damaged" in tab.text("reading"))
        tab.upload(DATA / "inputs" / "sheet-with-title.xlsx")

        tab.press("Check")
        tab.run(TYPE, tab.find("program"), COUNTS_TWICE)
        tab.press("Run my program")
        verdict = until(lambda: tab.find("program-verdict").get_dom_attribute("data-mistakes"))
        assert verdict == "group-counted-twice"
        assert not tab.faults
