"""Limits on the size of a file and of what it holds."""

import io

from solver.core.errors import MapError
from solver.core.grid import MAX_SIDE
from solver.core.messages import Message

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES << 20
MAX_PIXELS = 64_000_000
MAX_PICTURE_SIDE = MAX_SIDE * 32
MAX_SYMBOLS = 256
MAX_LINES = MAX_SIDE + 256  # leaves room for titles
MAX_LINE_LENGTH = MAX_SIDE * 48  # numpy.savetxt spends 25 characters on a cell


def check_bytes(count: int, key: str = "reading.too_many_bytes") -> None:
    if count > MAX_BYTES:
        raise MapError(Message(key, limit=MAX_MEGABYTES))


def check_long_lines(data: bytes) -> None:
    """Refuse a large text with too many rows before the time to decode it is spent."""
    if MAX_LINES < data.count(b"\n") < len(data) // 1000:
        rows = sum(len(line.strip(b" ,;\t\r\n\0")) > 1000 for line in io.BytesIO(data))
        if rows > MAX_LINES:
            raise too_many_rows()


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise too_many_pixels()
    if max(width, height) > MAX_PICTURE_SIDE:
        values = {"width": width, "height": height, "limit": MAX_PICTURE_SIDE}
        raise MapError(Message("reading.picture_too_long", **values))


def too_many_pixels() -> MapError:
    return MapError(Message("reading.too_many_pixels", limit=MAX_PIXELS // 10**6))


def check_symbols(count: int) -> None:
    if count > MAX_SYMBOLS:
        raise MapError(Message("reading.too_many_symbols", limit=MAX_SYMBOLS))


def too_many_rows() -> MapError:
    return MapError(Message("reading.too_many_rows", limit=MAX_SIDE))


def too_many_cols() -> MapError:
    return MapError(Message("reading.too_many_cols", limit=MAX_SIDE))
