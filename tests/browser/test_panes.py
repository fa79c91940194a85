"""What the panes show and explain, on small maps and on those that come in windows."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import solver
from solver.explore.generators import Recipe, generate
from solver.formats.link import write_link
from solver.problems.breaks import BREAK
from solver.render.palette import GROUP_COLOURS, LIGHT
from tests import oracle
from tests.browser.conftest import CLASSROOM_HOST
from tests.support import drawn


def colour_at(tab, row, col, canvas=None, off=0.3):
    """Off the cell's middle, where its number stands."""
    script = """(canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
    }"""
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    canvas = canvas or tab.canvas
    return "#" + bytes(canvas.evaluate(script, tab.point(row + off, col + off, canvas))[:3]).hex()


def test_a_wall_lights_its_groups_and_spells_its_sum(new_tab):
    tab = new_tab("?example=break-2")
    before = {cell: colour_at(tab, *cell) for cell in [(0, 2), (1, 0), (3, 1), (0, 0)]}
    assert before[0, 0] == LIGHT.wall
    assert len(set(before.values()) & set(GROUP_COLOURS)) == 3
    tab.hover(2, 1)
    line = tab.page.get_by_test_id("explanation")
    expect(line).to_have_text(
        "Wall (2, 1): 1 + group 2 (3) + group 2 (3) again + group 3 (1) + group 5 (1) = 6, "
        "and 6 mod 10 = 6"
    )
    expect(line.locator("s")).to_have_text("group 2 (3)")
    assert colour_at(tab, 1, 0) == before[1, 0]
    assert colour_at(tab, 0, 2) != before[0, 2]


def test_a_stroke_is_drawn_with_the_server_silent(new_tab, link):
    tab = new_tab("?example=corner", url=link.url)
    link.hang()
    tab.click(0, 0)
    assert colour_at(tab, 0, 0) == LIGHT.wall
    expect(tab.board).to_have_attribute("data-state", "pending")


@pytest.mark.parametrize(
    ("cell", "words"),
    [((2, 2), "2 steps from the target (3, 3)"), ((0, 0), "shut in group 1"), ((1, 1), "a wall")],
)
@pytest.mark.thorough
def test_distances_are_explained(new_tab, cell, words):
    tab = new_tab("?example=sealed")
    tab.hover(*cell)
    expect(tab.page.get_by_test_id("explanation")).to_contain_text(words)


@pytest.mark.thorough
def test_the_best_wall_of_a_large_map_is_one_click_away(new_tab):
    tab = new_tab("?kind=random&rows=300&cols=400&density=0.6&seed=3")
    walls = generate(Recipe("random", 300, 400, 0.6, 3)).walls.tolist()
    counts = oracle.break_counts(walls)
    best = tab.board.get_by_role("button", name="best wall")
    row, col, count = map(int, re.findall(r"\d+", best.text_content()))
    assert counts[row][col] == count == max(map(max, counts))
    best.click()
    expect(tab.page.get_by_test_id("explanation")).to_contain_text(f"= {count}, and {count} mod 10")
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
    assert tab.pasted() == expected


def test_selecting_the_output_gives_its_exact_text(new_tab):
    tab = new_tab("?example=distance-1")
    tab.page.get_by_test_id("judge-output").locator("pre").select_text()
    assert tab.page.evaluate("String(getSelection())").strip() == tab.saved_output().strip()


@pytest.mark.thorough
def test_the_language_follows_the_browser_and_the_switch(new_tab):
    tab = new_tab("?kind=spiral", locale="ko-KR")
    expect(tab.button("파일 열기")).to_be_visible()
    assert re.search("맵을 열지 못했습니다.*spiral.*[가-힣]", tab.text("notices"))
    tab.press("English")
    expect(tab.page.get_by_test_id("explanation")).to_contain_text("Point at a wall")
    tab.page.reload()
    expect(tab.button("Download output")).to_be_visible()


@pytest.mark.thorough
def test_nothing_is_fetched_from_elsewhere(tab):
    for mode in ("Learn", "Check", "Explore"):
        tab.press(mode)
        expect(tab.settled().board).to_have_attribute("data-mode", mode.lower())
    fetched = tab.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched
    assert [url for url in fetched if not url.removeprefix("blob:").startswith(tab.url)] == []


