"""What axe-core finds in our own markup, and the page by keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

OURS = "[data-testid=board]"


def faults(tab):
    found = Axe().run(tab.settled().page, context=OURS).response["violations"]
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]


@pytest.mark.parametrize(
    ("locale", "scheme"),
    [("en-US", "light"), ("ko-KR", "dark")],
)
@pytest.mark.thorough
def test_nothing_serious_in_any_mode(new_tab, locale, scheme):
    tab = new_tab("?example=break-2", locale=locale, color_scheme=scheme)
    solve, learn, check, explore = tab.board.locator(".wb-tabs button").all()
    tab.choose_file("2 2\n01\n0\n")
    expect(tab.page.get_by_test_id("reading")).to_be_visible()
    tab.hover(2, 1)
    found = faults(tab)
    for opener in (".wb-sources button >> nth=1", ".wb-sharing button >> nth=1"):
        tab.board.locator(opener).click()
        found += faults(tab)
        tab.page.keyboard.press("Escape")
    learn.click()
    for chapter in (3, 5, 7):
        tab.page.get_by_test_id("chapter").select_option(index=chapter)
        found += faults(tab)
    solve.click()
    tab.page.get_by_test_id("problem").select_option("break")
    check.click()
    found += faults(tab)
    tab.board.locator(".wb-mode-bar button").last.click()
    file = {"name": "out.txt", "mimeType": "text/plain", "buffer": b"46003\n00732\n06040\n50409\n"}
    tab.page.get_by_test_id("output-file").set_input_files(file)
    expect(tab.page.get_by_test_id("wrong-count")).to_be_visible()
    found += faults(tab)
    explore.click()
    assert found + faults(tab) == []


def tab_to(tab, control, within=80):
    for _ in range(within):
        tab.page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {control}")


def test_painting_a_lesson_and_a_download_by_keyboard_alone(new_tab):
    tab = new_tab("?kind=random&rows=3&cols=3&density=0")
    keys = tab.page.keyboard
    tab_to(tab, tab.button("Skip to the map"), within=4)
    keys.press("Enter")
    keys.press("ArrowDown")
    tab.changes(lambda: keys.press("Space"))
    tab_to(tab, tab.button("Download map"))
    with tab.page.expect_download() as saved:
        keys.press("Enter")
    assert saved.value.path().read_text().count("1") == 1
    tab_to(tab, tab.button("Learn"))
    keys.press("Enter")
    tab_to(tab.settled(), tab.page.get_by_test_id("step-forward"))
    keys.press("Enter")
    expect(tab.page.get_by_test_id("player")).to_have_attribute("data-step", "1")
