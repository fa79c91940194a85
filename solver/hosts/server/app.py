"""The engine's place in Streamlit's server: its routes, and what happens at the start and end."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount
from starlette.types import ASGIApp

from solver.hosts.server import owner
from solver.hosts.server.addresses import page_url, url_path
from solver.hosts.server.host_check import refuse_other_hosts
from solver.hosts.server.programs import Programs
from solver.hosts.server.routes import Api, board_routes
from solver.hosts.server.runtime import runtime_routes
from solver.hosts.server.streamlit_insides import forbid_address_lookups, send_without_delay
from solver.hosts.server.work_queue import WorkQueue

MIDDLEWARE = [Middleware(send_without_delay), Middleware(refuse_other_hosts)]

_QUEUE, _PROGRAMS = WorkQueue(), Programs()
_TIDY_EVERY = 1  # seconds


def routes() -> list[BaseRoute]:
    """Also `solver.routes()`, so they must work without `MIDDLEWARE` and `lifespan`."""
    api = Api(_QUEUE, _PROGRAMS, list(st.get_option("server.corsAllowedOrigins")))
    path = url_path(st.get_option("server.baseUrlPath"))
    ours = [*runtime_routes(), *board_routes(api)]
    return [Mount(f"{path}wallbreak", routes=ours, middleware=[Middleware(_set_up_at_first_use)])]


def _set_up_at_first_use(app: ASGIApp) -> ASGIApp:
    """Only then is there an event loop, and are Streamlit's settings final."""

    @cache
    def guarded() -> ASGIApp:
        _start_tidying()
        return send_without_delay(refuse_other_hosts(app))

    return lambda scope, receive, send: guarded()(scope, receive, send)


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    forbid_address_lookups()
    _announce()
    _start_tidying()
    yield
    _QUEUE.close()
    await _PROGRAMS.close()
    owner.remove_file(st.get_option("server.port"))  # after SIGTERM, nothing later runs


@cache
def _start_tidying() -> asyncio.Task[None]:
    return asyncio.create_task(_tidy())


async def _tidy() -> None:
    """Until the event loop ends, and the workers with it."""
    try:
        while True:
            await asyncio.sleep(_TIDY_EVERY)
            with suppress(OSError):  # no process can start just now
                _QUEUE.tidy()
    finally:
        _QUEUE.close()


def _announce() -> None:
    """Streamlit's own welcome is turned off, since it comes with advice for app authors."""
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    address, port, path = (
        st.get_option(f"server.{name}") for name in ("address", "port", "baseUrlPath")
    )
    url = owner.with_token(page_url(address, port, path, scheme))
    print(f"Wallbreak is at {url}  (Ctrl+C stops it)", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=owner.open_browser, args=(url, port), daemon=True).start()
