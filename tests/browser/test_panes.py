"""What the panes show and explain, on small maps and on those that come in windows."""

import re

import pytest
from playwright.sync_api import expect

import solver
from solver.explore.generators import Recipe, generate
from solver.render.palette import GROUP_COLOURS, LIGHT
from tests import oracle
from tests.browser.conftest import CLASSROOM_HOST


def colour_at(tab, row, col):
    """Off the cell's middle, where its number stands."""
    script = """(canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
    }"""
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    return "#" + bytes(tab.canvas.evaluate(script, tab.point(row + 0.3, col + 0.3))[:3]).hex()


def pasted(tab):
    """What the clipboard holds, found by pasting it."""
    tab.page.evaluate("""document.addEventListener("paste", (event) => {
        window.pasted = event.clipboardData.getData("text/plain");
    })""")
    tab.page.keyboard.press("Control+v")
    return tab.page.wait_for_function("window.pasted").json_value()


def test_a_wall_lights_its_groups_and_spells_its_sum(new_tab):
    tab = new_tab("?example=break-2")
    before = {cell: colour_at(tab, *cell) for cell in [(0, 2), (1, 0), (3, 1), (0, 0)]}
    assert before[0, 0] == LIGHT.wall
    assert len(set(before.values()) & set(GROUP_COLOURS)) == 3
    tab.hover(2, 1)
    line = tab.page.get_by_test_id("explanation")
    expect(line).to_have_text(
        "Wall (2, 1): 1 + group 2 (3) + group 2 (3) again + group 3 (1) + group 5 (1) = 6, "
        "and mod 10 it prints 6"
    )
    expect(line.locator("s")).to_have_text("group 2 (3)")
    assert colour_at(tab, 1, 0) == before[1, 0]
    assert colour_at(tab, 0, 2) != before[0, 2]


def test_a_stroke_is_drawn_with_the_server_silent(new_tab):
    tab = new_tab("?example=corner")
    tab.page.evaluate("WebSocket.prototype.send = () => {}")
    tab.click(0, 0)
    assert colour_at(tab, 0, 0) == LIGHT.wall
    expect(tab.board).to_have_attribute("data-state", "pending")


@pytest.mark.parametrize(
    ("cell", "words"),
    [((2, 2), "2 steps from the target (3, 3)"), ((0, 0), "shut in group 1"), ((1, 1), "a wall")],
)
def test_distances_are_explained(new_tab, cell, words):
    tab = new_tab("?example=sealed")
    tab.hover(*cell)
    expect(tab.page.get_by_test_id("explanation")).to_contain_text(words)


def test_the_best_wall_of_a_large_map_is_one_click_away(new_tab):
    tab = new_tab("?kind=random&rows=300&cols=400&density=0.6&seed=3")
    walls = generate(Recipe("random", 300, 400, 0.6, 3)).walls.tolist()
    counts = oracle.break_counts(walls)
    best = tab.board.get_by_role("button", name="best wall")
    row, col, count = map(int, re.findall(r"\d+", best.text_content()))
    assert counts[row][col] == count == max(map(max, counts))
    best.click()
    expect(tab.page.get_by_test_id("explanation")).to_contain_text(f"= {count}, and mod 10")
    around = oracle.break_output(walls).split()[row][max(0, col - 5) : col + 5]
    expect(tab.page.get_by_test_id("judge-output")).to_contain_text(around)


def test_a_long_output_scrolls_to_its_end_and_is_copied_whole_over_plain_http(new_tab, server):
    url = server.url.replace("127.0.0.1", CLASSROOM_HOST)
    tab = new_tab("?kind=snake&rows=999&cols=1000&problem=distance", url=url)
    assert not tab.page.evaluate("isSecureContext")
    expected = solver.solve(tab.saved_map())
    output = tab.page.get_by_test_id("judge-output")
    output.evaluate("pane => pane.scrollTo(1e9, 1e9)")
    expect(output).to_contain_text(" ".join(expected.split()[-4:]))
    assert len(tab.text("judge-output")) < 20_000
    tab.press("Copy")
    expect(tab.page.get_by_test_id("notices")).to_contain_text("Copied")
    assert pasted(tab) == expected


def test_selecting_the_output_gives_its_exact_text(new_tab):
    tab = new_tab("?example=distance-1")
    tab.page.get_by_test_id("judge-output").locator("pre").select_text()
    assert tab.page.evaluate("String(getSelection())").strip() == tab.saved_output().strip()


def test_the_language_follows_the_browser_and_the_switch(new_tab):
    tab = new_tab("?kind=spiral", locale="ko-KR")
    sidebar = tab.page.get_by_test_id("stSidebar")
    expect(sidebar).to_contain_text("맵 열기")
    assert re.search("맵을 열지 못했습니다.*spiral.*[가-힣]", tab.text("notices"))
    tab.press("English")
    expect(sidebar).to_contain_text("Open a map")
    tab.page.reload()
    expect(tab.button("Download output")).to_be_visible()


def test_nothing_is_fetched_from_elsewhere(tab):
    for mode in ("Learn", "Check", "Explore"):
        tab.press(mode)
        expect(tab.page.locator(f".st-key-panel-{mode.lower()} button").first).to_be_attached()
    fetched = tab.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched
    assert [url for url in fetched if not url.removeprefix("blob:").startswith(tab.url)] == []
