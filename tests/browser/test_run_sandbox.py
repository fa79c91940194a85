"""Pyodide in the sandbox, with no board round it."""

import socket
import time
from types import SimpleNamespace

import pytest

from solver.check.browser import runtime
from tests.runner.host import serving
from tests.runner.programs import job
from tests.runner.test_harness import DEEP, TestHarness  # noqa: F401 (it runs here too)


@pytest.fixture(scope="module")
def sandbox(browser):
    assert runtime.local_copy(), "Fetch it: python -m solver.check.browser.runtime"
    with serving() as (url, asked), browser.new_page() as page:
        page.goto(url)
        page.wait_for_function("'run' in window")

        def run(job):
            return page.evaluate("job => run({patience: 60, ...job})", job)

        yield SimpleNamespace(run=run, page=page, url=url, asked=asked)


@pytest.fixture
def run(sandbox):
    return sandbox.run


@pytest.mark.thorough
def test_the_browser_outlives_what_python_cannot(sandbox):
    run = sandbox.run
    assert "MemoryError" in run(job("a = []\nwhile True: a.append([0] * 10**7)"))["stderr"]
    assert run(job("import os\nwhile True: os.write(1, b'x' * 10**6)"))["flooded"]
    assert run(job("while True: pass", patience=0.3))["silent"]
    through_c = DEEP + "def f(n): return n and sum(f(n - 1) for _ in [0])\nf(10**6)"
    assert run(job(through_c))["outOfStack"]
    assert run(job(DEEP + "def f(n): return n and 1 + f(n - 1)\nprint(f(10**6))"))["stdout"] == (
        "1000000\n"
    )


def in_the_worker(sandbox, script):
    """What some JavaScript comes to, when a program runs it: its value, or its error's name."""
    wrapped = f"(async () => {{ {script} }})().then(String, (e) => e.name).then(t => self.got = t)"
    started = sandbox.run(job(f"import js\njs.got = ''\njs.eval({wrapped!r})"))
    assert started["status"] == 0, started
    deadline = time.monotonic() + 20
    while not (got := sandbox.run(job("import js\nprint(end=js.got)")))["stdout"]:
        assert time.monotonic() < deadline and not got["status"], (script, got)
        time.sleep(0.02)
    return got["stdout"]


def test_a_program_reaches_no_network(sandbox):
    assert in_the_worker(sandbox, "return 1 + 1") == "2"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for url in (f"{sandbox.url}leak", f"http://127.0.0.1:{listener.getsockname()[1]}/leak"):
            failing = "await new Promise((ok, no) => {{ const s = {}; s.onopen = s.onmessage = ok; s.onerror = (e) => no(new TypeError(e.preventDefault())) }})"  # noqa: E501
            inner = f"fetch('{url}', {{mode: 'no-cors'}}).then(() => postMessage(1), reportError)"
            for script in (
                f"await fetch('{url}', {{mode: 'no-cors'}})",
                f"await import('{url}')",
                f"const x = new XMLHttpRequest(); x.open('GET', '{url}', false); x.send()",
                failing.format(f"new WebSocket('{url.replace('http', 'ws')}')"),
                failing.format(f"new EventSource('{url}')"),
                failing.format(f"new Worker(URL.createObjectURL(new Blob([{inner!r}])))"),
            ):
                assert in_the_worker(sandbox, script).endswith("Error"), script
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "/leak" not in sandbox.asked


def test_a_program_reaches_no_storage(sandbox):
    assert sandbox.page.evaluate("indexedDB.open('kept') instanceof IDBRequest")
    assert in_the_worker(sandbox, "return self.origin") == "null"
    assert in_the_worker(sandbox, "indexedDB.open('kept')") == "SecurityError"
    for script in ("await caches.keys()", "await navigator.storage.getDirectory()", "localStorage"):
        assert in_the_worker(sandbox, script).endswith("Error"), script
