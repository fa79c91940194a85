"""Which addresses mean this computer. The command line uses this before it loads the server."""

import ipaddress
import re
import socket

# Host names that a server on loopback answers besides its own, with commas between them.
ALLOWED_HOSTS_VARIABLE = "WALLBREAK_ALLOWED_HOSTS"


def host_name(text: str) -> str | None:
    """The name or IP address in `NAME` or `NAME:PORT`, which is how a Host header gives it."""
    match = re.fullmatch(r"(?:([\w.-]+)|\[([0-9a-f:.]+)\])(?::\d+)?", text.strip().lower())
    return (match[1] or match[2]).rstrip(".") if match else None


def is_loopback(name: str | None) -> bool:
    """It looks no name up, since whoever owns a name can point it at 127.0.0.1."""
    try:
        return name == "localhost" or ipaddress.ip_address(name or "").is_loopback
    except ValueError:
        return False


def listens_on_loopback(address: str | None) -> bool:
    """`address` is the one that the user chose, so it is safe to look up."""
    found = socket.getaddrinfo(address, None) if address else []
    return any(is_loopback(str(place[0])) for *_, place in found)


def url_path(base_path: str) -> str:
    """With a slash at both ends."""
    return f"/{base_path.strip('/')}/" if base_path.strip("/") else "/"


def page_url(address: str | None, port: int, base_path: str, scheme: str = "http") -> str:
    host = "127.0.0.1" if not address or address in ("0.0.0.0", "::") else address
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}{url_path(base_path)}"
