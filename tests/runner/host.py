"""The sandbox on a bare page, served from this process, with no board around it."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from solver.core.resources import ASSETS
from solver.hosts.server.runtime import runtime_routes

PAGE = """<!doctype html><script type="module">
import { fetchKit, fetchRuntime } from "./python/runtime.js";
import { Sandbox } from "./python/sandbox.js";
const kit = await fetchKit(new URL("runner/kit", location.href));
const sandbox = new Sandbox(kit, await fetchRuntime(kit), document.body);
window.run = (job) => sandbox.run(job, new AbortController().signal);
</script>"""


@contextmanager
def serving():
    """Gives the page's address, and the list of every path that is asked for."""
    asked = []
    app = Starlette(
        routes=[
            Route("/", lambda request: HTMLResponse(PAGE)),
            Mount("/python", StaticFiles(directory=ASSETS / "board/modes/check/python")),
            *runtime_routes(),
        ]
    )

    async def logged(scope, receive, send):
        asked.append(scope["path"])
        await app(scope, receive, send)

    server = uvicorn.Server(uvicorn.Config(logged, lifespan="off", log_level="critical"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/", asked
        finally:
            server.should_exit = True
            thread.join()