def test_a_large_maps_sum_is_right_at_every_zoom(new_tab):
    tab = new_tab("?kind=random&rows=141&cols=141&density=0.6&seed=3")
    counts = oracle.break_counts(generate(Recipe("random", 141, 141, 0.6, 3)).walls.tolist())
    x, y = tab.point(70, 70)
    walls = 0
    for turn in range(7):
        for offset in (0, 25, 50, 75):
            tab.page.mouse.move(x + offset, y + turn * 9)
            line = tab.settled().text("explanation")
            row, col = map(int, re.findall(r"\d+", line)[:2])
            total = re.search(r"= (\d+), and", line)
            assert (int(total[1]) if total else int("Wall" in line)) == counts[row][col], line
            walls += bool(total)
        tab.press("Zoom in")
    assert walls > 7


def test_the_best_walls_stand_out_from_afar(new_tab):
    tab = new_tab("?kind=random&rows=1000&cols=1000&density=0.3")
    counts = solver.break_counts(generate(Recipe("random", 1000, 1000, 0.3, 0)).walls)
    heat = tab.page.get_by_test_id("heat-canvas")

    def lightness(cell):
        around = [colour_at(tab, *cell, heat, off) for off in (-1, 0.5, 2)]
        return min(sum(bytes.fromhex(colour[1:])) for colour in around)

    # The very best has a ring drawn round it, so take the best of those far from it.
    best = np.unravel_index(counts.argmax(), counts.shape)
    counts[max(0, best[0] - 40) : best[0] + 40] = 0
    next_best = np.unravel_index(counts.argmax(), counts.shape)
    usual = np.median([lightness((row, 500)) for row in range(100, 900, 100)])
    assert lightness(tuple(map(int, next_best))) < usual * 0.6


def test_the_heatmap_shows_counts_gains_or_digits_and_a_link_keeps_the_choice(new_tab):
    tab = new_tab(write_link(drawn("00000/00000/00111/00100"), BREAK))
    legend = tab.page.get_by_test_id("heat-legend").locator(".wb-scale span")
    expect(legend).to_have_text(["15", "17"])
    tab.press("Cells added")
    expect(legend).to_have_text(["1", "3"])
    tab.press("Printed digit")
    expect(legend.last).to_have_text("7")
    tab.press("Share link")
    shared = new_tab(url=tab.page.get_by_test_id("share-link").input_value())
    expect(shared.button("Printed digit")).to_have_attribute("aria-pressed", "true")


def test_the_legend_of_equal_counts_names_that_count_alone(new_tab):
    tab = new_tab(write_link(drawn("000/010/000"), BREAK))
    assert re.findall(r"\d+", tab.text("heat-legend")) == ["9"]


def test_no_caption_outlives_its_truth(new_tab):
    tab = new_tab("?example=distance-1")
    caption = tab.board.locator(".wb-caption")
    expect(caption).to_contain_text("Its target is at (0, 0)")
    tab.press("Target")
    tab.click(1, 1)
    expect(caption).not_to_contain_text("(0, 0)")
    tab.press("Undo")
    expect(caption).to_contain_text("Its target is at (0, 0)")
    expect(tab.open("?example=distance-1&problem=break").board).not_to_contain_text("Its target is")
    expect(tab.open("?example=distance-1&target=2,2").board).not_to_contain_text("Its target is")


def test_only_an_untouched_example_gives_way_to_one_that_suits_the_problem(tab):
    tab.choose_problem("route")
    assert tab.text("judge-output") == f"{oracle.route(tab.walls())}\n" != "-1\n"
    expect(tab.notices).to_be_empty()
    expect(tab.page.get_by_test_id("caveat")).to_be_hidden()
    assert tab.choose_problem("groups").text("judge-output") == "3\n7\n8\n9\n"

    tab.changes(lambda: tab.click(0, 0))
    walls = tab.choose_problem("break").walls()
    assert tab.size == (7, 7)
    assert tab.choose_problem("groups").saved_output() == oracle.groups_output(walls)
    assert tab.saved_map() == oracle.groups_input(walls)
