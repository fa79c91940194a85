"""The lesson, as a student plays it."""

import re

import pytest
from playwright.sync_api import expect

from solver.lesson.listings import load_listing
from tests.support import DATA

SAMPLE = "?example=break-2&mode=learn"
SAMPLE_OUTPUT = (DATA / "samples" / "break-2.out").read_text()

# Steps through a whole chapter in the page, and gives what was said and lit at each step.
WALK = """async () => {
    const find = (name) => document.querySelector(`[data-testid=${name}]`);
    const seen = [];
    for (let step = 0; step <= find("player").dataset.last; step++) {
        seen.push([find("narration").textContent, !!document.querySelector(".wb-lit")]);
        find("step-forward").click();
        await new Promise(requestAnimationFrame);
    }
    return seen;
}"""


def at_step(tab, step):
    expect(tab.page.get_by_test_id("player")).to_have_attribute("data-step", str(step))


def to_the_end(tab):
    tab.press("Last step")
    at_step(tab, tab.page.get_by_test_id("player").get_attribute("data-last"))


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_step_of_every_chapter_has_a_sentence_and_a_lit_line(new_tab, lang):
    tab = new_tab(f"{SAMPLE}&lang={lang}")
    for chapter in range(1, 8):
        tab.board.locator(".wb-chapters button").nth(chapter - 1).click()
        steps = tab.settled().page.evaluate(WALK) if chapter != 6 else [[tab.text("narration"), 0]]
        for sentence, _ in steps:
            assert not re.search("undefined|NaN|null|[{}]", sentence)
            assert len(sentence) > 15 or chapter == 6
        assert chapter in (5, 6) or all(lit for _, lit in steps[1:])


def test_stepping_playing_and_scrubbing_need_no_server(new_tab):
    tab = new_tab("?mode=learn")
    at_step(tab, 0)
    tab.page.evaluate("WebSocket.prototype.send = () => {}")
    for name, step in [("forward", 1), ("forward", 2), ("back", 1)]:
        tab.page.get_by_test_id(f"step-{name}").click()
        at_step(tab, step)
    tab.page.keyboard.press("PageDown")
    at_step(tab, 2)
    tab.board.get_by_role("slider").fill("20")
    at_step(tab, 20)
    tab.board.get_by_label("Speed").select_option("300")
    tab.press("Play")
    expect(tab.page.get_by_test_id("narration")).to_contain_text("The queue is empty")
    expect(tab.button("Play")).to_be_visible()


def test_the_chapters_end_in_the_judges_output_and_the_known_counts(new_tab):
    tab = new_tab(f"{SAMPLE}&chapter=2")
    assert not re.search(r"\d", tab.text("judge-output"))
    to_the_end(tab)
    assert (tab.text("visits"), tab.text("judge-output")) == ("47", SAMPLE_OUTPUT)
    tab.press("Next chapter")
    tab.settled().board.get_by_role("combobox", name="By").select_option("unit")
    tab.page.get_by_test_id("step-forward").click()
    expect(tab.page.get_by_test_id("narration")).to_contain_text("group 1 is whole. Its size, 2,")
    to_the_end(tab)
    assert tab.text("visits") == "9"
    tab.press("Next chapter")
    to_the_end(tab.settled())
    assert tab.text("judge-output") == SAMPLE_OUTPUT
    assert re.search(r"wall47.*once9", tab.open(f"{SAMPLE}&chapter=6").text("savings"))


def test_the_lesson_follows_a_stroke_and_a_chosen_wall(new_tab):
    tab = new_tab("?example=twins&mode=learn")
    to_the_end(tab)
    tab.click(1, 1)
    expect(tab.page.get_by_test_id("narration")).to_contain_text("(1, 3) is 8")
    tab.press("Inspect")
    tab.click(0, 0)
    expect(tab.page.get_by_test_id("narration")).to_contain_text("Break the wall at (0, 0)")


