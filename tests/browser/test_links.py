"""Addresses, share links, and the sources that give a map an address."""

import json

from playwright.sync_api import expect

from solver.explore.generators import Recipe, generate
from tests import oracle
from tests.support import DATA


def text_of(*recipe):
    return oracle.break_input(generate(Recipe(*recipe)).walls)


def test_a_painted_map_travels_with_its_target_problem_and_mode(new_tab):
    tab = new_tab("?example=sealed")
    tab.click(1, 3)
    tab.press("Target")
    tab.click(6, 6)
    expected = tab.saved_map()
    tab.press("Check")
    link = tab.shared_link()
    assert "#map=1.7x7." in link
    other = new_tab(link)
    expect(other.board).to_have_attribute("data-mode", "check")
    other.press("Solve")
    assert other.saved_map() == expected
    assert expected.endswith("1 2\n")


def test_a_link_pasted_over_another_opens_without_a_reload(new_tab):
    tab = new_tab("?example=twins")
    tab.click(0, 0)
    first, first_map = tab.shared_link(), tab.saved_map()
    tab.click(0, 1)
    tab.open(tab.shared_link())
    tab.changes(lambda: tab.page.evaluate("hash => location.hash = hash", first.split("#")[1]))
    assert tab.saved_map() == first_map


def test_a_generated_map_travels_as_its_seed_and_a_huge_painted_one_as_a_file(new_tab):
    tab = new_tab("?kind=random&rows=700&cols=700&seed=5")
    assert tab.shared_link() == (
        "?v=1&kind=random&rows=700&cols=700&density=0.4&seed=5&problem=break&mode=solve"
    )
    tab.click(350, 350)
    tab.press("Share link")
    dialog = tab.board.get_by_role("dialog")
    expect(dialog).to_contain_text("too large for a link")
    _, content = tab.download(dialog.get_by_role("button", name="Download map"))
    assert content.startswith(b"700 700\n")


def test_a_link_that_will_not_arrive_offers_the_map_also_without_a_download(new_tab):
    tab = new_tab("?kind=random&rows=120&cols=120", user_agent="Mozilla/5.0 KAKAOTALK/10.8.3")
    expect(tab.notices).to_contain_text("another browser")
    dialog = tab.board.get_by_role("dialog")
    tab.press("Share link")
    expect(dialog).to_contain_text("this computer alone")
    expect(dialog).not_to_contain_text("Discord")
    tab.page.keyboard.press("Escape")
    tab.click(60, 60)
    tab.press("Share link")
    length = len(tab.page.get_by_test_id("share-link").input_value())
    expect(dialog).to_contain_text(f"has {length:,} characters, and Discord")
    dialog.get_by_role("button", name="Copy as text").click()
    tab.page.keyboard.press("Escape")
    assert tab.pasted() == tab.saved_map()


def test_a_bad_address_is_named_as_text_and_a_map_still_opens(new_tab):
    tab = new_tab("?rows=<b>9</b>&mode=<i>fly")
    assert "rows=<b>9</b>" in tab.text("notices")
    assert "mode=<i>fly" in tab.text("notices")
    assert tab.size == (12, 12)


def test_the_sources_of_a_new_map(tab):
    tab.choose_example("Sample of 14940")
    expect(tab.board).to_have_attribute("data-problem", "distance")
    tab.choose_problem("break")
    tab.press("New map")
    tab.changes(tab.button("Random and generated").click)
    tab.page.wait_for_url("**/?kind=random&rows=50&cols=50&density=0.4&seed=0*mode=explore*")
    tab.press("Solve")
    assert tab.saved_map() == text_of("random", 50, 50, 0.4, 0)
    tab.press("New map")
    tab.changes(tab.button("Start blank").click)
    assert tab.saved_output() == ("0" * 12 + "\n") * 12


def test_a_bad_mark_costs_only_a_notice(tab):
    for mark in ["target=0,0", "target=middle", "start=9,9"]:
        assert tab.open(f"?example=ring&{mark}").size == (5, 5)
        assert f"{mark}, which is no open cell" in tab.text("notices")


def test_a_map_generated_under_route_has_open_corners_and_its_address_opens_it_again(new_tab):
    recipe = "kind=random&rows=2&cols=3&density=1"
    tab = new_tab(f"?{recipe}&problem=route")
    assert tab.picture() == "011/110"
    tab.page.wait_for_url("**fit=route&start=0,0&target=1,2*")
    link = tab.choose_problem("break").shared_link()
    assert tab.open(f"?v=1&{recipe}&seed=1&problem=route").picture() == "111/111"
    assert tab.open(link).picture() == "011/110"


def test_a_link_whose_target_was_moved_is_an_edited_link(new_tab):
    tab = new_tab("?example=distance-1")
    given = tab.saved_map()
    tab.press("Target")
    tab.click(1, 1)
    moved = tab.saved_map()
    assert tab.reload().saved_map() == moved != given
    assert tab.text("notices") == ""
    assert tab.open("?example=distance-1").saved_map() == moved
    tab.changes(tab.button("Open the link’s map").click)
    assert tab.saved_map() == given


def test_every_released_link_with_a_target_opens_with_it(tab):
    links = json.loads((DATA / "stored" / "links-1.json").read_text())
    marked = {link: text for link, text in links.items() if "target=" in link}
    assert marked
    for link, text in marked.items():
        tab.open(link).press("Solve")
        assert tab.saved_map() == text
