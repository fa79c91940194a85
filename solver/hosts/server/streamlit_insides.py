"""All the Python that leans on Streamlit's or Uvicorn's insides. Look here first at an upgrade."""

import contextlib
import socket

from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import net_util


def forbid_address_lookups() -> None:
    """Before refusing a page of another origin, it would ask the internet for our address."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def send_without_delay(app: ASGIApp) -> ASGIApp:
    """Streamlit's socket has Nagle's algorithm on, which holds a small reply back for 40 ms."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        with contextlib.suppress(AttributeError, OSError):
            connection = receive.__self__.transport.get_extra_info("socket")  # type: ignore[attr-defined]
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await app(scope, receive, send)

    return serve
