"""Two things that a server needs and Streamlit has no setting for."""

import asyncio
import contextlib
import ctypes
import gc
import socket
import sys
from functools import cache

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

_GRACE_SECONDS = 15  # for a tab whose connection only blinked


def look_after_this_tab() -> None:
    context = get_script_run_ctx()
    if context and runtime.exists():
        _send_without_delay()
        _watch(context.session_id)


@cache
def _send_without_delay() -> None:
    """Streamlit leaves Nagle's algorithm on, which holds each small answer back for 40 ms.

    It gives no handle on its socket. Connections inherit the option from the one that listens.
    """
    for each in gc.get_objects():
        if type(each) is socket.socket and each.type == socket.SOCK_STREAM:
            with contextlib.suppress(OSError):  # closed, or not TCP
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _disconnected(session_id: str) -> None:
    """Streamlit drops a closed tab's session only when some other tab closes later."""
    with contextlib.suppress(RuntimeError):  # no event loop: a cache was cleared by hand
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, _close_if_gone, session_id)


@st.cache_resource(scope="session", on_release=_disconnected, show_spinner=False, max_entries=1)
def _watch(session_id: str) -> str:
    return session_id


def _close_if_gone(session_id: str) -> None:
    server = runtime.get_instance()
    if not server.is_active_session(session_id):
        server.close_session(session_id)
        _TIDY.soon()


class _Tidy:
    """One collection for all the tabs that close together."""

    _waiting: asyncio.TimerHandle | None = None

    def soon(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(2, self._now)

    def _now(self) -> None:
        gc.collect()
        if sys.platform == "linux":  # glibc keeps freed memory unless it is asked
            with contextlib.suppress(AttributeError):
                ctypes.CDLL(None).malloc_trim(0)


_TIDY = _Tidy()
