"""Share links. docs/links.md specifies them, and every version must open for ever."""

import base64
import binascii
import os
import re
import zlib
from collections.abc import Mapping
from urllib.parse import urlencode

import numpy as np

from solver.core.errors import MapError, printable
from solver.core.grid import Grid, Mask, check_size
from solver.core.messages import Message
from solver.core.problem import Problem

VERSION = "1"
MAX_LENGTH = 32_000  # of a link that we write; a longer one is still read
PUBLIC_URL_VARIABLE = "WALLBREAK_PUBLIC_URL"
_FRAGMENT = re.compile(r"([0-9]{1,9})x([0-9]{1,9})\.([A-Za-z0-9_-]+)")


def pack_walls(walls: Mask) -> bytes:
    """One bit a cell in reading order, lowest bit first, 1 for a wall."""
    return np.packbits(walls, bitorder="little").tobytes()


def unpack_walls(bits: bytes, rows: int, cols: int) -> Mask:
    check_size(rows, cols)
    if len(bits) != (rows * cols + 7) // 8:
        raise MapError(Message("link.damaged"))
    cells = np.unpackbits(np.frombuffer(bits, np.uint8), count=rows * cols, bitorder="little")
    return cells.reshape(rows, cols).view(np.bool_)


def public_url() -> str:
    """The page that links are to name, or "" if the user has set none."""
    url = os.environ.get(PUBLIC_URL_VARIABLE, "").strip()
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?(/[^\s?#]*)?", url, re.I):
        raise MapError(Message("link.not_a_page", url=printable(url[:80])))
    return url


def use_public_url(url: str | None) -> None:
    """Apply `--public-url`, also for worker processes, and refuse a bad setting at once."""
    if url is not None:
        os.environ[PUBLIC_URL_VARIABLE] = url
    public_url()


def write_link(
    grid: Grid,
    problem: Problem,
    mode: str = "solve",
    *,
    recipe: Mapping[str, str] | None = None,
    position: Mapping[str, str] | None = None,
) -> str:
    """What follows the page's address. A `recipe` for the walls travels in their place."""
    query = {"v": VERSION, **(recipe or {}), "problem": problem.name}
    query |= {mark: f"{row},{col}" for mark, (row, col) in grid.marks.items()}
    query |= {"mode": mode, **(position or {})}
    link = "?" + urlencode(query, safe=",")
    if not recipe:
        packed = base64.urlsafe_b64encode(zlib.compress(pack_walls(grid.walls))).rstrip(b"=")
        link += f"#map={VERSION}.{grid.rows}x{grid.cols}.{packed.decode()}"
    if len(link) > MAX_LENGTH:
        raise MapError(Message("link.too_long", length=len(link), limit=MAX_LENGTH))
    return link


def check_version(version: str) -> None:
    if version != VERSION:
        known = version.isascii() and version.isdigit()
        raise MapError(
            Message("link.newer" if known else "link.damaged", version=printable(version[:9]))
        )


def read_fragment(value: str) -> Mask:
    """The walls in what follows `#map=`."""
    version, _, rest = value.partition(".")
    check_version(version)
    match = _FRAGMENT.fullmatch(rest.rstrip("="))
    if not match:
        raise MapError(Message("link.damaged"))
    rows, cols = int(match[1]), int(match[2])
    check_size(rows, cols)
    inflater = zlib.decompressobj()
    try:
        # One byte more than the map needs is enough to tell that a link unpacks too far.
        bits = inflater.decompress(
            base64.urlsafe_b64decode(match[3] + "=="), (rows * cols + 7) // 8 + 1
        )
    except (binascii.Error, zlib.error) as error:
        raise MapError(Message("link.damaged")) from error
    if len(bits) > (rows * cols + 7) // 8:
        raise MapError(Message("link.unpacks_too_far", rows=rows, cols=cols))
    if not inflater.eof:
        raise MapError(Message("link.damaged"))
    return unpack_walls(bits, rows, cols)
