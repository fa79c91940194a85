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
from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.core.resources import APP

VERSION = "314.0.8"
PACKAGE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
FETCHED = APP.parent / ".tools" / f"pyodide-{VERSION}"
FOLDER_VARIABLE = "WALLBREAK_PYODIDE"

_FETCH_SECONDS = 180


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
            if f'"{VERSION}"'.encode() not in (place / FILES[0]).read_bytes():
                raise MapError(Message("run.copy.version", folder=shown, version=VERSION))
            return place.resolve()
    names = ", ".join(FILES)
    raise MapError(Message("run.copy.missing", folder=shown, version=VERSION, names=names))


def fetch(folder: Path = FETCHED) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise MapError(Message("run.fetch.no_npm"))
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", "--fetch-retries=0"]
        try:
            subprocess.run(
                command, cwd=scratch, check=True, capture_output=True, timeout=_FETCH_SECONDS
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise MapError(Message("run.fetch.failed", version=VERSION)) from error
        unpack(Path(scratch, f"pyodide-{VERSION}.tgz"), folder)


def unpack(package: Path, folder: Path) -> None:
    digest = base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode()
    if digest != PACKAGE_SHA512:
        raise MapError(Message("run.fetch.checksum", version=VERSION))
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(package) as archive:
        for name in FILES:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            # A file appears whole or not at all, so a fetch that was cut short is made again.
            partial = folder / f"{name}.{os.getpid()}"
            partial.write_bytes(member.read())
            partial.replace(folder / name)


def main() -> int:
    try:
        find_copy(FETCHED)
    except MapError:
        try:
            fetch()
        except (MapError, OSError) as error:
            sys.stderr.write(f"{error}\n")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
