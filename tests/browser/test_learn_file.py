"""The one-file lesson, from disk and with no network."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from solver.engine.lesson_file import write_lesson
from solver.lesson.text import plain
from solver.problems.course import COURSE
from solver.problems.examples import load_example
from tests.browser.driver import Tab
from tests.browser.learner import at_step, every_section, give, open_chapter, to_the_end

TITLE = "</script><b>1반 {과제}</b> <!--"
NAME = "<img src=x> 김/하늘"
FRAME = {"width": 720, "height": 520}
PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def page_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lesson") / "lesson.html"
    path.write_bytes(write_lesson(load_example("tour").grid, TITLE))
    return path


@pytest.fixture
def open_file(browser):
    tabs, requests = [], []

    def open_it(path, **options):
        page = browser.new_context(offline=True, **options).new_page()
        page.on("request", lambda request: requests.append(request.url))
        tabs.append(Tab(page, path.as_uri()))
        return tabs[-1]

    yield open_it
    for tab in tabs:
        tab.page.context.close()
    assert not [error for tab in tabs for error in tab.errors]
    assert all(url.startswith(("file:", "blob:")) for url in requests)


def test_a_student_does_it_all_in_a_small_frame_and_hands_in_a_result(open_file, page_file):
    tab, asked = open_file(page_file, viewport=FRAME).open(), 0
    feedback = tab.page.get_by_test_id("feedback")
    assert (tab.page.title(), tab.page.locator("h1").text_content()) == (TITLE, TITLE)
    for section in every_section(tab, paintable=False):
        for name in ("narration", "next"):
            expect(tab.page.get_by_test_id(name)).to_be_in_viewport(ratio=0.99)
        picture = tab.board.locator(".wb-canvas:visible, .wb-chart-box:visible").first
        expect(picture).to_be_in_viewport(ratio=0.99)
        if question := section.question:
            asked += 1
            if question.id == "4.prints":
                give(tab, question, "15")
                expect(feedback).to_contain_text(plain(question.reasons["15"], "en"))
            give(tab, question, question.right)
            expect(feedback).to_contain_text(plain(question.why, "en"))
            expect(feedback).to_be_in_viewport(ratio=0.9)
    tab.board.get_by_label("Name").fill(NAME)
    tab.reload().board.get_by_role("banner").get_by_role("button", name="My result").click()
    expect(tab.board.get_by_label("Name")).to_have_value(NAME)
    file_name, content = tab.download("Download my result")
    lines = content.decode("utf-8-sig").splitlines()
    assert file_name == "wallbreak-result-img-src-x-김-하늘.txt"
    assert lines[:2] == [TITLE, f"Name: {NAME}"]
    assert f"Score: {asked - 1} of {asked} right at the first try" in lines
    assert "4.2 What a wall prints: △ right at try 2" in lines
    assert sum("✓" in line for line in lines) == asked - 1
    assert "not tamper-proof" in lines[-1]
    assert tab.page.locator("img").count() == 0


def test_it_works_by_touch_on_a_phone_and_comes_back_to_its_place(open_file, page_file):
    tab = open_file(page_file, viewport=PHONE, has_touch=True, is_mobile=True).open("?chapter=4")
    expect(tab.page.get_by_test_id("narration")).to_contain_text("Every group has its label")
    to_the_end(tab)
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert tab.page.get_by_test_id("lesson-canvas-0").bounding_box()["width"] >= 290
    tab.page.get_by_test_id("next").tap()
    tab.button("한국어").tap()
    give(tab.reload(), COURSE.sections(4)[1].question, "right", "ko")
    expect(tab.page.get_by_test_id("feedback")).to_contain_text("맞았습니다")


def test_it_plays_in_a_sandbox_that_forbids_storage(open_file, page_file):
    host = page_file.with_name("blog.html")
    host.write_text('<iframe sandbox="allow-scripts" src="lesson.html" width=720 height=520>')
    tab = open_file(host)
    tab.page.goto(tab.url)
    frame = tab.page.frame_locator("iframe")
    frame.get_by_test_id("next").click()
    frame.get_by_test_id("answer").fill("10")
    frame.get_by_role("button", name="Check").click()
    expect(frame.get_by_test_id("feedback")).to_contain_text("Right.")
    frame.get_by_role("button", name="My result").click()
    expect(frame.get_by_test_id("score")).to_contain_text("1 of")
    expect(frame.get_by_role("dialog")).to_contain_text("cannot keep your progress")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.thorough
def test_axe_finds_no_fault(open_file, page_file, scheme):
    tab = open_file(page_file, color_scheme=scheme, bypass_csp=True).open()
    for move in (4, "Next", "Above", 6, "My result"):
        open_chapter(tab, move) if isinstance(move, int) else tab.press(move)
        tab.page.evaluate("new Promise(requestAnimationFrame)")
        results = Axe().run(tab.settled().page)
        assert not results.violations_count, results.generate_report()


def test_the_button_makes_the_same_file_of_the_map_on_screen(new_tab, open_file, tmp_path):
    tab = new_tab("?example=ring&mode=learn")
    tab.press("Slides and homework")
    tab.board.get_by_label("Title").fill(TITLE)
    download, grid = "Download the lesson (HTML)", load_example("ring").grid
    assert tab.download(download)[1] == write_lesson(grid, TITLE)
    for label, choice in (
        ("From chapter", "3. Label once"),
        ("To chapter", "3. Label once"),
        ("Code", "Java"),
    ):
        tab.board.get_by_role("combobox", name=label).select_option(label=choice)
    name, content = tab.download(download)
    assert content == write_lesson(grid, TITLE, "en", [3], "Java")
    (tmp_path / name).write_bytes(content)
    figure = open_file(tmp_path / name).open()
    figure.page.keyboard.press("ArrowRight")
    at_step(figure, 1)
    assert "public class Main" in figure.text("code")
    for section in (2, 3, 4, 1):  # round to the start, with no score on the way
        figure.page.get_by_test_id("next").click()
        expect(figure.page.get_by_test_id("lesson")).to_have_attribute("data-section", str(section))
    for absent in (
        figure.button("My result"),
        figure.button("Python"),
        figure.page.get_by_test_id("chapter"),
    ):
        expect(absent).to_be_hidden()
