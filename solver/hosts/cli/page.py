"""`wallbreak`: serve the page."""

import argparse
import socket

from solver.check.browser.runtime import VERSION, use_copy
from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.core.resources import APP


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on (default: 127.0.0.1, this computer alone)",
    )
    parser.add_argument("--port", type=int, help="default: the first free one from 8501")
    parser.add_argument("--base-path", metavar="PATH", help="serve under this path, for a proxy")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--pyodide",
        metavar="DIR",
        help=f"an unpacked copy of Pyodide {VERSION}, to run programs with no internet",
    )


def run(args: argparse.Namespace) -> int:
    _check_free(args.host, args.port or 0)
    if args.pyodide is not None:
        use_copy(args.pyodide)
    options = {
        "server.address": args.host,
        "server.port": args.port,
        "server.baseUrlPath": args.base_path,
        "server.headless": "true" if args.no_browser else None,
    }
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]

    # Streamlit's own command line is what finds the config.toml beside the script.
    from streamlit.web import cli

    cli.main(["run", str(APP), *flags], prog_name="streamlit", standalone_mode=False)
    return 0


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        message = Message("page.cannot_listen", host=printable(host), port=port, reason=reason)
        raise MapError(message) from error
