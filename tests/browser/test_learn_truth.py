"""What Learn shows, says and saves is of one map, and no answer is given or lost by accident."""

import io
import json
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from solver.lesson.export.animation import render_animation
from solver.lesson.export.slides import render_step
from solver.problems import PROBLEMS
from solver.problems.course import COURSE
from solver.problems.examples import load_example
from tests.browser.learner import at_step, click_cell, give, open_chapter, to_the_end
from tests.support import drawn

GIF = "This picture’s steps (GIF)"


def part(tab, name):
    return tab.page.get_by_test_id(name)


def take(tab, button):
    tab.settled().press("Slides and homework")
    saved = tab.download(button)
    tab.page.keyboard.press("Escape")
    return saved


def pixels(png):
    return Image.open(io.BytesIO(png)).tobytes()


def at_chapter(tab, number, problem):
    expect(part(tab, "player")).to_have_attribute("data-chapter", str(number))
    expect(tab.settled().board).to_have_attribute("data-problem", problem)


def test_from_chapter_8_on_the_narration_and_predict_say_what_the_code_prints(new_tab):
    tab = new_tab("?example=loops&mode=learn&chapter=8")
    for number in (9, 10):
        open_chapter(tab, number)
        at_chapter(tab, number, "route")
        tab.board.locator(".wb-sections button").nth(3).click()
        to_the_end(tab)
        expect(part(tab, "narration")).to_contain_text("answer is 12")
        expect(part(tab, "narration")).to_contain_text("from (0, 0) to (5, 6)")
    tab.press("Predict")
    part(tab, "answer").fill("12")
    tab.page.keyboard.press("Enter")
    expect(part(tab, "feedback")).to_contain_text("Right.")


@pytest.mark.server_only
@pytest.mark.thorough
def test_learn_opens_at_the_problems_chapter_and_gives_the_problem_back(new_tab):
    tab = new_tab("?example=maze-1")
    tab.press("Learn")
    at_chapter(tab, 7, "maze")
    trace = COURSE.trace(7, PROBLEMS["maze"].place_marks(load_example("maze-1").grid, None).grid)
    assert take(tab, GIF)[1] == render_animation({7: trace})
    open_chapter(tab, 1)
    at_chapter(tab, 1, "break")
    at_chapter(tab.reload(), 1, "break")
    tab.press("Solve")
    expect(tab.board).to_have_attribute("data-problem", "maze")
    tab.press("Learn")
    at_chapter(tab, 1, "break")
    tab.choose_problem("groups")
    at_chapter(tab, 3, "groups")
    at_chapter(tab.reload(), 3, "groups")
    tab.upload("2\n11\n10\n")
    assert take(tab, GIF)[1] == render_animation({3: COURSE.trace(3, drawn("00/01"))})
    tab.press("Solve")
    expect(tab.board).to_have_attribute("data-problem", "groups")


def test_a_painted_map_has_its_own_verdict_and_slide_and_reopens_as_it_was(new_tab, link):
    tab, section = new_tab("?mode=learn&chapter=5&beat=5", url=link.url), COURSE.sections(5)[4]
    revision, feedback = tab.board.get_attribute("data-revision"), part(tab, "feedback")
    verdict = "At wall (1, 2) the count is 3, and the program gets 2"
    click_cell(tab, section.trace, (1, 1))
    tab.press("Check my map")
    expect(feedback).to_contain_text("right at every wall")
    link.delay = 0.2
    for cell in ((1, 3), (3, 4), (3, 4)):
        click_cell(tab, section.trace, cell)
    tab.press("Check my map")
    expect(feedback).to_contain_text(verdict)
    link.delay = 0
    assert tab.board.get_attribute("data-revision") == revision
    click_cell(tab, section.trace, (1, 3))
    expect(feedback).to_be_empty()

    tab.reload()
    expect(feedback).to_contain_text(verdict)
    painted = COURSE.judge_painting(section.question.id, drawn("11111/10101/11111/11111")).trace
    name, slide = take(tab, "This step (PNG)")
    assert name == "painted-4x5-break-chapter-5-section-5-step-0.png"
    assert pixels(slide) == pixels(render_step(painted, 5, 0, "png", asking=section))


