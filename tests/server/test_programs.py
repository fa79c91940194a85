"""Running programs for the page: who may, and that nothing outlives its run."""

import json
import os
import signal
import socket
import stat
import time
import uuid

import psutil
import pytest
from starlette.requests import Request

from solver.engine.packet import pack
from solver.hosts.cli import page
from solver.hosts.server import owner
from solver.hosts.server.addresses import ALLOWED_HOSTS_VARIABLE
from solver.hosts.server.routes import PACKET, _why_no_compilers
from tests.browser.server import Server, free_port, own_environment
from tests.server.test_routes import send
from tests.support import wallbreak

pytestmark = pytest.mark.slow

# The fake compiler runs the source as a shell script, with the program to write as $1.
COMPILER = '#!/bin/sh\nexec sh "$1" "$3"\n'
HANGS = "echo $$ > ~/pid.new; mv ~/pid.new ~/pid; while :; do :; done"
SOURCES = {"compiler": HANGS, "program": f"printf '#!/bin/sh\\n%s' '{HANGS}' > $1; chmod +x $1"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / "g++").write_text(COMPILER)
    (folder / "g++").chmod(0o755)
    return folder


@pytest.fixture(scope="module")
def server(home):
    env = own_environment(home) | {"PATH": f"{home}{os.pathsep}{os.defpath}"}
    with Server(env=env) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def start_request(source, language="cpp", name=None):
    name = name or uuid.uuid4().hex
    return pack({"id": name, "problem": "break", "language": language, "source": source})


def ask(server, call, body, **headers):
    return send(server, f"api/{call}", body, **{"X_Wallbreak_Token": server.token, **headers})


def follow(server, name, **fields):
    """Until there is a verdict or a failure."""
    while True:
        status, reply = ask(server, "follow_program", pack({"id": name, **fields}))
        if status != 200 or b'"verdict":null' not in reply:
            return reply.decode(errors="replace")


def start_hanging(server, home, part, name):
    (home / "pid").unlink(missing_ok=True)
    assert ask(server, "start_program", start_request(SOURCES[part], name=name))[0] == 200
    while not (home / "pid").exists():
        assert b'"verdict":null' in ask(server, "follow_program", pack({"id": name}))[1]
    return psutil.Process(int((home / "pid").read_text()))


def test_only_the_owners_own_request_runs_anything(server, home):
    source = "touch ~/ran; exit 1"
    for headers in (
        {"X_Wallbreak_Token": ""},
        {"X_Wallbreak_Token": server.token[:-1]},
        {"X_Wallbreak_Token": "é"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1", "Sec_Fetch_Site": "same-origin"},
        {"Origin": "null"},
        {"Host": "rebound.test"},
        {"X_Forwarded_For": "127.0.0.1"},
    ):
        assert ask(server, "start_program", start_request(source), **headers)[0] == 403, headers
    assert not (home / "ran").exists()
    ask(server, "start_program", start_request(source, name="own"), Origin=server.url[:-1])
    assert "does not compile" in follow(server, "own") and (home / "ran").exists()
    assert ask(server, "follow_program", pack({"id": "own"}), X_Wallbreak_Token="")[0] == 403


def test_a_peer_on_another_computer_is_refused_even_with_the_token(monkeypatch):
    def why(peer, path="/wallbreak/api/start_program"):
        headers = [(b"host", b"127.0.0.1:8501"), (b"x-wallbreak-token", b"secret")]
        scope = {"type": "http", "path": path, "headers": headers, "client": (peer, 1)}
        return _why_no_compilers(Request(scope))

    assert why("127.0.0.1") == "shared"  # `streamlit run` and other scripts make no token
    monkeypatch.setattr(owner, "_token", "secret")
    assert (why("127.0.0.1"), why("192.0.2.1")) == (None, "shared")
    assert why("127.0.0.1", "/class/wallbreak/api/start_program") == "shared"


@pytest.mark.parametrize(
    "words", [[], ["--host", "127.0.0.1"], ["--base-path", "a"], ["--allow-host", "a.test"]]
)
def test_only_a_plain_wallbreak_makes_a_token(words, monkeypatch, tmp_path):
    seen = []
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(ALLOWED_HOSTS_VARIABLE, "")
    monkeypatch.setattr("streamlit.web.cli.main", lambda *_, **__: seen.append(owner.has_token()))
    wallbreak(*words, "--port", free_port())
    assert seen == [not words] and not owner.has_token() and not any(tmp_path.iterdir())


def test_a_second_wallbreak_gives_the_token_to_the_same_user_alone(server, home, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(page, "PORTS", [server.port])
    monkeypatch.setenv("HOME", str(home))
    assert f"{server.url}#token={server.token}" in wallbreak().stdout.decode()
    [file] = home.glob("*/open-*.html")
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]
    monkeypatch.setenv("HOME", str(home / "another"))
    assert "token" not in wallbreak().stdout.decode()
    assert opened == [file.as_uri(), server.url]  # a browser's command line is public


def test_a_missing_compiler_is_named_with_how_to_get_it(server):
    status, reply = ask(server, "start_program", start_request("fun main() {}", "kotlin", "kt"))
    said = json.loads(reply)["message"] if status != 200 else follow(server, "kt")
    assert "needs kotlinc" in said and "install --classic kotlin" in said


@pytest.mark.parametrize("part", SOURCES)
def test_stop_and_a_closed_tab_end_it(server, home, part):
    process = start_hanging(server, home, part, f"stop-{part}")
    assert '"verdict":"stopped"' in follow(server, f"stop-{part}", stop=True)
    assert not process.is_running()

    process = start_hanging(server, home, part, f"close-{part}")
    body = pack({"id": f"close-{part}"})
    head = (
        f"POST /wallbreak/api/follow_program HTTP/1.1\r\nHost: localhost\r\nContent-Type: {PACKET}"
    )
    head += f"\r\nX-Wallbreak-Token: {server.token}\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as tab:
        tab.sendall(head.encode() + body)
        time.sleep(0.15)
    process.wait(60)
    assert '"verdict":"stopped"' in follow(server, f"close-{part}")


def test_the_servers_exit_ends_it_and_leaves_no_file(server, home):
    """Last, since it ends the server."""
    process = start_hanging(server, home, "compiler", "exit")
    server.process.send_signal(signal.SIGTERM)
    server.process.wait(60)
    process.wait(60)
    assert not [*home.glob("wallbreak-????????"), *home.glob("*/open-*")]
