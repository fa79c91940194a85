import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

import solver
from solver.check.mistakes import revealing_map
from solver.check.output_link import link_with_output
from solver.core.grid import sketch
from solver.core.problem import solve_grid
from solver.formats.judge import write_input
from solver.problems import PROBLEMS
from tests.browser.server import Server
from tests.check.students import solve_break
from tests.support import DATA

ROUTE = "mode=check&with=output"
SAMPLE = f"?example=break-1&{ROUTE}"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture
def tab(new_tab):
    return new_tab(SAMPLE, permissions=CLIPBOARD)


def verdict(tab):
    return tab.page.get_by_test_id("output-verdict")


def box(tab):
    return tab.page.get_by_test_id("pasted-output")


def press(tab, name):
    verdict(tab).get_by_role("button", name=name).click()


def paste(tab, text):
    tab.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box(tab).press("ControlOrMeta+V")


def upload(tab, content):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    tab.page.get_by_test_id("output-file").set_input_files(file)


def given(tab):
    return tab.download("Save input")[1].decode()


def test_it_starts_from_the_revealing_map_and_shows_verdict_and_map_together(new_tab):
    tab = new_tab(f"?{ROUTE}", permissions=CLIPBOARD)
    tab.press("Copy input")
    text = tab.page.evaluate("navigator.clipboard.readText()")
    assert text.encode() == write_input(revealing_map(PROBLEMS["break"]), PROBLEMS["break"])
    paste(tab, solve_break(text, "marked-on-pop"))
    expect(verdict(tab)).to_have_attribute("data-mistakes", "marked-on-pop")
    expect(tab.page.get_by_test_id("explanation")).to_contain_text("You printed 2, the answer is 1")
    for part in (verdict(tab).locator(".wb-mistake"), tab.canvas, box(tab)):
        expect(part).to_be_in_viewport(ratio=1)

    tab.choose_problem("distance")
    expect(tab.board).to_contain_text("given for another map")
    tab.settled()
    distance = PROBLEMS["distance"]
    assert given(tab).encode() == write_input(revealing_map(distance), distance)


def test_from_a_wrong_output_to_its_smallest_map_and_back(tab):
    paste(tab, solve_break(given(tab), "distinct-by-size"))
    expect(verdict(tab)).to_contain_text("5 of 9 cells differ")
    expect(verdict(tab)).to_contain_text("Groups are told apart by size")
    tab.click(1, 1)  # explains, and does not paint
    expect(tab.page.get_by_test_id("wrong-count")).to_have_text("3 of 5")
    for _ in range(3):
        tab.press("Next wrong cell")
    expect(tab.page.get_by_test_id("wrong-count")).to_have_text("1 of 5")

    tab.changes(lambda: press(tab, "Load this map"))
    assert given(tab) == "1 3\n010\n"
    expect(verdict(tab)).to_have_attribute("data-verdict", "changed")
    expect(verdict(tab)).not_to_contain_text("Wrong answer")
    expect(tab.page.get_by_test_id("wrong-count")).to_have_count(0)

    tab.changes(lambda: press(tab, "Back to that map"))
    expect(verdict(tab)).to_contain_text("5 of 9 cells differ")


def test_a_right_output_is_never_accepted_and_is_offered_more(tab):
    upload(tab, "303\r\n050\r\n303\r\n".encode("utf-16"))
    expect(verdict(tab)).to_contain_text("Right on this input")
    expect(verdict(tab)).to_contain_text("The count is printed without mod 10")
    assert "accepted" not in verdict(tab).inner_text().lower()

    tab.changes(lambda: press(tab, "reveals the most mistakes"))
    paste(tab, solve_break(given(tab), "none"))
    expect(verdict(tab)).to_have_attribute("data-verdict", "accepted")
    press(tab, "Time-out?")
    snake = tab.page.get_by_role("group", name="full-snake")
    name, content = tab.download(snake.get_by_role("button", name="Save input"))
    assert (name, content[:10]) == ("full-snake-break-input.txt", b"1000 1000\n")
    tab.changes(snake.get_by_role("button", name="Show").click)
    assert given(tab).encode() == content


def test_the_latest_output_is_the_one_judged_over_a_slow_link(new_tab, link):
    tab = new_tab(SAMPLE, url=link.url, permissions=CLIPBOARD)
    link.delay = 0.1
    pasted, uploaded = paste, lambda tab, text: upload(tab, text.encode())
    for wrong, give in enumerate([uploaded, uploaded, pasted, pasted, uploaded, uploaded], 2):
        digits = "9" * wrong + "303050303"[wrong:]
        give(tab, f"{digits[:3]}\n{digits[3:6]}\n{digits[6:]}")
        if wrong % 2:
            expect(verdict(tab)).to_contain_text(f"{wrong} of 9 cells differ")
    expect(box(tab)).to_have_value("")

    box(tab).press_sequentially("303\n050\n304", delay=40)
    expect(verdict(tab)).to_contain_text("1 cell of 9 differs")
    expect(box(tab)).to_have_value("303\n050\n304")
    expect(tab.page.get_by_test_id("output-name")).to_be_hidden()


