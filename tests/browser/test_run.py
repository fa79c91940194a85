"""Run my program. Python takes seconds to start, so each test tells a whole story."""

import re

import pytest
from playwright.sync_api import expect

from solver.check.browser import runtime
from tests.browser.conftest import CLASSROOM_HOST
from tests.browser.running import SEARCH_PATIENCE, lit_line, run, verdict_of, write
from tests.browser.server import Server
from tests.runner.programs import BREAK, COUNTS_TWICE, FLOODS_EVERY_WALL, ROUTE, changed

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "main.py"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new DragEvent("drop", options));
}"""


def test_a_mistake_is_named_and_the_output_follows_the_map(new_tab, server):
    tab = new_tab("?mode=check", url=server.url.replace("127.0.0.1", CLASSROOM_HOST))
    page, sent = tab.page, []
    page.on("request", lambda request: sent.append((request.url, request.post_data_buffer or b"")))
    assert min(tab.canvas.bounding_box()[side] for side in ("width", "height")) >= 340
    expect(page.get_by_test_id("explanation")).to_be_in_viewport(ratio=1)

    verdict = run(tab, COUNTS_TWICE + "# my secret\n")
    expect(verdict).to_have_attribute("data-verdict", "wrong")
    expect(verdict).to_have_attribute("data-mistakes", "group-counted-twice")
    for part in (verdict, tab.canvas):
        expect(part).to_be_in_viewport(ratio=1)
    assert tab.size == (2, 2)
    expect(page.get_by_test_id("explanation")).to_contain_text("You printed 7, the answer is 4")
    output = page.get_by_test_id("program-output")
    expect(output).to_have_text("00\n07\n")

    revision = tab.board.get_attribute("data-revision")
    tab.click(1, 1)  # a wrong cell is explained, and not painted
    expect(page.get_by_test_id("explanation")).to_contain_text("You printed 7")
    assert tab.settled().board.get_attribute("data-revision") == revision

    tab.click(0, 0)
    expect(output).to_have_text("30\n03\n")
    tab.press("Put that map back on the board")
    expect(output).to_have_text("00\n07\n")

    tab.press("한국어")
    expect(verdict).to_contain_text("그룹")
    tab.press("English")
    write(tab, BREAK)
    expect(verdict).to_contain_text("You have changed the program")
    assert all(CLASSROOM_HOST in url or url.startswith("blob:") for url, _ in sent)
    assert not any(b"secret" in body for _, body in sent) and "secret" not in page.url

    # Errors, a hang and slowness, one after another in the same tab.
    verdict = run(tab, changed(BREAK, "0 <= a < n and ", ""))
    expect(verdict).to_have_attribute("data-verdict", "crash")
    expect(lit_line(tab)).to_have_attribute("data-line", "9")
    expect(run(tab, "input()\nwhile True: pass")).to_have_attribute("data-verdict", "slow")
    expect(run(tab, "input()\nwhile True: print('x' * 999)")).to_contain_text("Too much output")
    expect(run(tab, FLOODS_EVERY_WALL)).to_have_attribute("data-verdict", "slow")
    expect(page.get_by_test_id("growth")).to_have_text(re.compile("×16.*×4"))
    expect(lit_line(tab)).to_have_attribute("data-line", "9")


@pytest.mark.thorough
def test_stop_a_lost_server_and_another_problem(new_tab, link):
    tab = new_tab("?mode=check", url=link.url)
    page = tab.page
    searching = page.get_by_text("Looking for a failing map")
    write(tab, "import time\ninput()\ntime.sleep(999)")
    tab.press("Run my program")
    expect(searching).to_be_visible(timeout=SEARCH_PATIENCE)
    tab.press("Stop")
    expect(verdict_of(tab)).to_have_attribute("data-verdict", "stopped")

    write(tab, BREAK)
    tab.press("Run my program")
    expect(searching).to_be_visible()
    tab.choose_problem("route")
    expect(searching).to_be_hidden()
    expect(page.get_by_test_id("program-verdict")).to_be_empty()

    link.cut()
    write(tab, changed(ROUTE, "now < 2", "now < 1"))
    tab.press("Run my program")
    expect(tab.notices).not_to_be_empty()
    link.mend()
    expect(verdict_of(tab)).to_have_attribute("data-mistakes", "never-breaks")
    expect(page.get_by_test_id("program-output")).to_have_text("-1\n")


def test_the_editor_indents_and_keeps_its_program(new_tab):
    tab = new_tab("?mode=check")
    tab.page.route("**/runner/kit", lambda route: route.abort())
    editor, keys = tab.page.get_by_test_id("program"), tab.page.keyboard
    status = tab.page.get_by_test_id("program-status")
    tab.press("Run my program")
    expect(status).to_have_text("Paste your program first.")
    write(tab, "#include <iostream>\nint main() {}")
    tab.press("Run my program")
    expect(tab.page.get_by_test_id("no-compilers")).to_contain_text(
        "runs no compilers" if tab.page.get_by_test_id("stApp").count() else "has no compilers"
    )
    expect(tab.page.get_by_test_id("pasted-output")).to_be_visible()
    tab.press("Run a program")

    write(tab, "")
    keys.type("def f():  # <b>\nif x:\nreturn 1\ny")
    keys.press("Shift+Tab")
    keys.press("Tab")
    typed = "def f():  # <b>\n    if x:\n        return 1\ny    "
    expect(editor).to_have_value(typed)
    keys.press("Control+Enter")
    expect(status).to_contain_text("Python could not be started")
    keys.press("Escape")
    keys.press("Tab")
    expect(tab.button("Run my program")).to_be_focused()

    # Source that is pasted beside the editor goes into it, and Ctrl+Z takes that back.
    tab.page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "print(1)\\r\\n");
        const options = { clipboardData, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
    }""")
    expect(editor).to_have_value("print(1)\n")
    keys.press("Control+z")
    expect(editor).to_have_value(typed)

    tab.reload()
    expect(editor).to_have_value(typed)
    other = new_tab("?mode=check", beside=tab)
    expect(other.page.get_by_test_id("program")).to_have_value(typed)
    write(other, "# another")
    tab.reload()
    expect(editor).to_have_value(typed)

    # Each problem has its own, and the one that version 1 saved is still there.
    tab.page.evaluate("localStorage.setItem('wallbreak.program', JSON.stringify('# old'))")
    for problem, source in ("maze", ""), ("route", "# old"):
        tab.choose_problem(problem)
        expect(editor).to_have_value(source)
        write(tab, f"# {problem}")
    tab.choose_problem("break")
    expect(editor).to_have_value(typed)
    other.choose_problem("maze")
    expect(other.page.get_by_test_id("program")).to_have_value("# maze")

    # A dropped file is decoded as a map's is.
    tab.page.evaluate(DROP, list("print(1)  # 벽을 부수고 이동한다\r\n".encode("cp949")))
    expect(editor).to_have_value("print(1)  # 벽을 부수고 이동한다\n")


@pytest.mark.thorough
def test_with_no_copy_the_cdn_is_called_only_after_a_click(new_tab, monkeypatch, tmp_path):
    copy, asked, added = runtime.local_copy(), [], [b"\n"]

    def cdn(route):
        asked.append(route.request.url)
        name = route.request.url.removeprefix(runtime.CDN)
        body = (copy / name).read_bytes() + b"".join(added if name == "pyodide.mjs" else [])
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    monkeypatch.setenv(runtime.FOLDER_VARIABLE, str(tmp_path))
    with Server("--base-path", "class/a", base_path="class/a/") as server:
        tab = new_tab("?mode=check", url=server.url)
        tab.page.context.route(re.compile("^https:"), cdn)
        write(tab, COUNTS_TWICE)
        tab.press("Run my program")
        consent = tab.button("Load Python from cdn.jsdelivr.net")
        expect(consent).to_be_visible()
        assert not asked
        consent.click()
        expect(tab.board).to_contain_text("Python could not be started")  # not the pinned file
        added.clear()
        tab.press("Run my program")
        expect(verdict_of(tab)).to_have_attribute("data-mistakes", "group-counted-twice")
        assert set(asked) == {runtime.CDN + name for name in runtime.FILES}
