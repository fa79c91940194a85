"""`wallbreak`: serve the page."""

import argparse
import errno
import http.client
import os
import re
import socket
from contextlib import closing, nullcontext
from urllib.parse import quote

from solver.check.browser.runtime import VERSION, use_copy
from solver.core.errors import MapError, printable
from solver.core.messages import Message, say
from solver.core.resources import APP
from solver.formats.link import use_public_url
from solver.hosts.cli import terminal
from solver.hosts.server import owner
from solver.hosts.server.addresses import (
    ALLOWED_HOSTS_VARIABLE,
    host_name,
    listens_on_loopback,
    page_url,
    url_path,
)

PORTS = range(8501, 8601)
_TAKEN = errno.EADDRINUSE, errno.EACCES  # Windows gives the second for a port that it reserves


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        help="address to listen on (default: 127.0.0.1, this computer alone)",
    )
    parser.add_argument("--port", type=int, help="default: the first free one from 8501")
    parser.add_argument(
        "--base-path", default="", metavar="PATH", help="serve under this path, for a proxy"
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="also answer requests for this host name, for a proxy (may be repeated)",
    )
    parser.add_argument(
        "--public-url", metavar="URL", help="the published page that share links are to name"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--pyodide",
        metavar="DIR",
        help=f"an unpacked copy of Pyodide {VERSION}, to run programs with no internet",
    )


def run(args: argparse.Namespace) -> int:
    args.is_private = args.host is None and not args.base_path
    args.host = "127.0.0.1" if args.host is None else args.host
    if args.pyodide is not None:
        use_copy(args.pyodide)
    use_public_url(args.public_url)
    _allow_hosts(args.allow_host)
    ports = PORTS if args.port is None else [args.port]
    for port in ports:
        error = _try_listening(args.host, port)
        if error is None:
            if port != ports[0]:
                old = page_url(args.host, ports[0], args.base_path)
                terminal.note(
                    Message("page.other_port", usual=ports[0], port=port, old=old), args.lang
                )
            _serve(args, port)
            return 0
        if getattr(error, "errno", None) not in _TAKEN:
            break
        if _is_served_at(port, args):
            url = owner.saved_address(page_url(args.host, port, args.base_path), port)
            terminal.show(say(args.lang, "page.already_running", url=url))
            if not args.no_browser:
                owner.open_browser(url, port)
            return 0
    reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
    raise MapError(
        Message("page.cannot_listen", host=printable(args.host), port=port, reason=reason)
    )


def _allow_hosts(names: list[str]) -> None:
    for name in names:
        if not host_name(name):
            raise MapError(Message("page.not_a_host", name=printable(name)))
        os.environ[ALLOWED_HOSTS_VARIABLE] = f"{os.environ.get(ALLOWED_HOSTS_VARIABLE, '')},{name}"


def _try_listening(host: str, port: int) -> Exception | None:
    """Why the port cannot be used, if it cannot."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        return error
    return None


def _is_served_at(port: int, args: argparse.Namespace) -> bool:
    """Whether a Wallbreak on this port can stand in for the one that `args` ask for."""
    if args.pyodide or args.allow_host or args.public_url or not listens_on_loopback(args.host):
        return False  # the running one may lack these settings
    try:
        with closing(http.client.HTTPConnection(args.host, port, timeout=3)) as connection:
            connection.request("GET", f"{quote(url_path(args.base_path))}wallbreak/board/version")
            return bool(re.fullmatch(b"[0-9a-f]{16}", connection.getresponse().read(17)))
    except (OSError, http.client.HTTPException):
        return False


def _serve(args: argparse.Namespace, port: int) -> None:
    options = {
        "server.address": args.host,
        "server.port": port,
        "server.baseUrlPath": args.base_path or None,
        "server.headless": "true" if args.no_browser else None,
    }
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]

    # Streamlit's own command line is what finds the config.toml beside the script.
    from streamlit.web import cli

    # Programs run only on a server that is meant for nobody else.
    is_private = args.is_private and not os.environ.get(ALLOWED_HOSTS_VARIABLE)
    with owner.new_token(page_url(args.host, port, ""), port) if is_private else nullcontext():
        cli.main(["run", str(APP), *flags], prog_name="streamlit", standalone_mode=False)
