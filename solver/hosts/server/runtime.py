"""The routes that give a browser what it needs to run Python: the kit, and the runtime's files."""

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from solver.check.browser import runtime

_RUNTIME = f"pyodide-{runtime.VERSION}"


def runtime_routes() -> list[Route]:
    return [
        Route("/runner/kit", _kit),
        Route(f"/runner/{_RUNTIME}/{{name}}", _runtime_file),
    ]


def _kit(request: Request) -> Response:
    kit = runtime.kit(f"{_RUNTIME}/" if runtime.local_copy() else None)
    return JSONResponse(kit, headers={"Cache-Control": "no-cache"})


def _runtime_file(request: Request) -> Response:
    name, folder = request.path_params["name"], runtime.local_copy()
    if folder is None or name not in runtime.FILES:
        return Response(status_code=404)
    # The address has the version, so a browser can keep the file.
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return FileResponse(folder / name, media_type="application/octet-stream", headers=headers)
