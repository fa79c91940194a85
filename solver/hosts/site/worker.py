"""The engine in a browser's worker. assets/runner/engine.js is the other end."""

import asyncio
import re
import struct
import sys
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import numpy as np

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.engine.answering import answer, failure_in
from solver.engine.calls.reading import ReadingRequest, read_file
from solver.engine.packet import unpack
from solver.engine.protocol import CALLS
from solver.formats.limits import check_pixels
from solver.formats.map_png import read_stamp
from solver.formats.pictures.decode import open_picture, picture_kind
from solver.formats.pictures.picture import Pixels, from_bands

_OUR_CHUNK = re.compile(rb"(.{4})tEXtwallbreak\0", re.DOTALL)
_END_MARKS = {"PNG": b"IEND", "JPEG": b"\xff\xd9", "GIF": b"\0;"}
_ANIMATED = re.compile(rb"\0\0\0\x08acTL|NETSCAPE2\.0|ANIM\x06\0\0\0")  # PNG, GIF, WebP


class Engine:
    """`install` fetches a package if the site has it, and `decode` is the browser's decoder."""

    def __init__(self, install: Callable[[str], bool], decode: Callable[[bytes], Awaitable[Any]]):
        self._install, self._decode = install, decode
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        """Python asks this for a module that it has not found."""
        try:
            is_installed = self._install(name)
        except Exception as error:  # whatever JavaScript threw
            raise MapError(Message("site.cannot_fetch")) from error
        invalidate_caches()
        return PathFinder.find_spec(name) if is_installed else None

    async def answer(self, name: str, body: Any) -> tuple[bytes, bool]:
        """The reply, and whether it is a failure."""
        packet = body.to_bytes()
        if name == "read_file":  # a call cannot wait for the browser, so the picture comes first
            file = bytes(unpack(packet, ReadingRequest).file)
            picture = asyncio.ensure_future(self._open_picture(file))
            await asyncio.wait([picture])
            read = partial(read_file, decode=lambda _: picture.result(), preview=lambda *_: file)
            CALLS[name] = CALLS[name]._replace(answer=read)
        reply = answer(name, packet)
        return reply, failure_in(reply) is not None

    async def _open_picture(self, file: bytes) -> Any:
        kind = picture_kind(file)
        if kind in (None, "PPM"):  # no browser reads netpbm
            return kind and open_picture(file)
        if kind == "PNG" and file[12:16] == b"IHDR" and len(file) >= 24:
            check_pixels(*struct.unpack_from(">II", file, 16))
        image = _is_whole(file, str(kind)) and await self._decode(file)
        if not image:
            raise MapError(Message("reading.picture_damaged"))

        def band(top: int, rows: int) -> Pixels:
            return np.frombuffer(image.band(top, rows).to_bytes(), np.uint8).reshape(rows, -1, 4)

        try:
            check_pixels(image.width, image.height)
            picture = from_bands(image.width, image.height, band)
        finally:
            image.close()
        return replace(
            picture,
            stamp=read_stamp(_text_chunks(file), picture.greys.shape),
            is_animated=bool(_ANIMATED.search(file[:4096])),
        )


def _is_whole(file: bytes, kind: str) -> bool:
    """Firefox decodes the top of a picture that is cut off, and leaves the rest blank."""
    if kind in _END_MARKS:  # a thumbnail near the start has its own, and other data may follow
        return _END_MARKS[kind] in file[len(file) // 2 :]
    return int.from_bytes(file[2:6] if kind == "BMP" else file[4:8], "little") <= len(file)


def _text_chunks(png: bytes) -> dict[str, bytes]:
    found = _OUR_CHUNK.search(png[:4096])
    if not found:
        return {}
    return {"wallbreak": png[found.end() : found.start() + 8 + int.from_bytes(found[1])]}
