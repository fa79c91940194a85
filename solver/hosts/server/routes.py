"""The board's files and calls, over HTTP, with checks that Streamlit does not make for us."""

import asyncio
import gzip
import hashlib

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from solver.core.launcher import command_prefix
from solver.core.resources import ASSETS
from solver.engine.answering import fail, failure_in
from solver.engine.packet import pack
from solver.engine.protocol import FailureKind
from solver.hosts.server import owner
from solver.hosts.server.addresses import is_loopback
from solver.hosts.server.programs import Programs
from solver.hosts.server.work_queue import WorkQueue
from solver.hosts.stylesheet import stylesheet

BOARD = ASSETS / "board"
MAX_BODY = 68 << 20  # the largest file, with the largest map beside it
PACKET = "application/x-wallbreak"  # no form can send this type, and it forces a CORS preflight

_RUNS_CODE = "start_program", "follow_program"
_LARGE_BODY = 4 << 20
_LARGE_BODIES_AT_ONCE = 3
_STALLED_SECONDS = 30
_COMPRESSED_FROM = 20_000
_FOR_EVER = "max-age=31536000, immutable"
_STATUS: dict[FailureKind, int] = {
    "malformed": 400,
    "forbidden": 403,
    "too_large": 413,
    "refused": 422,
    "broken": 500,
    "busy": 503,
}


class Api:
    def __init__(self, queue: WorkQueue, programs: Programs, allowed_origins: list[str]) -> None:
        self._queue, self._programs = queue, programs
        self._allowed_origins = allowed_origins
        self._large_bodies = asyncio.Semaphore(_LARGE_BODIES_AT_ONCE)

    async def serve(self, request: Request) -> Response:
        try:
            body = self._refusal(request) or await self._admit(request)
        except (ClientDisconnect, TimeoutError):
            body = fail("malformed", "engine.malformed", reason="The body was cut off")
        failure = failure_in(body)
        # Naming an encoding keeps Streamlit from compressing on the one thread that serves all.
        encoding = "identity"
        if len(body) > _COMPRESSED_FROM and not _is_local(request):
            encoding, body = "gzip", await asyncio.to_thread(gzip.compress, body, 1)
        headers = {"Content-Encoding": encoding, "Cache-Control": "no-store"}
        if failure:
            return Response(body, _STATUS[failure.kind], headers, "application/json")
        return Response(body, 200, headers, PACKET)

    def _refusal(self, request: Request) -> bytes | None:
        headers = request.headers
        if not self._is_ours(request):
            return fail("forbidden", "engine.other_origin")
        if request.path_params["call"] in _RUNS_CODE and (reason := _why_no_compilers(request)):
            return fail("forbidden", f"run.off.{reason}")
        if headers.get("content-type") != PACKET:
            return fail("malformed", "engine.malformed", reason=f"Its type is not {PACKET}")
        if not headers.get("content-length", "").isdecimal():
            return fail("malformed", "engine.malformed", reason="It gives no length")
        if int(headers["content-length"]) > MAX_BODY:
            return fail("too_large", "engine.too_large", limit=MAX_BODY >> 20)
        return None

    def _is_ours(self, request: Request) -> bool:
        """Only a browser sends an Origin, and only a browser can be misused by another site."""
        headers, origin = request.headers, request.headers.get("origin")
        if origin is None or origin in self._allowed_origins:
            return True
        hosts = headers.get("host"), headers.get("x-forwarded-host")
        is_same_host = origin.partition("://")[2] in hosts
        return headers.get("sec-fetch-site", "same-origin" if is_same_host else "") == "same-origin"

    async def _admit(self, request: Request) -> bytes:
        if int(request.headers["content-length"]) < _LARGE_BODY:
            return await self._answer(request)
        async with self._large_bodies:  # the others wait unread, and take no memory
            return await self._answer(request)

    async def _answer(self, request: Request) -> bytes:
        body, chunks = bytearray(), request.stream()
        while chunk := await asyncio.wait_for(anext(chunks), _STALLED_SECONDS):
            body += chunk
        name = request.path_params["call"]
        if name == "launch_command" and _is_local(request):
            return pack(command_prefix())  # a path on this computer, which others should not see
        if name == "why_no_compilers":
            return pack(_why_no_compilers(request))
        answerer = self._programs if name in _RUNS_CODE else self._queue
        work = asyncio.ensure_future(answerer.answer(name, body))
        leaving = asyncio.ensure_future(request.receive())  # nothing more comes but a disconnect
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        finally:
            work.cancel()
            leaving.cancel()


def _is_local(request: Request) -> bool:
    is_proxied = any("forwarded" in name for name in request.headers)
    ends = request.url.hostname, request.client.host if request.client else None
    return not is_proxied and all(map(is_loopback, ends))


def _why_no_compilers(request: Request) -> str | None:
    """Unlike other calls, these take no origin but the server's very own."""
    own = f"{request.url.scheme}://{request.headers.get('host')}"
    is_direct = _is_local(request) and request.url.path.startswith("/wallbreak/api/")
    if not (owner.has_token() and is_direct and request.headers.get("origin", own) == own):
        return "shared"
    return None if owner.is_token(request.headers.get("x-wallbreak-token", "")) else "token"


def board_routes(api: Api) -> list[BaseRoute]:
    """A file's address holds a digest of all the files, so a browser can cache it for ever and
    never mixes two releases. The files are read once: restart the server to see a change."""
    files = {path.relative_to(BOARD).as_posix(): path.read_bytes() for path in BOARD.rglob("*.js")}
    files["board.css"] = stylesheet().encode()
    version = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]

    async def current_version(_request: Request) -> Response:
        return Response(version, headers={"Cache-Control": "no-store"})

    async def file(request: Request) -> Response:
        path = request.path_params["path"]
        if path not in files or request.path_params["version"] != version:
            return Response(status_code=404)
        media_type = "text/css" if path.endswith(".css") else "text/javascript"
        return Response(files[path], 200, {"Cache-Control": _FOR_EVER}, media_type)

    return [
        Route("/api/{call}", api.serve, methods=["POST"]),
        Route("/board/version", current_version),
        Route("/board/{version}/{path:path}", file),
    ]
