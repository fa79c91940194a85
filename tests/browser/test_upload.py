"""Files and pasted text on the page, the reader's notes, and the controls that change them."""

from playwright.sync_api import expect

from tests.formats.files import greys, picture, workbook
from tests.support import DATA, drawn

INPUTS = DATA / "inputs"
CLEAN = (INPUTS / "clean.txt").read_text()


def report(tab):
    return tab.page.locator(".st-key-upload-report")


def control(tab, option):
    return tab.page.locator(f"[class*=st-key-upload-{option}]")


def enter(tab, option, text):
    field = control(tab, option).locator("input")
    field.fill(text)
    field.press("Enter")


def pick(tab, option, name):
    control(tab, option).locator("input").click()
    tab.page.get_by_role("option", name=name, exact=True).click()
    tab.page.keyboard.press("Escape")


def test_an_image_and_its_controls(tab):
    tab.upload(picture(greys(drawn("010/110").walls, 4)), "my maze.png")
    assert tab.download("Download map")[0].startswith("my-maze")
    assert tab.saved_map() == "2 3\n010\n110\n"
    expect(report(tab)).to_contain_text("A cell is 4 by 4 pixels")
    expect(report(tab)).not_to_contain_text("--")
    expect(report(tab).locator("img")).to_have_count(2)

    tab.changes(lambda: control(tab, "invert").locator("label").click())
    assert tab.saved_map() == "2 3\n101\n001\n"
    tab.changes(lambda: enter(tab, "cell", "2"))
    assert tab.size == (4, 6)
    tab.changes(lambda: control(tab, "reset").locator("button").click())
    assert tab.saved_map() == "2 3\n010\n110\n"


def test_a_refusal_marks_the_column_and_leaves_the_map(tab):
    tab.upload(CLEAN)
    tab.click(0, 0)
    painted = tab.settled().saved_map()
    tab.choose_file((INPUTS / "refused-letter-o.txt").read_bytes())
    expect(report(tab)).to_contain_text("line 4, column 3 holds the letter 'O'")
    expect(report(tab).locator(".upload-line")).to_contain_text("01O1110")
    expect(report(tab).locator("mark")).to_have_text("O")
    assert tab.saved_map() == painted != CLEAN


def test_a_control_is_the_way_out_of_a_refusal(tab):
    tab.choose_file((INPUTS / "refused-unknown-symbols.csv").read_bytes())
    expect(report(tab)).to_contain_text("Which of them are walls?")
    tab.changes(lambda: pick(tab, "walls", "W"))
    assert tab.saved_map() == CLEAN

    tab.choose_file((INPUTS / "refused-stray-two.txt").read_bytes())
    tab.changes(lambda: control(tab, "problem").locator("label").click())
    assert tab.saved_output() == (INPUTS / "distance.out").read_text()

    tab.choose_file((INPUTS / "refused-two-targets.txt").read_bytes())
    tab.changes(lambda: enter(tab, "target", "0, 0"))
    assert tab.saved_map().startswith("4 7\n2 1 0 0 1 1 0\n1 0 1 1 1 0 1\n")

    tab.upload(workbook(first=[[0, 1]], second=[[1, 1, 0]]))
    tab.changes(lambda: pick(tab, "sheet", "second"))
    assert tab.saved_map() == "1 3\n110\n"


def test_pasted_text_and_its_size_line(tab):
    control(tab, "paste").locator("summary").click()
    control(tab, "text").locator("textarea").fill("1 2\n1 1")
    tab.changes(lambda: control(tab, "use").locator("button").click())
    assert tab.saved_map() == "1 2\n11\n"
    tab.changes(lambda: enter(tab, "first_line", "1"))
    assert tab.saved_output() == "1 0\n2 1\n"


def test_a_file_is_offered_once_and_its_notes_follow_the_language(tab):
    tab.upload((INPUTS / "hash-and-space.txt").read_bytes())
    tab.click(0, 0)
    painted = tab.settled().saved_map()
    tab.press("한국어")
    expect(report(tab)).to_contain_text("공백도 칸으로 읽었습니다")
    tab.press("English")
    expect(report(tab)).to_contain_text("Blanks were read as cells")
    assert tab.settled().saved_map() == painted != CLEAN


def test_names_and_contents_stay_text(tab):
    markup = "<img src=x onerror=alert(1)> **b** ![i](x) :red[r]"
    tab.upload(f"<u>title</u> **b**\n{CLEAN}", markup + ".txt")
    expect(report(tab)).to_contain_text(markup)
    expect(report(tab)).to_contain_text("<u>title</u> **b**")
    expect(tab.page.get_by_test_id("stSidebar").locator("img, strong, u")).to_have_count(0)
    assert tab.download("Download map")[0].startswith("img-src-x-onerror-alert-1-b-i-x-red-r")

    tab.choose_file("<u>a,**b**\n**b**,<u>a\n")
    expect(report(tab)).to_contain_text("'<u>a', '**b**'")
    tab.changes(lambda: pick(tab, "walls", "**b**"))
    expect(tab.page.locator("u")).to_have_count(0)
    assert tab.saved_map() == "2 2\n01\n10\n"
