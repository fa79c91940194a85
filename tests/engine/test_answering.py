"""The engine's entry point: bytes in and bytes out, whatever goes wrong."""

import pytest

from solver.engine.answering import answer, failure_in
from solver.engine.packet import pack
from solver.engine.protocol import CALLS, Call, Request
from tests.engine.client import Client
from tests.support import ROOT, noise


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
def test_a_malformed_request_is_told_why(call, body, cause):
    failure = failure_in(answer(call, body))
    assert failure.kind in ("malformed", "refused") and cause in failure.message


@pytest.mark.parametrize("error", [OSError("/srv/secret"), MemoryError()])
def test_an_error_shows_no_path_and_blames_memory_only_if_it_ran_out(error, monkeypatch, caplog):
    def broken(_request):
        raise error

    monkeypatch.setitem(CALLS, "broken", Call(broken, Request, None))
    failure = failure_in(answer("broken", pack({})))
    assert failure.kind == "broken" and "secret" not in failure.message
    assert ("memory" in failure.message) == isinstance(error, MemoryError)
    assert ("/srv/secret" in caplog.text) == isinstance(error, OSError)


def test_a_reply_that_looks_like_a_failure_is_none():
    assert failure_in(pack({"kind": "broken", "message": ""})) is None


def test_every_module_of_calls_is_imported():
    source = (ROOT / "solver/engine/answering.py").read_text(encoding="utf-8")
    for path in (ROOT / "solver/engine/calls").glob("[a-z]*.py"):
        if "\n@call\n" in path.read_text(encoding="utf-8"):
            assert f"    {path.stem},\n" in source
