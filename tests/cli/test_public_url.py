"""`--public-url` and its variable, in Share link and in `stress`."""

import sys

import pytest

from solver.core.grid import sketch
from solver.engine.calls.maps import LinkRequest, share_link
from solver.engine.protocol import MapData
from solver.formats.link import PUBLIC_URL_VARIABLE
from solver.hosts.cli import page
from tests.browser.server import free_port
from tests.support import wallbreak

SITE = "https://club.example/wallbreak/"


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    monkeypatch.setenv(PUBLIC_URL_VARIABLE, "")  # and so it is put back afterwards
    monkeypatch.setattr(page, "_serve", lambda _args, _port: None)


def test_share_link_names_the_public_page(monkeypatch):
    request = LinkRequest(
        map=MapData.of(sketch(".#")), problem="break", recipe={}, mode="solve", position={}
    )
    tail, served = share_link(request), []
    monkeypatch.setattr(page, "_serve", lambda _args, _port: served.append(share_link(request)))
    assert wallbreak("--public-url", SITE, "--port", free_port()).returncode == 0
    assert (tail[0], served) == ("?", [SITE + tail])


@pytest.mark.slow
def test_stress_names_the_public_page():
    echoes_the_map = "import sys; input(); print(sys.stdin.read(), end='')"
    wrong = sys.executable, "-S", "-c", echoes_the_map
    done = wallbreak("stress", "--problem", "break", "--public-url", SITE, "--", *wrong)
    said = (done.stdout + done.stderr).decode()
    assert f"open:\n  {SITE}?v=1" in said and "127.0.0.1" not in said


@pytest.mark.parametrize("url", ["club.example", "javascript:1", SITE + "?v=1", "https://a b/"])
def test_what_is_no_pages_address_is_refused(url):
    done = wallbreak("--public-url", url, "--port", free_port())
    assert (done.returncode, b"cannot be the public address" in done.stderr) == (2, True)
