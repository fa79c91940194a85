"""The ways to serve the page that the README and docs/hosting.md give."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import CLASSROOM_HOST
from tests.browser.relay import relay_to
from tests.browser.server import Server
from tests.support import ROOT


def use(tab):
    """Uploads, painting and a picture from the worker process each take another way."""
    tab.upload("2 3\n010\n010\n")
    tab.changes(lambda: tab.click(0, 0))
    assert tab.saved_output() == "230\n040\n"
    assert tab.export("PDF")[1].startswith(b"%PDF")


def addresses(server, status):
    connections = psutil.Process(server.process.pid).net_connections()
    return {(each.raddr or each.laddr).ip for each in connections if each.status == status}


def test_the_wheel_serves_the_whole_page(new_tab, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    site = tmp_path / "site"
    subprocess.run([*pip, "install", "--no-deps", "-t", site, *tmp_path.glob("*.whl")], check=True)
    assert {path.name for path in site.iterdir() if "-" not in path.name} == {"bin", "solver"}
    # Beside its packages, `python -m` finds them before the checkout.
    where = [sys.executable, "-c", "from solver.core.resources import APP; print(APP)"]
    assert str(site) in subprocess.check_output(where, cwd=site, text=True)
    with Server(cwd=site) as server:
        use(new_tab(url=server.url))
        assert addresses(server, psutil.CONN_LISTEN) == {"127.0.0.1"}
        assert "Traceback" not in server.log


def test_plain_streamlit_stays_on_this_computer(new_tab):
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true"]
    with Server(command=[*command, "--server.port"]) as server:
        tab, asked = new_tab(url=server.url), []
        tab.page.on("request", lambda request: asked.append(request.url))
        tab.open("?mode=explore").press("Solve")
        use(tab)
        hosts = {urlsplit(url.removeprefix("blob:")).hostname for url in asked}
        assert hosts - {None} == {"127.0.0.1"}
        assert addresses(server, psutil.CONN_LISTEN) == {"127.0.0.1"}
        assert addresses(server, psutil.CONN_ESTABLISHED) == {"127.0.0.1"}
        assert server.log.split() == f"Wallbreak is at {server.url} (Ctrl+C stops it)".split()


@pytest.mark.thorough
def test_plain_http_under_another_name_port_and_path(new_tab, tmp_path):
    path = "class/wallbreak/"
    with Server("--base-path", path, base_path=path) as server, relay_to(server.port) as port:
        url = f"http://{CLASSROOM_HOST}:{port}/{path}"
        tab = new_tab(url=url)
        assert not tab.page.evaluate("isSecureContext")
        use(tab)
        tab.press("Share link")
        field = tab.board.get_by_role("dialog").get_by_role("textbox")
        expect(field).not_to_be_empty()
        link = field.input_value()
        assert link.startswith(url + "?")
        assert new_tab(url=link).saved_map() == "2 3\n110\n010\n"

        # In a small frame of another site's page, and with no slash after the path.
        frame = (
            f'<iframe width="720" height="520" src="{url[:-1]}?embed=true&example=ring"></iframe>'
        )
        (tmp_path / "index.html").write_text(frame)
        files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
        with ThreadingHTTPServer(("127.0.0.1", 0), files) as blog:
            threading.Thread(target=blog.serve_forever, daemon=True).start()
            tab.page.goto(f"http://127.0.0.1:{blog.server_port}/")
            blog.shutdown()
        framed = tab.page.frame_locator("iframe")
        expect(framed.get_by_test_id("board")).to_have_attribute("data-state", "settled")
        for name in ("map-canvas", "heat-canvas", "judge-output", "explanation"):
            expect(framed.get_by_test_id(name)).to_be_in_viewport(ratio=0.99)
        framed.get_by_test_id("map-canvas").click()
        expect(framed.get_by_test_id("explanation")).to_contain_text("Cell (2, 2) is open")
        expect(framed.get_by_role("button", name="Share link")).to_be_hidden()
        assert "Traceback" not in server.log
