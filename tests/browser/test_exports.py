import io
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from solver.core.problem import solve_grid
from solver.formats.link import write_link
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.render.figure import render_figure
from solver.render.palette import DARK, LIGHT
from tests import oracle
from tests.support import drawn, read_map

GRID = drawn("000010/000010/001110", target=(0, 0))


def table(content):
    return [[int(each) for each in line.split(",")] for line in content.decode().splitlines()]


def test_tables_hold_the_latest_stroke(new_tab):
    tab = new_tab(write_link(GRID, BREAK))
    tab.click(0, 0)
    name, counts = tab.export("Break counts, in full")
    assert name.endswith("-3x6-break-counts.csv")
    assert table(counts) == oracle.break_counts(drawn("100010/000010/001110").walls.tolist())
    assert table(tab.export("Labels")[1])[0] == [0, 1, 1, 1, 0, 2]
    assert tab.export("Groups and their sizes")[1].splitlines()[1:] == [
        b"1,9,0,1",
        b"2,3,0,5",
    ]


@pytest.mark.parametrize(("scheme", "theme"), [("light", LIGHT), ("dark", DARK)])
@pytest.mark.thorough
@pytest.mark.server_only
def test_pictures_follow_the_problem_and_the_theme(new_tab, scheme, theme):
    tab = new_tab(write_link(GRID, DISTANCE), color_scheme=scheme)
    name, png = tab.export("PNG")
    assert name.endswith("-3x6-distance-figure.png")
    assert Image.open(io.BytesIO(png)).getpixel((0, 0))[:3] == ImageColor.getrgb(theme.paper)
    assert b"<svg" in tab.export("SVG")[1]
    assert b"/Count 1" in tab.export("PDF")[1]
    assert b"/Count 2" in tab.export("This map, with its key (PDF)")[1]
    assert read_map(tab.export("The map alone (PNG)")[1]).grid == GRID


@pytest.mark.server_only
def test_a_figure_follows_the_heatmap_and_the_language(new_tab):
    tab = new_tab(write_link(GRID, BREAK))
    figures = [tab.export("PNG")[1]]
    tab.press("Cells added")
    figures.append(tab.export("PNG")[1])
    tab.press("한국어")
    tab.press("내보내기")
    figures.append(tab.download("PNG")[1])
    solution = solve_grid(GRID, BREAK)
    for figure, (lang, heat) in zip(
        figures, [("en", "count"), ("en", "gain"), ("ko", "gain")], strict=True
    ):
        assert figure == render_figure(solution, "png", lang, heat=BREAK.heat(heat))


@pytest.mark.thorough
@pytest.mark.server_only
def test_worksheets_in_versions(new_tab):
    tab = new_tab("?example=tour")
    tab.press("Export")
    tab.board.get_by_role("spinbutton").fill("3")
    with ZipFile(io.BytesIO(tab.download("Sheets and keys (ZIP)")[1])) as archive:
        assert [b"/Count 3" in archive.read(name) for name in archive.namelist()] == [True, True]


@pytest.mark.thorough
@pytest.mark.server_only
def test_what_cannot_be_made_says_why_until_it_can(new_tab):
    tab = new_tab(write_link(drawn("11/11"), DISTANCE))
    tab.press("Export")
    tab.press("PNG")
    expect(tab.notices).to_contain_text("Every cell is a wall")
    tab.page.keyboard.press("Escape")
    tab.click(0, 0)
    assert tab.export("PNG")[1].startswith(b"\x89PNG")
    tab.upload(oracle.break_input(np.eye(26).tolist()))
    tab.press("Export")
    expect(tab.board.get_by_role("dialog")).to_contain_text("up to 25 × 25")