def test_a_debug_line_is_shown_as_text_and_clearing_lasts(tab):
    paste(tab, "<b>**seen**</b> :red[3]\n303\n050\n303")
    expect(verdict(tab)).to_contain_text("Format error")
    expect(verdict(tab).locator("li")).to_contain_text("'<b>**seen**</b> :red[3]'")
    tab.press("Clear output")
    expect(box(tab)).to_have_value("")
    tab.reload()
    expect(verdict(tab)).to_have_attribute("data-verdict", "empty")


def test_a_paste_outlives_a_reload_and_the_server(new_tab):
    with Server() as server:
        tab = new_tab(SAMPLE, url=server.url, permissions=CLIPBOARD)
        paste(tab, "202\n040\n202")
        expect(verdict(tab)).to_have_attribute("data-mistakes", "wall-not-counted")
        server.kill()
        paste(tab, "303\n050\n309")
        expect(verdict(tab)).to_have_attribute("data-verdict", "pending")
        server.start()
        expect(verdict(tab)).to_contain_text("1 cell of 9 differs")
        tab.reload()
        expect(verdict(tab)).to_contain_text("1 cell of 9 differs")
        expect(box(tab)).to_have_value("303\n050\n309")


def test_a_full_size_output_is_pasted_as_a_file_and_kept(new_tab):
    address = f"?kind=snake&rows=1000&cols=1000&problem=distance&{ROUTE}"
    tab = new_tab(address, permissions=CLIPBOARD)
    paste(tab, solver.solve(given(tab)).replace(" 1234 ", " 4321 "))
    expect(tab.page.get_by_test_id("output-name")).to_contain_text("A long paste")
    for step in (tab.settled, tab.reload):
        step()
        expect(verdict(tab)).to_contain_text("1 cell of 1,000,000 differs")
        expect(tab.page.get_by_test_id("explanation")).to_contain_text("You printed 4321")
        expect(box(tab)).to_have_value("")


def test_pasted_source_is_recognised(tab):
    paste(tab, (DATA / "programs" / "stack_locals.cpp").read_text())
    expect(verdict(tab)).to_have_attribute("data-verdict", "source")
    expect(tab.button("Run it here")).to_be_visible()
    paste(tab, (DATA / "programs" / "marked_on_pop.py").read_text())
    press(tab, "Run it here")
    expect(tab.page.get_by_test_id("program")).to_have_value(re.compile("popleft"))


def test_a_wrong_number_is_explained_by_the_right_way(new_tab):
    tab = new_tab(f"?problem=route&{ROUTE}", permissions=CLIPBOARD)
    answer = int(solver.solve(given(tab), "route"))
    tab.click(0, 1)
    paste(tab, str(answer - 1))
    tab.page.mouse.move(0, 0)
    expect(verdict(tab)).to_contain_text(f"You printed {answer - 1}, the answer is {answer}.")
    expect(verdict(tab)).to_have_attribute("data-mistakes", "steps-not-cells")
    expect(tab.page.get_by_test_id("explanation")).to_contain_text("Best way, breaking")


def test_input_that_the_judge_cannot_give_accuses_nobody(new_tab):
    tab = new_tab(f"?kind=snake&rows=5&cols=5&problem=route&start=2,2&{ROUTE}")
    box(tab).fill("1")
    expect(verdict(tab)).to_contain_text("there is no verdict")
    expect(tab.button("Compare it anyway")).to_have_count(0)

    tab.open(f"?kind=random&density=0&rows=30&cols=30&problem=groups&{ROUTE}")
    box(tab).fill("1\n900\n900")
    expect(verdict(tab)).to_have_attribute("data-verdict", "refused")
    press(tab, "Compare it anyway")
    expect(verdict(tab)).to_contain_text("Line 3: you printed 900, but the answer ends")


def test_a_link_from_stress_shows_the_output(new_tab):
    solution = solve_grid(sketch("../.#"), PROBLEMS["break"])
    tab = new_tab(link_with_output(solution, b"00\n07\n", 2000))
    for step in (tab.settled, tab.reload):
        step()
        expect(verdict(tab)).to_have_attribute("data-mistakes", "group-counted-twice")
        expect(box(tab)).to_have_value("00\n07\n")

    tab.open(link_with_output(solution, b"00\n05\n", 2000))
    expect(box(tab)).to_have_value("00\n05\n")
    tab.open(link_with_output(solution, b"00\n06\n", 2000)[:-4])
    expect(tab.notices).to_contain_text("damaged")


@pytest.mark.thorough
def test_the_pack_is_built_on_the_click(tab):
    tab.press("Test pack")
    name, content = tab.download("Download test pack")
    assert name == "wallbreak-break-tests.zip"
    archive = zipfile.ZipFile(io.BytesIO(content))
    assert archive.read("test/01-wall-not-counted.out") == b"1\n"
    assert "run.py" in archive.namelist()
