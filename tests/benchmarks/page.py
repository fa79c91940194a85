"""The page in a real browser, beside a plain Streamlit page. Times are taken inside the page."""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import print_table
from tests.browser import chromium
from tests.browser.driver import Tab
from tests.browser.server import Server

REPEATS = 15
TURNS = 2
WINDOW = {"width": 1440, "height": 900}

# Starts a clock at the next event of a type, and stops it in the first frame where `done` holds.
STOPWATCH = """([type, done]) => {
    const find = (name) => document.querySelector(`[data-testid=${name}]`);
    const holds = new Function("find", `return ${done}`);
    window.measured = new Promise((resolve, reject) => addEventListener(type, (event) => {
        // A message is handled once the frame's drawing is done, whoever asked for it first.
        const afterFrame = new MessageChannel();
        const look = () => requestAnimationFrame(() => afterFrame.port2.postMessage(0));
        let frames = 0;
        afterFrame.port1.onmessage = () => {
            frames++;
            if (holds(find)) resolve([performance.now() - event.timeStamp, frames]);
            else if (performance.now() - event.timeStamp > 30000) reject(new Error(done));
            else look();
        };
        look();
    }, { capture: true, once: true }));
}"""
SETTLED = "find('board').dataset.state === 'settled'"


def measure(page, event, done, action):
    """Milliseconds and frames from the event that `action` causes until `done`."""
    page.wait_for_timeout(250)
    page.evaluate(STOPWATCH, [event, done])
    action()
    return page.evaluate("window.measured")


def median(samples, column=0):
    return round(statistics.median(sample[column] for sample in samples))


def open_tab(browser, server, side, more=""):
    page = browser.new_page(viewport=WINDOW)
    return Tab(page, server.url).open(f"?kind=random&rows={side}&cols={side}&seed=1{more}")


def clicks(tab, done=SETTLED, repeats=REPEATS):
    side = tab.size[0]
    for turn in range(repeats):
        tab.settled().hover(side // 2, (turn + 1) * side // (repeats + 1))
        before = tab.board.get_attribute("data-revision")
        changed = f"find('board').dataset.revision !== '{before}' && {done}"
        mouse = tab.page.mouse
        yield measure(tab.page, "pointerdown", changed, lambda m=mouse: (m.down(), m.up()))


def strokes(tab):
    """Until the canvas itself differs. The server hears nothing meanwhile."""
    tab.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    tab.board.get_by_label("Size").select_option("65")
    pixel = "find('map-canvas').getContext('2d').getImageData(...window.spot, 1, 1).data.join()"
    box = tab.canvas.bounding_box()
    for turn in range(REPEATS - 2):
        x, y = tab.point(300, 50 + 70 * turn)
        tab.page.mouse.move(x, y)
        tab.page.evaluate("spot => window.spot = spot", [x - box["x"], y - box["y"] + 8])
        tab.page.wait_for_timeout(100)
        before = tab.page.evaluate(f"(find => {pixel})(() => document.querySelector('.wb-canvas'))")
        is_painted = f"{pixel} !== '{before}'"
        yield measure(tab.page, "pointerdown", is_painted, tab.page.mouse.down)
        tab.page.mouse.up()


def explanations(tab):
    side = tab.size[0]
    for turn in range(REPEATS):
        before = repr(tab.text("explanation"))
        text = "find('explanation').textContent"
        done = f"{text} !== {before} && {SETTLED}"
        cell = (side // 3, (turn + 1) * side // (REPEATS + 1))
        yield measure(tab.page, "pointermove", done, lambda cell=cell: tab.hover(*cell))


def exposed_numbers(tab):
    """A leap of the output pane, which takes the zoomed pictures with it."""
    tab.board.get_by_role("button", name="best wall").click()
    output = tab.page.get_by_test_id("judge-output")
    for turn in range(REPEATS):
        tab.page.wait_for_timeout(250)
        done = f"find('judge-output').textContent !== {tab.text('judge-output')!r}"
        leap = f"pane => pane.scrollTo(0, {turn + 1} / {REPEATS + 2} * pane.scrollHeight)"
        yield measure(tab.page, "scroll", done, lambda leap=leap: output.evaluate(leap))


def plain_clicks(browser):
    with tempfile.TemporaryDirectory() as folder:  # away from our settings
        script = shutil.copy(Path(__file__).with_name("plain_page.py"), folder)
        local = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
        command = [sys.executable, "-m", "streamlit", "run", script, *local]
        with Server(command=[*command, "--server.headless=true", "--server.port"], cwd=folder) as s:
            page = browser.new_page(viewport=WINDOW)
            page.goto(s.url)
            page.get_by_text("clicks: 0").wait_for(timeout=60_000)
            button = page.get_by_role("button", name="Flip a cell")
            for turn in range(REPEATS):
                done = (
                    f"find('stText').textContent === 'clicks: {turn + 1}'"
                    " && [...document.images].every((image) => image.complete)"
                )
                yield measure(page, "click", done, button.click)
            page.close()


def main():
    with sync_playwright() as playwright, Server() as server:
        browser = chromium.launch(playwright)

        def run(samples_of, side, more=""):
            tab = open_tab(browser, server, side, more)
            samples = list(samples_of(tab))
            tab.page.close()
            return samples

        # In turns, so that a slow minute of the machine falls on every page alike.
        pages = {
            "Break": (1000, ""),
            "Break, in Explore": (1000, "&mode=explore"),
            "Distance": (1000, "&problem=distance"),
            # `v=1` leaves the corners walled, so both ends are put in the largest group.
            "Route": (1000, "&problem=route&v=1"),
            "Break at 4096 × 4096": (4096, ""),
        }
        plain, ours = [], {name: [] for name in pages}
        for _ in range(TURNS):
            plain += plain_clicks(browser)
            for name, samples in ours.items():
                samples += run(clicks, *pages[name])
        rows = [
            [
                name,
                median(samples),
                round(max(samples)[0]),
                f"{median(plain) / median(samples):.1f}×",
                f"{median(samples) / median(ours['Break']):.1f}",
            ]
            for name, samples in {"Plain page": plain, **ours}.items()
        ]
        header = ["Page", "Median ms", "Slowest ms", "Against plain", "Times break's"]
        print_table("Click to settled, at 1000 × 1000", header, rows)

        cases = [
            ("A stroke is drawn, with the server silent", strokes, 1000, ""),
            ("A cell is explained", explanations, 100, ""),
            ("A cell is explained", explanations, 1000, ""),
            ("A path is explained", explanations, 1000, "&problem=distance"),
            ("Newly exposed numbers appear", exposed_numbers, 1000, ""),
        ]
        rows = []
        for name, samples_of, side, more in cases:
            samples = run(samples_of, side, more)
            slowest = round(max(samples)[0])
            rows.append([name, f"{side} × {side}", median(samples), slowest, median(samples, 1)])
        print_table("Waits", ["Until", "Map", "Median ms", "Slowest ms", "Median frames"], rows)
