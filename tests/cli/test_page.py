"""Choosing a port. tests/server/test_routes.py has the cases where a Wallbreak is running."""

import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from solver.hosts.cli import page
from tests.browser.server import free_port
from tests.support import wallbreak


@pytest.fixture
def served(monkeypatch):
    ports = []
    monkeypatch.setattr(page, "_serve", lambda _args, port: ports.append(port))
    monkeypatch.setattr(page, "PORTS", [free_port()])
    return ports


def test_the_usual_port_is_taken_without_a_word(served):
    assert (wallbreak().stderr, served) == (b"", page.PORTS)


def test_another_program_on_the_port_is_not_taken_for_wallbreak(served, tmp_path):
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), files) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        page.PORTS.insert(0, other.server_port)
        said = wallbreak().stderr.decode()
    assert served == page.PORTS[1:]
    assert f"saved at http://127.0.0.1:{other.server_port}/ stay with that address" in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--port", "70000"], b"Cannot listen"), (["--allow-host", "https://a.test/"], b"host name")],
)
def test_a_bad_setting_is_refused(served, words, cause):
    done = wallbreak(*words)
    assert (done.returncode, cause in done.stderr, served) == (2, True, [])
