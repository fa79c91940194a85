"""The lesson's player, as a student handles it: in Learn, or in the one-file lesson."""

from playwright.sync_api import expect

from solver.lesson.text import plain
from solver.problems.course import COURSE


def at_step(tab, step):
    expect(tab.page.get_by_test_id("player")).to_have_attribute("data-step", str(step))


def open_chapter(tab, number):
    tab.page.get_by_test_id("chapter").select_option(str(number))
    expect(tab.page.get_by_test_id("player")).to_have_attribute("data-chapter", str(number))


def to_the_end(tab):
    tab.settled().press("Last step")
    at_step(tab, tab.page.get_by_test_id("player").get_attribute("data-last"))


def click_cell(tab, trace, cell):
    """On a section's own map."""
    canvas = tab.page.get_by_test_id("lesson-canvas-0")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    scale = min(box["width"] / trace.cols, box["height"] / trace.rows)
    x = box["width"] / 2 + (cell[1] + 0.5 - trace.cols / 2) * scale
    y = box["height"] / 2 + (cell[0] + 0.5 - trace.rows / 2) * scale
    canvas.click(position={"x": x, "y": y})


def give(tab, question, answer, lang="en"):
    form = tab.page.get_by_test_id("question")
    expect(form).to_have_attribute("data-question", question.id)
    if question.kind == "number":
        form.get_by_test_id("answer").fill(answer)
        tab.page.keyboard.press("Enter")
    else:
        (option,) = (each for each in question.options if each.answer == answer)
        form.get_by_role("button", name=plain(option.words, lang), exact=True).click()


def every_section(tab, paintable):
    """Turn through the whole lesson, and yield at each section."""
    for number in COURSE.plans:
        for index, section in enumerate(COURSE.sections(number, paintable), 1):
            expect(tab.page.get_by_test_id("player")).to_have_attribute("data-chapter", str(number))
            expect(tab.page.get_by_test_id("lesson")).to_have_attribute("data-section", str(index))
            tab.settled()
            yield section
            tab.page.get_by_test_id("next").click()
