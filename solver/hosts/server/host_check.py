"""A server on loopback refuses requests that are addressed to another host name.

Otherwise a web site could point its own name at 127.0.0.1 and use the server (DNS rebinding).
"""

import os

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from solver.core.messages import LANGUAGES, say
from solver.hosts.server.addresses import (
    ALLOWED_HOSTS_VARIABLE,
    host_name,
    is_loopback,
    listens_on_loopback,
)


def refuse_other_hosts(app: ASGIApp) -> ASGIApp:
    """Middleware, so that it covers Streamlit's routes and its WebSocket too."""
    address = st.get_option("server.address")
    if not listens_on_loopback(address):
        return app
    names = [address, *os.environ.get(ALLOWED_HOSTS_VARIABLE, "").split(",")]
    allowed = {host_name(name) for name in names} - {None}
    reason = "\n".join(say(lang, "page.other_host") for lang in LANGUAGES)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        name = host_name(Headers(scope=scope).get("host", ""))
        if is_loopback(name) or name in allowed:
            return await app(scope, receive, send)
        refusal = PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose()
        return await refusal(scope, receive, send)

    return serve
