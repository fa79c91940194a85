"""The routes' guards, and a second `wallbreak`, against a real server."""

import http.client
import json
import os
import signal
import sys
import time

import psutil
import pytest

from solver.core.launcher import command_prefix
from solver.engine.packet import pack
from solver.hosts.cli import page
from solver.hosts.server.routes import MAX_BODY, PACKET
from tests.browser.server import Server, free_port
from tests.support import wallbreak

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with Server("--allow-host", "Proxy.test:8443") as running:
        yield running
        assert "Traceback" not in running.log, running.log


def send(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    method = "GET" if body is None else "POST"
    connection.request(
        method,
        path if path.startswith("/") else f"/wallbreak/{path}",
        body,
        {"Content-Type": PACKET, **headers},
    )
    response = connection.getresponse()
    return response.status, response.read()


def refusal(server, call, body, **headers):
    status, reply = send(server, f"api/{call}", body, **headers)
    return status, json.loads(reply)["message"]


def test_our_own_origin_is_answered_also_behind_a_proxy(server):
    for headers in (
        {"Origin": f"http://127.0.0.1:{server.port}"},
        {"Origin": "http://class.test", "X_Forwarded_Host": "class.test"},
        {"Origin": "https://class.test", "Sec_Fetch_Site": "same-origin"},
    ):
        assert send(server, "api/ping", pack({}), **headers)[0] == 200


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_origin_is_refused(server, origin):
    status, message = refusal(server, "ping", pack({}), Origin=origin)
    assert (status, "another site" in message) == (403, True)


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    status, message = refusal(server, "ping", b"", Content_Length=str(MAX_BODY + 1))
    assert (status, "68 MB" in message) == (413, True)


AT_A_TERMINAL = """
import os, signal
from solver.hosts.cli import main
os.setpgrp()
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec_WebSocket_Version": "13",
    "Sec_WebSocket_Key": "A" * 22 + "==",
}


def statuses(server, host):
    """Of Streamlit's page, health check and WebSocket, and of each kind of our own routes."""
    paths = "/", "/_stcore/health", "board/version", "runner/kit"
    return [
        *(send(server, path, Host=host)[0] for path in paths),
        send(server, "api/ping", pack({}), Host=host, Origin=f"http://{host}")[0],
        send(server, "/_stcore/stream", Host=host, Origin=f"http://{host}", **WEBSOCKET)[0],
    ]


@pytest.mark.parametrize("host", ["127.0.0.1", "LOCALHOST:9000", "[::1]:8501", "proxy.test"])
def test_this_computer_and_the_allowed_names_are_answered(server, host):
    assert statuses(server, host) == [200] * 5 + [101]


@pytest.mark.parametrize(
    "host",
    [
        "other.example",
        "localhost.other.example",
        "127.0.0.1.example:80",
        "a@localhost",
        "0.0.0.0",
        "",
    ],
)
def test_another_host_is_refused_on_every_route(server, host):
    assert statuses(server, host) == [403] * 6
    assert b"--allow-host" in send(server, "/", Host=host)[1]


def test_plain_streamlit_refuses_another_host_too():
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true"]
    with Server(command=[*command, "--server.port"]) as plain:
        assert statuses(plain, "other.example") == [403] * 6
        assert statuses(plain, "classroom.test") == [200] * 5 + [101]  # by the variable


def test_only_a_browser_on_this_computer_learns_the_commands_path(server):
    assert send(server, "api/launch_command", pack({}))[1] == pack(command_prefix())
    for headers in ({"Host": "proxy.test"}, {"X_Forwarded_For": "192.0.2.1"}):
        assert send(server, "api/launch_command", pack({}), **headers)[1] == pack("wallbreak")


def test_a_failure_has_the_status_of_its_kind(server):
    assert refusal(server, "nothing", pack({}))[0] == 400
    assert refusal(server, "open_map", pack({"address": {"example": "none"}}))[0] == 422


@pytest.mark.skipif(os.name != "posix", reason="needs a process group")
def test_ctrl_c_is_quiet_while_a_worker_starts():
    command = [sys.executable, "-c", AT_A_TERMINAL, "--no-browser", "--port"]
    with Server(command=command) as running:
        while not (workers := psutil.Process(running.process.pid).children()):
            time.sleep(0.01)
        while workers[0].cpu_times().user < 0.1:
            time.sleep(0.01)
        os.killpg(running.process.pid, signal.SIGINT)
        running.process.wait(60)
        assert "Traceback" not in running.log and not workers[0].is_running()


def test_a_second_wallbreak_opens_the_first(server, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(page, "PORTS", [server.port])
    for words in ([], ["--port", server.port], ["--no-browser"]):
        done = wallbreak(*words)
        assert done.returncode == 0 and f"already running at {server.url}" in done.stdout.decode()
    assert opened == [server.url] * 2


@pytest.mark.parametrize("words", [["--base-path", "class"], ["--allow-host", "new.test"]])
def test_one_with_other_settings_takes_another_port_and_says_so(server, words, monkeypatch):
    served, free = [], free_port()
    monkeypatch.setattr(page, "PORTS", [server.port, free])
    monkeypatch.setattr(page, "_serve", lambda _args, port: served.append(port))
    said = wallbreak(*words).stderr.decode()
    assert served == [free] and f"saved at {server.url}" in said and "stay with" in said
    done = wallbreak(*words, "--port", server.port)
    assert done.returncode == 2 and b"Cannot listen" in done.stderr


def test_a_server_behind_a_proxy_has_no_token_and_runs_nothing(server):
    assert "token" not in server.log
    status, message = refusal(server, "start_program", pack({}), X_Wallbreak_Token="")
    assert status == 403 and "runs no compilers" in message


def test_a_form_is_no_request(server):
    assert refusal(server, "ping", pack({}), Content_Type="text/plain")[0] == 400


def test_only_the_boards_modules_are_served(server):
    version = send(server, "board/version")[1].decode()
    assert send(server, f"board/{version}/core/editor.js")[0] == 200
    for path in (f"{version}/tsconfig.json", f"{version}/%2e%2e/icon.svg", "old/core/editor.js"):
        assert send(server, f"board/{path}")[0] in (400, 403, 404)
