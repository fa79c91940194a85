"""The engine's entry point: from a call's name and its request's bytes to the reply's bytes.

A reply is a packet, or a `Failure` as plain JSON.
"""

import logging

import msgspec

from solver.core.errors import MapError, printable
from solver.core.messages import say
from solver.engine.calls import (  # noqa: F401 (importing a module registers its calls)
    checking,
    exploring,
    exports,
    host,
    lesson,
    maps,
    reading,
    setup,
    view,
)
from solver.engine.packet import pack, unpack
from solver.engine.protocol import CALLS, Failure, FailureKind, Request

# No packet starts like this: its first four bytes would give its JSON a length of over 1 GB.
_FAILURE_START = b'{"kind":'
_NOT_ON_THE_SITE = ("matplotlib", "PIL")  # they have no WebAssembly wheels


def answer(name: str, body: bytes | bytearray) -> bytes:
    """Never raises: whatever goes wrong becomes a failure reply."""
    try:
        request = read_request(name, body)
    except msgspec.DecodeError as error:
        return fail("malformed", "engine.malformed", reason=printable(str(error)[:200]))
    try:
        return pack(CALLS[name].answer(request))
    except MapError as error:
        return msgspec.json.encode(Failure("refused", error.message.text(request.lang)))
    except MemoryError:
        return fail("broken", "engine.no_memory", request.lang)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and str(error.name).startswith(_NOT_ON_THE_SITE):
            return fail("refused", "site.needs_install", request.lang)
        logging.getLogger("wallbreak").exception("The call %s failed", name)
        return fail("broken", "engine.broken", request.lang)


def read_request(name: str, body: bytes | bytearray) -> Request:
    """Lets a host see a request's cost first. Raises `msgspec.DecodeError` if it is malformed."""
    if name not in CALLS:
        raise msgspec.DecodeError(f"There is no call '{name}'")
    return unpack(body, CALLS[name].request)


def fail(kind: FailureKind, key: str, lang: str = "en", **values: object) -> bytes:
    return msgspec.json.encode(Failure(kind, say(lang, key, **values)))


def failure_in(reply: bytes) -> Failure | None:
    return msgspec.json.decode(reply, type=Failure) if reply.startswith(_FAILURE_START) else None
