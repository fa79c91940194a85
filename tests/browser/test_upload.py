"""Files and pasted text on the page, the reader's notes, and the controls that change them."""

import random

import numpy as np
from playwright.sync_api import expect

from solver.formats.map_png import write_png
from tests.formats import drawings
from tests.formats.files import greys, picture, workbook
from tests.formats.spellings import joined, size_line
from tests.support import DATA, drawn, noise

INPUTS = DATA / "inputs"
CLEAN = (INPUTS / "clean.txt").read_text()
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { clipboardData, bubbles: true, cancelable: true };
  box.dispatchEvent(new ClipboardEvent("paste", options));
}"""


def report(tab):
    return tab.page.get_by_test_id("reading")


def control(tab, name):
    return report(tab).get_by_label(name, exact=True)


def reading(tab, label):
    return tab.page.get_by_test_id("readings").get_by_role("button", name=label)


def enter(tab, name, text):
    control(tab, name).fill(text)
    control(tab, name).press("Enter")


def refused(tab, content, cause):
    tab.choose_file(content)
    expect(report(tab)).to_contain_text(cause)
    return tab.settled()


def judge_input(walls):
    rows = walls.astype(int).tolist()
    return size_line(rows) + joined(rows)


def test_a_picture_its_grid_and_its_controls(tab):
    maze = drawings.maze(random.Random(1), 4, 6)
    halves = [np.pad(greys(walls, 9), 14, constant_values=255) for walls in (maze, maze[::-1])]
    before = tab.saved_map()
    tab.upload(picture(halves[0]), "my maze.png")
    name, saved = tab.download("Download map")
    assert (name[:7], saved.decode()) == ("my-maze", judge_input(maze))
    expect(report(tab)).not_to_contain_text("--")
    lines = tab.page.get_by_test_id("found-grid").get_attribute("d")
    assert (lines.count("H"), lines.count("V")) == (len(maze) + 1, maze.shape[1] + 1)

    tab.changes(control(tab, "Swap walls and open cells").click)
    assert tab.saved_map() == judge_input(~maze)
    tab.changes(lambda: enter(tab, "Rows", str(2 * len(maze))))
    assert tab.saved_map() == judge_input(~maze.repeat(2, axis=0))
    tab.changes(lambda: tab.press("Undo my choices"))
    assert tab.saved_map() == judge_input(maze)
    expect(control(tab, "Rows")).to_have_value(str(len(maze)))
    tab.changes(lambda: tab.page.keyboard.press("Control+z"))  # all of that was one step
    assert tab.saved_map() == before
    expect(report(tab)).to_have_count(0)

    refused(tab, picture(np.hstack(halves)), "seems to hold 2 maps")
    box = tab.page.get_by_test_id("reading-picture").bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 1)
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] + box["width"] + 9, box["y"] + box["height"] + 9, steps=3)
    tab.changes(tab.page.mouse.up)
    assert tab.saved_map() == judge_input(maze[::-1])

    tab.changes(lambda: tab.choose_problem("distance"))
    tab.upload(write_png(drawn("010/110", (1, 2))))
    assert tab.saved_map() == "2 3\n1 0 1\n0 0 2\n"
    tab.upload(CLEAN)
    expect(tab.board).to_have_attribute("data-problem", "break")
    expect(report(tab)).to_be_hidden()


def test_many_replacements_over_a_slow_link(new_tab, link):
    tab = new_tab(url=link.url)
    link.delay = 0.05
    spellings = [
        lambda walls: joined(walls.astype(int).tolist()),
        lambda walls: workbook(map=walls.astype(int).tolist()),
        lambda walls: picture(greys(walls, 4, dark=150)),
        lambda walls: joined(walls.astype(int).tolist(), ","),
        lambda walls: picture(greys(walls, 3, light=100)),
    ]
    for turn in range(10):
        walls = noise(4 + turn, 6, 0.5, turn)
        if turn % 2:  # one that is overtaken while it is still on its way
            tab.choose_file(spellings[(turn + 1) % 5](~walls[1:]))
        tab.choose_file(spellings[turn % 5](walls))
        expect(tab.board).to_have_attribute("data-rows", str(len(walls)))
        assert tab.settled().saved_map() == judge_input(walls)
        # A choice whose answer is still out when the next file comes.
        report(tab).locator("[type=checkbox], .wb-symbols button").first.click()

    tab.settled()
    link.hang()
    tab.choose_file(joined([[0, 1]]))
    tab.press("New map")
    tab.press("Start blank")
    link.mend()
    assert tab.settled().size == (12, 12)

    link.cut()
    tab.choose_file(CLEAN)
    expect(report(tab)).to_contain_text("Reading the map")
    tab.changes(link.mend)
    assert tab.saved_map() == CLEAN

    tab.upload(picture(greys(noise(5, 8), 4, dark=100)))
    link.hang()
    control(tab, "Threshold").press("End")
    control(tab, "Rows").fill("1")  # typed, and not yet entered, when the answer comes
    tab.changes(link.mend)
    expect(control(tab, "Rows")).to_have_value("1")
    expect(control(tab, "Rows")).to_be_focused()


def test_a_refusal_leaves_the_map_and_a_control_is_the_way_out(tab):
    tab.upload(CLEAN)
    tab.click(0, 0)
    painted = tab.settled().saved_map()
    refused(tab, (INPUTS / "refused-letter-o.txt").read_bytes(), "column 3 holds the letter 'O'")
    expect(report(tab).locator("pre")).to_have_text("4 │ 01O1110")
    expect(report(tab).locator("mark")).to_have_text("O")
    assert tab.saved_map() == painted != CLEAN

    refused(tab, (INPUTS / "refused-unknown-symbols.csv").read_bytes(), "Which of them are walls?")
    tab.changes(report(tab).get_by_role("button", name="W", exact=True).click)
    assert tab.saved_map() == CLEAN

    refused(tab, (DATA / "field" / "column_lost_zeros.csv").read_bytes(), "leading zeros")
    tab.changes(reading(tab, "Put the leading zeros back").click)
    assert tab.saved_map() == "3 3\n101\n010\n101\n"

    tab.upload(workbook(first=[[0, 1]], second=[[1, 1, 0]]))
    tab.changes(lambda: report(tab).get_by_role("combobox").select_option("second"))
    assert tab.saved_map() == "1 3\n110\n"

    refused(tab, (INPUTS / "refused-stray-two.txt").read_bytes(), "Is it a typo")
    tab.changes(reading(tab, "Input for distance").click)
    assert tab.saved_output() == (INPUTS / "distance.out").read_text()

    refused(tab, (INPUTS / "refused-two-targets.txt").read_bytes(), "two targets")
    tab.changes(reading(tab, "The target is (0, 0)").click)
    assert tab.saved_map().startswith("4 7\n2 1 0 0 1 1 0\n1 0 1 1 1 0 1\n")


def test_a_question_keeps_the_map_and_a_new_reading_keeps_edits(tab):
    before = tab.saved_map()
    square = "01100\n01101\n00001\n11000\n11010\n"
    refused(tab, "5\n" + square, "Which problem")
    expect(tab.page.get_by_test_id("readings").locator("svg")).to_have_count(2)
    assert tab.saved_map() == before
    tab.changes(reading(tab, "Input for groups").click)
    expect(tab.board).to_have_attribute("data-problem", "groups")
    assert tab.saved_map() == "5\n" + square
    tab.press("Undo my choices")
    tab.changes(reading(tab, "Input for break").click)
    assert tab.saved_map() == "5 5\n" + square

    tab.upload(picture(greys(drawn("010/110").walls, 4)))
    tab.click(0, 0)
    swap = control(tab, "Swap walls and open cells")
    swap.click()
    tab.press("Keep my edits")
    expect(swap).not_to_be_checked()
    assert tab.settled().saved_map() == "2 3\n110\n110\n"
    swap.click()
    tab.changes(lambda: tab.press("Replace them"))
    assert tab.saved_map() == "2 3\n101\n001\n"


def test_pasted_text_short_and_long(tab):
    box = tab.page.get_by_test_id("map-text")
    tab.press("New map")
    box.fill("010\n1x0\n110")
    tab.press("Use this map")
    tab.press("Edit the text")
    expect(box).to_be_focused()
    tab.page.keyboard.type("100")  # over the faulty line
    tab.changes(lambda: tab.press("Use this map"))
    assert tab.saved_map() == "3 3\n010\n100\n110\n"

    tab.press("New map")
    long = judge_input(noise(300, 300))
    tab.changes(lambda: box.evaluate(PASTE, long))
    assert tab.saved_map() == long


def test_notes_follow_the_language_and_stay_text(tab, tmp_path):
    markup = "<img src=x onerror=alert(1)> **b**"
    tab.upload(f"<u>title</u> **b**\n{CLEAN}", markup + ".txt")
    expect(report(tab)).to_contain_text(markup)
    expect(report(tab)).to_contain_text("<u>title</u> **b**")
    expect(report(tab).locator("img, u")).to_have_count(0)
    assert tab.download("Download map")[0].startswith("img-src-x-onerror-alert-1-b")

    tab.click(0, 0)
    painted = tab.settled().saved_map()
    tab.press("한국어")
    expect(report(tab)).to_contain_text("제목으로 보고 건너뛰었습니다")
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(65 << 20)
    tab.page.get_by_test_id("map-file").set_input_files(tmp_path / "large.txt")
    expect(report(tab)).to_contain_text("크기 제한(64 MB)")
    tab.press("English")
    assert tab.settled().saved_map() == painted != CLEAN
