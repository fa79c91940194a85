"""Watch my program."""

from playwright.sync_api import expect

from tests.browser.running import SEARCH_PATIENCE, lit_line, write
from tests.runner.programs import COUNTS_TWICE, DISTANCE, changed
from tests.support import DATA

JUMP = "Go to where the first wrong cell was written"


def test_stepping_through_a_wrong_program(new_tab):
    tab = new_tab("?mode=check&kind=random&rows=30&cols=30")
    page = tab.page
    player, layer = page.get_by_test_id("player"), page.get_by_test_id("layer")
    write(tab, COUNTS_TWICE)
    tab.press("Watch my program")
    expect(tab.button("Use a small map")).to_be_visible(timeout=SEARCH_PATIENCE)
    tab.press("Use a small map")
    expect(tab.button(JUMP)).to_be_visible()

    tab.upload("2 3\n000\n001\n")
    expect(lit_line(tab)).to_have_attribute("data-line", "1")
    for _ in range(2):
        page.get_by_test_id("step-forward").click()
    expect(lit_line(tab)).to_have_attribute("data-line", "3")
    expect(page.get_by_test_id("values")).to_have_text("n = 2m = 3")
    page.get_by_test_id("step-back").click()
    expect(page.get_by_test_id("values")).to_have_text("")

    while lit_line(tab).get_attribute("data-line") != "11":
        step = int(player.get_attribute("data-step"))
        page.keyboard.press("Period")
        expect(player).to_have_attribute("data-step", str(step + 1))
    expect(page.get_by_test_id("queue").locator("li")).to_have_text(["(0, 0)"])
    expect(layer).to_have_text("label")
    tab.press("board")
    expect(layer).to_have_text("board")

    tab.press(JUMP)
    expect(lit_line(tab)).to_have_attribute("data-line", "31")
    expect(layer).to_have_text("answer")
    expect(page.get_by_text("Line 31 writes 1 to answer at (1, 2)")).to_be_visible()

    # At the end, painting shows the new map's end.
    page.keyboard.press("End")
    output = page.locator(".wb-pane-variables").get_by_test_id("program-output")
    expect(output).to_have_text("000\n001\n")
    tab.click(0, 1)
    expect(output).to_have_text("080\n005\n")

    # On one row, the print loop's `row` is shaped like the map too.
    write(tab, (DATA / "programs" / "break_no_mod.py").read_text())
    tab.upload("1 10\n0000000001\n")
    tab.press("Watch my program")
    tab.press(JUMP)
    expect(page.get_by_text("Line 48 writes 10 to answer at (0, 9)")).to_be_visible()

    # Typing ends the watch. A cell that is never written is blamed on the line that made it.
    write(tab, "")
    expect(player).to_be_hidden()
    tab.choose_problem("distance")
    write(tab, changed(DISTANCE, '-1 if v == "1" else 0', "0"))
    tab.upload("2 3\n2 0 1\n1 1 0\n")
    tab.press("Watch my program")
    tab.press(JUMP)
    expect(page.get_by_text("Line 4 starts dist at (0, 2) as 0")).to_be_visible()