@pytest.mark.server_only
def test_a_slide_and_a_gif_are_of_the_question_or_the_prediction_on_screen(new_tab):
    tab, section = new_tab("?example=ring&mode=learn&chapter=4&beat=2"), COURSE.sections(4)[1]
    assert take(tab, GIF) == (
        "lesson-5x5-break-chapter-4-section-2.gif",
        render_animation({4: section.trace}),
    )
    tab.press("Predict")
    tab.settled().click(2, 2)
    expect(part(tab, "answer")).to_be_focused()
    asked = COURSE.predict(PROBLEMS["break"], load_example("ring").grid, (2, 2))
    for guess, words, step in [("3", "more than once", 0), ("7", "No known", 0), ("9", "Right", 1)]:
        part(tab, "answer").fill(guess)
        tab.page.keyboard.press("Enter")
        expect(part(tab, "feedback")).to_contain_text(words)
        if guess != "3":
            name, slide = take(tab, "This step (PNG)")
            assert name == f"ring-5x5-break-predict-step-{step}.png"
            wanted = render_step(asked.trace, None, step, "png", asking=asked)
            assert pixels(slide) == pixels(wanted)
    expect(part(tab, "narration")).to_contain_text("= 9")
    tab.press("Brush")
    tab.changes(lambda: tab.click(1, 1))
    expect(part(tab, "feedback")).to_be_empty()


def test_a_double_tap_on_next_answers_no_question(new_tab):
    """On a phone the question's buttons come to where Next stood."""
    phone = {"viewport": {"width": 360, "height": 1200}, "has_touch": True, "is_mobile": True}
    tab, hits = new_tab("?mode=learn&chapter=8&beat=2", **phone), 0
    box = part(tab, "next").bounding_box()
    for share in (0.1, 0.5, 0.9):
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] * share
        tab.page.touchscreen.tap(*point)
        expect(part(tab, "question")).to_have_attribute("data-question", "8.spread")
        is_option = "([x, y]) => !!document.elementFromPoint(x, y).closest('.wb-options button')"
        if hits := tab.page.evaluate(is_option, point):
            break
        tab.press("Back")
    assert hits
    tab.press("Back")
    expect(part(tab, "question")).to_have_attribute("data-question", "8.next")
    # The taps carry their own times, so that a busy machine cannot pull them apart.
    devtools, now = tab.page.context.new_cdp_session(tab.page), time.time()
    for delay in (0, 0.2):
        for kind, touches in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": touches, "timestamp": now + delay}
            devtools.send("Input.dispatchTouchEvent", event)
        expect(part(tab, "question")).to_have_attribute("data-question", "8.spread")
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    expect(part(tab, "question")).to_have_attribute("data-status", "open")


def test_the_clicker_goes_on_after_a_typed_answer_wrong_or_right(new_tab):
    tab, section = new_tab("?mode=learn&chapter=1&beat=2"), COURSE.sections(1)[1]
    for typed in ("3", "10"):
        give(tab, section.question, typed)
        expect(part(tab, "feedback")).not_to_be_empty()
        tab.page.keyboard.press("PageDown")
        expect(part(tab, "question")).to_have_attribute("data-question", "1.next")
        tab.press("Back")


def test_progress_from_the_first_release_reopens_answered(new_tab):
    answers = {
        "1.count": {"tries": 1, "end": "right"},
        "1.next": {"tries": 1, "end": "shown"},
        "4.side": {"tries": 1, "end": None},
        "5.paint_twice": {"tries": 2, "end": "right"},
    }
    stored = json.dumps({"version": 1, "name": "하늘", "answers": answers, "place": [5, 3]})
    tab = new_tab("?mode=learn&chapter=1")
    tab.page.evaluate("stored => localStorage.setItem('wallbreak.lesson', stored)", stored)
    part(tab.reload(), "next").click()
    expect(part(tab, "feedback")).to_contain_text("Right.")
    expect(part(tab, "answer")).to_have_value("10")
    at_step(tab, COURSE.sections(1)[1].question.reveal)
    part(tab, "next").click()
    expect(part(tab, "feedback")).to_contain_text("The answer is")
    tab.open("?mode=learn&chapter=5&beat=4")
    expect(part(tab, "feedback")).to_contain_text("answered this already")
    tab.press("My result")
    expect(tab.board.get_by_label("Name")).to_have_value("하늘")
    expect(part(tab, "score")).to_contain_text("1 of 20")
    expect(part(tab, "outcomes")).to_contain_text("not right yet")