def test_a_link_restores_chapter_and_step(new_tab):
    tab = new_tab(f"{SAMPLE}&chapter=4")
    tab.board.get_by_role("slider").fill("11")
    tab.press("Share link")
    other = new_tab(tab.page.get_by_test_id("share-link").input_value().removeprefix(tab.url))
    at_step(other, 11)
    assert other.text("narration") == tab.text("narration")


def test_a_full_size_map_strides_and_says_so(new_tab):
    tab = new_tab("?kind=snake&rows=1000&cols=1000&mode=learn&chapter=2")
    to_the_end(tab)
    assert "whole walls" in tab.text("narration")
    assert 2.4e11 < int(tab.text("visits").replace(",", "")) < 2.6e11
    tab.board.get_by_role("button", name="7 Distances").click()
    assert "whole rings" in tab.settled().text("narration")


def test_a_guess_is_told_its_mistake(new_tab):
    tab = new_tab("?example=ring&mode=learn&chapter=4&step=999")
    tab.press("Predict")
    tab.click(2, 2)
    expect(tab.page.get_by_test_id("judge-output")).not_to_contain_text("9")
    result = tab.page.get_by_test_id("guess-result")
    for guess, words in [("3", "more than once"), ("7", "Not 7. Here"), ("9", "Right")]:
        tab.page.get_by_test_id("guess").fill(guess)
        tab.page.keyboard.press("Enter")
        expect(result).to_contain_text(words)
    assert "= 9, and mod 10" in tab.text("explanation")


def test_the_code_is_downloaded_in_the_chosen_language(new_tab):
    tab = new_tab(f"{SAMPLE}&chapter=3")
    tab.press("Java")
    assert tab.download("Download this program") == (
        "Main.java",
        load_listing("break", "java").text.encode(),
    )


def test_the_projector_view_is_board_and_controls_in_large_type(new_tab):
    tab = new_tab(SAMPLE)
    narration, sidebar = map(tab.page.get_by_test_id, ("narration", "stSidebar"))
    size = "line => parseFloat(getComputedStyle(line).fontSize)"
    before = narration.evaluate(size)
    tab.board.get_by_role("button", name="Projector view").click()
    expect(sidebar).to_be_hidden()
    expect(tab.page.get_by_test_id("player")).to_be_in_viewport(ratio=1)
    assert narration.evaluate(size) > 1.25 * before
    tab.page.keyboard.press("Escape")
    expect(sidebar).to_be_visible()


@pytest.mark.parametrize(("motion", "is_calm"), [("reduce", True), ("no-preference", False)])
def test_reduced_motion_plays_in_few_pictures(new_tab, motion, is_calm):
    tab = new_tab("?mode=learn&chapter=2", reduced_motion=motion)
    tab.board.get_by_label("Speed").select_option("100")
    tab.press("Play")
    jumps = tab.page.get_by_test_id("player").evaluate("""async (player) => {
        const steps = new Set();
        while (steps.size < 6) {
            steps.add(Number(player.dataset.step));
            await new Promise(requestAnimationFrame);
        }
        return [...steps].slice(1).map((step, i) => step - [...steps][i]);
    }""")
    assert (min(jumps) >= 49) == is_calm


def test_a_teacher_at_a_small_laptop_with_a_clicker(new_tab):
    tab = new_tab(
        "?example=tour&mode=learn&chapter=4&step=13", viewport={"width": 1366, "height": 650}
    )
    keys, player = tab.page.keyboard, tab.page.get_by_test_id("player")
    expect(player).to_be_in_viewport(ratio=1)
    expect(tab.board).to_contain_text("Wall (1, 1) counts itself")
    player.get_by_label("Speed").focus()
    keys.press("PageDown")
    expect(player).to_have_attribute("data-step", "14")
    tab.press("Predict")
    tab.click(1, 1)
    expect(tab.page.get_by_test_id("guess")).to_be_focused()
    keys.type("9\n")
    expect(tab.page.get_by_test_id("guess-result")).to_contain_text("Right")
