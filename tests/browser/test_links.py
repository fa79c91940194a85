"""Addresses, share links, and the sources that give a map an address."""

from playwright.sync_api import expect

from solver.explore.generators import Recipe, generate
from tests import oracle


def shared(tab):
    tab.press("Share link")
    link = tab.page.get_by_test_id("share-link").input_value()
    tab.press("Close")
    return link.removeprefix(tab.url)


def text_of(*recipe):
    return oracle.break_input(generate(Recipe(*recipe)).walls)


def test_a_painted_map_travels_with_its_target_problem_and_mode(new_tab):
    tab = new_tab("?example=sealed&mode=check")
    tab.click(1, 3)
    tab.press("Target")
    tab.click(6, 6)
    link = shared(tab)
    assert "#map=1.7x7." in link
    other = new_tab(link)
    assert other.saved_map() == tab.saved_map()
    assert other.saved_map().endswith("1 2\n")
    expect(other.board).to_have_attribute("data-mode", "check")


def test_a_link_pasted_over_another_opens_without_a_reload(new_tab):
    tab = new_tab("?example=twins")
    tab.click(0, 0)
    first, first_map = shared(tab), tab.saved_map()
    tab.click(0, 1)
    tab.open(shared(tab))
    tab.changes(lambda: tab.page.evaluate("hash => location.hash = hash", first.split("#")[1]))
    assert tab.saved_map() == first_map


def test_a_generated_map_travels_as_its_seed_and_a_huge_painted_one_as_a_file(new_tab):
    tab = new_tab("?kind=random&rows=700&cols=700&seed=5")
    assert shared(tab) == (
        "?v=1&kind=random&rows=700&cols=700&density=0.4&seed=5&problem=break&mode=solve"
    )
    tab.click(350, 350)
    tab.press("Share link")
    dialog = tab.board.get_by_role("dialog")
    expect(dialog).to_contain_text("too large for a link")
    _, content = tab.download(dialog.get_by_role("button", name="Download map"))
    assert content.startswith(b"700 700\n")


def test_a_bad_address_is_named_as_text_and_a_map_still_opens(new_tab):
    tab = new_tab("?rows=<b>9</b>&mode=<i>fly")
    assert "rows=<b>9</b>" in tab.text("notices")
    assert "mode=<i>fly" in tab.text("notices")
    assert tab.size == (12, 12)


def test_the_sidebars_sources(tab):
    sidebar = tab.page.get_by_test_id("stSidebar")
    sidebar.get_by_text("Examples").click()
    tab.changes(sidebar.get_by_role("button", name="Sample of 14940").click)
    expect(tab.board).to_have_attribute("data-problem", "distance")
    tab.press("Break walls")
    sidebar.get_by_text("Random and generated").click()
    sidebar.get_by_role("spinbutton", name="Seed").fill("7")
    tab.changes(sidebar.get_by_role("button", name="Generate", exact=True).click)
    assert tab.saved_map() == text_of("random", 50, 50, 0.4, 7)
    tab.page.wait_for_url("**/?kind=random&rows=50&cols=50&density=0.4&seed=7*")
    sidebar.get_by_text("Blank map").click()
    tab.changes(sidebar.get_by_role("button", name="Start blank").click)
    assert tab.saved_output() == ("0" * 12 + "\n") * 12


def test_the_density_slider_is_live_and_a_drag_or_a_new_seed_is_one_undo(new_tab):
    tab = new_tab("?kind=random&rows=30&cols=30&density=0.5&seed=2&mode=explore")
    box = tab.board.get_by_role("slider").bounding_box()
    mouse, y = tab.page.mouse, box["y"] + box["height"] / 2
    mouse.move(box["x"] + box["width"] / 2, y)
    mouse.down()
    for share in (0.7, 1.2):
        tab.changes(lambda share=share: mouse.move(box["x"] + box["width"] * share, y))
    expect(tab.page.get_by_test_id("summary")).to_contain_text("100% walls")
    mouse.up()
    tab.press("Undo")
    assert tab.saved_map() == text_of("random", 30, 30, 0.5, 2)
    tab.changes(tab.button("New seed").click)
    seed = int(tab.board.get_by_role("spinbutton", name="Seed").input_value())
    assert tab.saved_map() == text_of("random", 30, 30, 0.5, seed)
    tab.press("Undo")
    assert tab.saved_map() == text_of("random", 30, 30, 0.5, 2)


def test_the_sidebars_generator_follows_the_map_and_the_language(new_tab):
    tab = new_tab("?kind=caves&rows=10&cols=10&density=0.3&seed=4")
    generator = tab.page.locator(".st-key-generator")
    generator.locator("summary").click()
    expect(generator).to_contain_text("30%")
    generator.get_by_role("slider").focus()
    for density in (0.31, 0.32):
        tab.changes(lambda: tab.page.keyboard.press("ArrowRight"))
        tab.page.wait_for_url(f"**/*density={density}&*")
    assert tab.saved_map() == text_of("caves", 10, 10, 0.32, 4)
    tab.press("Undo")
    expect(generator).to_contain_text("31%")
    tab.press("한국어")
    expect(generator.get_by_role("combobox")).to_have_value("동굴")
    tab.changes(tab.page.locator(".st-key-generate button").click)
    assert tab.download("맵 다운로드")[1].decode() == text_of("caves", 10, 10, 0.31, 4)
