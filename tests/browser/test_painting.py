"""Every tool, by mouse, keyboard and touch, held to the oracle."""

import numpy as np
from playwright.sync_api import expect

from tests import oracle
from tests.support import drawn, noise


def walls_of(tab):
    return [[cell == "1" for cell in row] for row in tab.saved_map().split()[2:]]


def picture_of(tab):
    return "/".join(tab.saved_map().split()[2:])


def start(tab, picture):
    return tab.upload(oracle.break_input(drawn(picture).walls))


def test_a_newcomer_lands_on_a_solved_example_with_all_panes_in_view(tab):
    assert tab.text("judge-output") == oracle.break_output(walls_of(tab))
    for name in ("map-canvas", "heat-canvas", "judge-output", "explanation", "summary"):
        expect(tab.page.get_by_test_id(name)).to_be_in_viewport(ratio=1)


def test_a_full_size_upload_is_painted_on_and_downloaded(tab):
    walls = noise(1000, 1000, 0.75)
    tab.upload(oracle.break_input(walls), "big.in")
    assert tab.size == (1000, 1000)
    tab.drag((100, 100), (103, 130))
    # No wait: the downloads must hold the stroke all the same.
    name, output = tab.download("Download output")
    painted = walls_of(tab)
    assert 0 < np.count_nonzero(walls != painted) < 50
    assert (name, output.decode()) == (
        "big-1000x1000-break-output.txt",
        oracle.break_output(painted),
    )
    tab.settled()
    assert tab.text("judge-output").split()[3] in output.decode()


def test_each_tool(tab):
    start(tab, "00000/00000/00000/00000")
    tab.click(0, 0)
    assert picture_of(tab) == "10000/00000/00000/00000"
    tab.press("Line")
    tab.drag((0, 2), (3, 2))
    assert picture_of(tab) == "10100/00100/00100/00100"
    tab.press("Fill")
    tab.click(3, 4)
    assert picture_of(tab) == "10111/00111/00111/00111"
    tab.press("Box")
    tab.drag((2, 4), (1, 3))
    assert picture_of(tab) == "10111/00100/00100/00111"
    tab.press("Eraser")
    tab.board.get_by_label("Size").select_option("3")
    tab.click(0, 1)
    assert picture_of(tab) == "00011/00000/00100/00111"
    tab.press("Invert")
    assert picture_of(tab) == "11100/11111/11011/11000"
    tab.press("Inspect")
    tab.click(0, 0)
    assert tab.settled().text("judge-output") == oracle.break_output(walls_of(tab))
    assert picture_of(tab) == "11100/11111/11011/11000"
    tab.press("Clear")
    assert picture_of(tab) == "00000/00000/00000/00000"


def test_a_fast_stroke_leaves_no_gap(new_tab):
    tab = new_tab("?kind=random&rows=60&cols=60&density=1")
    tab.drag((2, 3), (55, 40))
    (group,) = oracle.groups(walls_of(tab))
    assert {(2, 3), (55, 40)} <= group


def test_undo_and_redo_cross_an_upload_and_a_resize(tab):
    first = picture_of(tab)
    start(tab, "01/00")
    tab.click(1, 0)
    tab.press("Resize")
    tab.board.get_by_role("spinbutton", name="Columns").fill("3")
    tab.press("Apply")
    states = [first, "01/00", "01/10", "010/100"]
    for state in states[:0:-1]:
        assert picture_of(tab) == state
        tab.press("Undo")
    for state in states[:-1]:
        assert picture_of(tab) == state
        tab.page.keyboard.press("Control+y")
    assert tab.settled().text("judge-output") == oracle.break_output(drawn("010/100").walls)


def test_painting_by_keyboard_alone(tab):
    start(tab, "000/000/000")
    tab.canvas.focus()
    keys = "ArrowDown Space ArrowRight Shift+ArrowRight x ArrowDown Enter ArrowDown ArrowLeft Enter"
    for key in keys.split():
        tab.page.keyboard.press(key)
    assert picture_of(tab) == "111/011/011"
    expect(tab.page.get_by_test_id("explanation")).to_contain_text("Wall (2, 1): 1 + group 1 (2)")


def test_a_finger_paints_and_two_fingers_only_zoom(new_tab):
    size = {"width": 390, "height": 800}
    tab = new_tab("?kind=random&rows=9&cols=9&density=0", has_touch=True, viewport=size)
    panes = [
        tab.page.get_by_test_id(name) for name in ("map-canvas", "heat-canvas", "judge-output")
    ]
    tops = [pane.bounding_box()["y"] for pane in panes]
    assert tops[0] + 200 < tops[1] < tops[2] - 200
    screen = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *cells):
        points = [dict(zip("xy", tab.point(*cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", (0, 0))
    touch("Move", (0, 3))
    touch("End")
    touch("Start", (4, 3))
    touch("Start", (4, 3), (4, 5))
    touch("Move", (4, 1), (4, 7))
    touch("End")
    expect(tab.button("Zoom out")).to_be_enabled()
    assert picture_of(tab) == "111100000" + "/000000000" * 8


def test_switching_problem_keeps_the_walls_and_places_a_target(tab):
    walls = drawn("0100/1100").walls
    start(tab, "0100/1100")
    tab.press("Distances")
    expect(tab.page.get_by_test_id("notices")).to_contain_text("at (0, 2), in its largest group")
    assert tab.saved_map() == oracle.distance_input(walls, (0, 2))
    tab.press("Target")
    tab.click(1, 3)
    assert tab.saved_output() == oracle.distance_output(walls, (1, 3))
    assert tab.settled().text("judge-output") == oracle.distance_output(walls, (1, 3))
    tab.press("Break walls")
    assert tab.saved_map() == oracle.break_input(walls)


def test_a_map_of_walls_alone_says_why_it_has_no_distances(new_tab):
    tab = new_tab("?kind=random&rows=2&cols=2&density=1&problem=distance")
    assert "Every cell is a wall" in tab.text("explanation")
    tab.click(1, 1)
    assert tab.settled().text("judge-output") == "0 0\n0 0\n"


def test_the_tap_that_closes_a_phones_sidebar_does_not_paint(new_tab):
    size = {"width": 390, "height": 800}
    tab = new_tab("?kind=random&rows=9&cols=9&density=0", has_touch=True, viewport=size)
    edge, sidebar = tab.point(4, 8), tab.page.get_by_test_id("stSidebar")
    tab.button("Open a map").tap()
    expect(sidebar).to_be_in_viewport(ratio=1)
    tab.page.touchscreen.tap(*edge)
    expect(sidebar).not_to_be_in_viewport()
    assert "1" not in picture_of(tab)
    tab.changes(lambda: tab.page.touchscreen.tap(*edge))
