"""The static site, beside bare Pyodide and beside the server. Each load has an empty cache."""

import shutil
import statistics
import tempfile
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

from solver.check.browser import runtime
from solver.hosts.site.packages import PACKAGES
from tests.benchmarks.page import clicks, median, open_tab
from tests.benchmarks.timing import print_table
from tests.browser import chromium
from tests.browser.server import Server
from tests.site import hosting

TURNS = 5
PROBLEMS = ("break", "distance", "route")
NUMPY = f"numpy-{PACKAGES[0].version}-cp314-cp314-pyemscripten_2026_0_wasm32.whl"

# Pyodide as its own docs load it, in a worker, with the published NumPy wheel.
BARE_PAGE = """<script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => { window.live = performance.now(); };
</script>"""
BARE_WORKER = f"""
import {{ loadPyodide }} from "./pyodide.mjs";
const python = await loadPyodide({{ packages: [new URL("{NUMPY}", location).href] }});
postMessage(python.runPython("import numpy; int(numpy.arange(3).sum())"));
"""
# Notes when the board first settles, and when its worker sends its first reply.
WATCH = """
new MutationObserver(() => {
    if (document.querySelector("[data-state=settled]")) window.drawn ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
            if (data.reply) window.live ??= performance.now();
        });
    }
};
"""


def write_bare(folder):
    shutil.copytree(runtime.FETCHED, folder)
    shutil.copy(PACKAGES[0].wheel, folder / NUMPY)
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.mjs").write_text(BARE_WORKER)


def load(browser, server, root):
    """Milliseconds until the first screen and the first live answer, and the bytes fetched."""
    server.asked.clear()
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.add_init_script(WATCH)
    page.goto(server.url)
    live = page.wait_for_function("window.live", polling=250, timeout=120_000).json_value()
    drawn = page.evaluate("window.drawn ?? 0")
    page.close()
    paths = [root / unquote(path)[1:] for path in server.asked]
    paths = [path / "index.html" if path.is_dir() else path for path in paths]
    return drawn, live, sum(path.stat().st_size for path in paths if path.exists())


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = hosting.build(Path(scratch))
        write_bare(root / "bare")
        browser = chromium.launch(playwright)
        with (
            hosting.serving(root) as site,
            hosting.serving(root, "bare/", knows_types=True) as bare,
        ):
            turns = [[load(browser, each, root) for each in (bare, site)] for _ in range(TURNS)]
            bares, ours = zip(*turns, strict=True)
            rows = [
                [
                    name,
                    median(samples, 0) or "",
                    median(samples, 1),
                    f"{median(samples, 1) / median(bares, 1):.2f}",
                    f"{statistics.median(sample[2] for sample in samples) / 1e6:.1f}",
                ]
                for name, samples in (("Bare Pyodide and NumPy", bares), ("The site", ours))
            ]
            header = ["Page", "First screen ms", "First live answer ms", "Times bare", "MB fetched"]
            print_table("Loading the static site", header, rows)

            with Server() as server:
                rows = [compare_clicks(browser, server, site, name) for name in PROBLEMS]
            header = ["Problem", "Server ms", "Site ms", "Times the server's"]
            print_table("Click to settled on the site, at 1000 × 1000", header, rows)


def compare_clicks(browser, server, site, problem):
    medians = []
    for host in (server, site):
        tab = open_tab(browser, host, 1000, f"&problem={problem}&v=1")
        medians.append(median(list(clicks(tab))))
        tab.page.close()
    return [problem, *medians, f"{medians[1] / medians[0]:.1f}"]
