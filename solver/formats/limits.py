"""How much a file may ask of this machine."""

from solver.errors import MapError
from solver.messages import Message

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES << 20
MAX_PIXELS = 64_000_000


def check_bytes(count: int, key: str = "reading.too_many_bytes") -> None:
    if count > MAX_BYTES:
        raise MapError(Message(key, limit=MAX_MEGABYTES))
