"""The routes' guards, on a real server."""

import http.client
import json

import pytest

from solver.engine.packet import pack
from solver.hosts.server.routes import MAX_BODY, PACKET
from tests.browser.server import Server
from tests.engine.client import Client
from tests.support import noise


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.log, running.log


def send(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    method = "GET" if body is None else "POST"
    connection.request(method, f"/wallbreak/{path}", body, {"Content-Type": PACKET, **headers})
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


def view_with(**changes):
    request = Client(noise(4, 4)).request()
    for name, value in changes.items():
        setattr(request, name, value)
    return pack(request)


@pytest.mark.parametrize(
    ("call", "body", "cause"),
    [
        ("nothing", pack({}), "no call 'nothing'"),
        ("view", b"", "length"),
        ("view", b"\x02\0\0\0{]", "malformed"),
        ("view", pack({}), "missing required field"),
        ("ping", pack({"lang": "fr"}), "$.lang"),
        ("view", view_with(rows=5000), "$.rows"),
        ("view", view_with(tab="1"), "$.tab"),
        ("view", view_with(bits={"$": ["uint8", 0, 99]}), "$.bits"),
        ("view", view_with(rows=9), "damaged"),
        ("view", view_with(problem="tetris"), "no problem 'tetris'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_request_is_told_why(server, call, body, cause):
    status, message = refusal(server, call, body)
    assert (status in (400, 422), cause in message) == (True, True), message


def test_a_form_is_no_request(server):
    assert refusal(server, "ping", pack({}), Content_Type="text/plain")[0] == 400


def test_only_the_boards_modules_are_served(server):
    version = send(server, "board/version")[1].decode()
    assert send(server, f"board/{version}/core/editor.js")[0] == 200
    for path in (f"{version}/tsconfig.json", f"{version}/%2e%2e/icon.svg", "old/core/editor.js"):
        assert send(server, f"board/{path}")[0] in (400, 403, 404)
