import io

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from solver.formats.link import write_link
from solver.formats.reader import read_map
from solver.problems import BREAK, DISTANCE
from solver.render.palette import DARK, LIGHT
from tests import oracle
from tests.support import drawn

GRID = drawn("000010/000010/001110", target=(0, 0))


def unfold(tab, name):
    tab.page.locator(f".st-key-downloads-{name} summary").click()


def button(tab, name):
    return tab.page.locator(f".st-key-export-{name} button:visible")


def table(content):
    return [[int(each) for each in line.split(",")] for line in content.decode().splitlines()]


def test_tables_hold_the_latest_stroke(new_tab):
    tab = new_tab(write_link(GRID, BREAK))
    unfold(tab, "tables")
    button(tab, "groups-csv").hover()
    tab.click(0, 0)
    name, counts = tab.download(button(tab, "counts-csv"))
    assert name.endswith("-3x6-break-counts.csv")
    assert table(counts) == oracle.break_counts(drawn("100010/000010/001110").walls.tolist())
    assert table(tab.download(button(tab, "labels-csv"))[1])[0] == [0, 1, 1, 1, 0, 2]
    assert tab.download(button(tab, "groups-csv"))[1].splitlines()[1:] == [b"1,9,0,1", b"2,3,0,5"]


@pytest.mark.parametrize(
    ("locale", "scheme", "theme"), [("en-US", "light", LIGHT), ("ko-KR", "dark", DARK)]
)
def test_pictures_follow_the_problem_and_the_theme(new_tab, locale, scheme, theme):
    tab = new_tab(write_link(GRID, DISTANCE), locale=locale, color_scheme=scheme)
    unfold(tab, "pictures")
    name, png = tab.download(button(tab, "figure-png"))
    assert name.endswith("-3x6-distance-figure.png")
    assert Image.open(io.BytesIO(png)).getpixel((0, 0))[:3] == ImageColor.getrgb(theme.paper)
    assert b"<svg" in tab.download(button(tab, "figure-svg"))[1]
    assert b"/Count 1" in tab.download(button(tab, "figure-pdf"))[1]
    assert b"/Count 2" in tab.download(button(tab, "worksheet-pdf"))[1]
    assert read_map(tab.download(button(tab, "map-png"))[1]).grid == GRID


def test_what_cannot_be_made_says_why_until_it_can(new_tab):
    tab = new_tab(write_link(drawn("11/11"), DISTANCE))
    sidebar = tab.page.get_by_test_id("stSidebar")
    unfold(tab, "pictures")
    expect(button(tab, "figure-png")).to_be_disabled()
    expect(sidebar).to_contain_text("Every cell is a wall")
    tab.click(0, 0)
    expect(button(tab, "worksheet-pdf")).to_be_enabled()
    tab.upload(oracle.break_input(np.eye(26).tolist()))
    expect(button(tab, "worksheet-pdf")).to_be_disabled()
    expect(sidebar).to_contain_text("this map is 26 by 26")
    expect(button(tab, "figure-png")).to_be_enabled()


def test_the_gif_is_of_the_chapter_on_screen(new_tab):
    tab = new_tab(write_link(GRID, BREAK, mode="learn"))
    tab.board.get_by_role("button", name="Add the neighbours").click()
    expect(button(tab, "make-gif")).to_contain_text("Add the neighbours")
    button(tab, "make-gif").click()
    name, content = tab.download(button(tab, "gif"))
    assert name.endswith("-3x6-break-chapter-4.gif")
    assert Image.open(io.BytesIO(content)).n_frames > GRID.walls.sum()
