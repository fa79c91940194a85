"""Who may run programs on this computer: only the person who started `wallbreak` on it.

As in Jupyter, a random token in the page's address proves it. Only the command makes one, so
`streamlit run` and other scripts have none.
"""

import os
import re
import secrets
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_token: str | None = None


@contextmanager
def new_token(url: str, port: int) -> Iterator[None]:
    """While it lasts, the address with the token is in a file that only this user can read."""
    global _token
    _token, file = secrets.token_urlsafe(32), _file(port)
    with suppress(OSError):  # with no home to write in, the printed address still works
        file.parent.mkdir(mode=0o700, exist_ok=True)
        file.unlink(missing_ok=True)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as page:
            page.write(f'<meta http-equiv="refresh" content="0;url={with_token(url)}">')
    try:
        yield
    finally:
        remove_file(port)
        _token = None


def remove_file(port: int) -> None:
    if _token:
        with suppress(OSError):
            _file(port).unlink()
            _file(port).parent.rmdir()


def has_token() -> bool:
    return _token is not None


def is_token(given: str) -> bool:
    return _token is not None and secrets.compare_digest(given.encode(), _token.encode())


def with_token(url: str) -> str:
    """In the fragment, which a browser sends to no server and in no Referer."""
    return f"{url}#token={_token}" if _token else url


def saved_address(url: str, port: int) -> str:
    """`url`, with the token if this user's Wallbreak has saved one for it."""
    with suppress(OSError, ValueError):
        if found := re.search(re.escape(url) + r"#token=[\w-]+", _file(port).read_text()):
            return found[0]
    return url


def open_browser(address: str, port: int) -> None:
    """On Linux, every user can read a browser's command line, so it is given the file instead."""
    url = address.partition("#")[0]
    if sys.platform in ("win32", "darwin") or address == url:
        webbrowser.open(address)
    else:
        webbrowser.open(_file(port).as_uri() if saved_address(url, port) == address else url)


def _file(port: int) -> Path:
    # A browser that is a snap, as on Ubuntu, cannot read a hidden folder.
    folder = "wallbreak-running" if Path("/snap").is_dir() else ".wallbreak"
    return Path(os.path.expanduser("~"), folder, f"open-{port}.html").absolute()  # noqa: PTH111
