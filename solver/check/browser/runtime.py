"""The pinned Python for the browser: where a copy is, and fetching one.

`python -m solver.check.browser.runtime` fetches it with npm, unless it is there already.
"""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from http.client import HTTPException
from importlib.resources import files
from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import Message, say
from solver.core.resources import APP, ASSETS

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = {  # with the SHA-256 of each
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
# An installed package's own folder may be read-only.
_IS_CHECKOUT = (APP.parent / "pyproject.toml").exists()
CACHE = APP.parent / ".tools" if _IS_CHECKOUT else Path(os.path.expanduser("~/.cache/wallbreak"))  # noqa: PTH111 (never raises)
FETCHED = CACHE / f"pyodide-{VERSION}"
FOLDER_VARIABLE = "WALLBREAK_PYODIDE"

_FETCH_SECONDS, _SILENT_SECONDS = 300, 30


def local_copy() -> Path | None:
    """The folder that browsers load Python from, if there is one."""
    named = os.environ.get(FOLDER_VARIABLE)
    try:
        return find_copy(Path(named) if named else FETCHED)
    except MapError:
        return None


def use_copy(named: str) -> None:
    """Serve the copy in this folder, or say what is wrong with it."""
    os.environ[FOLDER_VARIABLE] = str(find_copy(Path(named)))


def find_copy(folder: Path) -> Path:
    """`folder`, or the one in it that unpacking the npm package or a release makes."""
    shown = printable(str(folder))
    for place in (folder, folder / "package", folder / "pyodide"):
        if all(os.path.isfile(place / name) for name in FILES):  # noqa: PTH113 (never raises)
            if f'"{VERSION}"'.encode() not in (place / "pyodide.mjs").read_bytes():
                raise MapError(Message("run.copy.version", folder=shown, version=VERSION))
            return place.resolve()
    names = ", ".join(FILES)
    raise MapError(Message("run.copy.missing", folder=shown, version=VERSION, names=names))


def kit(local: str | None) -> dict[str, object]:
    """Our own code for the sandbox, and where the runtime is. `local` is relative to the kit."""
    harness = files("solver.check.browser") / "harness"
    return {
        "local": local,
        "cdn": CDN,
        "files": {
            name: f"sha256-{base64.b64encode(bytes.fromhex(sha256)).decode()}"
            for name, sha256 in FILES.items()
        },
        "frame": (ASSETS / "runner" / "frame.html").read_text(encoding="utf-8"),
        "worker": worker_script("worker.js"),
        "harness": {
            path.name: path.read_text(encoding="utf-8")
            for path in harness.iterdir()
            if path.name.endswith(".py")
        },
    }


def worker_script(name: str) -> str:
    """A classic worker can import nothing, so the code that loads Python is put before it."""
    paths = (ASSETS / "runner" / each for each in ("load.js", name))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def is_fetched() -> bool:
    return all(is_intact(FETCHED / name, sha256) for name, sha256 in FILES.items())


def is_intact(path: Path, sha256: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256


def fetch_by_npm() -> None:
    npm = shutil.which("npm")
    if not npm:
        raise MapError(Message("site.fetch.no_npm"))
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", "--fetch-retries=0"]
        run_fetcher("npm", command, scratch)
        with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
            for name, sha256 in FILES.items():
                member = archive.extractfile(f"package/{name}")
                keep(member.read() if member else b"", FETCHED / name, sha256)


def fetch_from_cdn() -> None:
    for name, sha256 in FILES.items():
        try:
            with urllib.request.urlopen(CDN + name, timeout=_SILENT_SECONDS) as response:
                content = response.read()
        except (OSError, HTTPException) as error:
            raise _failure(CDN, str(error)) from error
        keep(content, FETCHED / name, sha256)


def run_fetcher(name: str, command: list[str], folder: str) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_FETCH_SECONDS)
    except subprocess.CalledProcessError as error:
        raise _failure(name, error.stderr.decode(errors="replace")) from error
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _failure(name, type(error).__name__) from error


def _failure(source: str, told: str) -> MapError:
    reason = printable(told.strip().partition("\n")[0])[:200]
    return MapError(Message("site.fetch.failed", source=source, reason=reason))


def keep(content: bytes, path: Path, sha256: str) -> None:
    """Put a download in the cache, if it is the pinned one."""
    if hashlib.sha256(content).hexdigest() != sha256:
        raise MapError(Message("site.fetch.checksum", name=path.name))
    path.parent.mkdir(parents=True, exist_ok=True)
    # A file appears whole or not at all, so a running server never sends half of one.
    partial = path.with_name(f"{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def main() -> int:
    try:
        if not is_fetched():
            fetch_by_npm()
    except (MapError, OSError) as error:
        sys.stderr.write(f"{error} {say('en', 'site.fetch.instead')}\n")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
