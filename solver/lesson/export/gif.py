"""Writing a GIF frame by frame. Pillow's own `save_all` would hold every frame in memory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageColor

_UNCHANGED = 255  # the transparent index: the frame before shows through
_KEEP_FRAME = 1  # GIF's disposal method
_TRAILER = b";"


class GifWriter:
    """A looping GIF in up to 255 fixed colours. Each frame stores only what changed."""

    def __init__(self, colours: Sequence[str]) -> None:
        self._parts = [part for colour in colours for part in ImageColor.getrgb(colour)]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(self._parts)
        self._shown: NDArray[np.uint8] | None = None
        self._bytes = bytearray()

    @property
    def size(self) -> int:
        return len(self._bytes)

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        pixels = np.asarray(frame.quantize(palette=self._palette, dither=Image.Dither.NONE))
        if self._shown is None:
            header, _ = GifImagePlugin.getheader(self._indexed(pixels), info={"loop": 0})
            self._bytes += b"".join(header)
            patch, corner = pixels, (0, 0)
        else:
            patch, corner = _difference(self._shown, pixels)
        options = {"duration": milliseconds, "transparency": _UNCHANGED, "disposal": _KEEP_FRAME}
        self._bytes += b"".join(GifImagePlugin.getdata(self._indexed(patch), corner, **options))
        self._shown = pixels

    def finish(self) -> bytes:
        return bytes(self._bytes) + _TRAILER

    def _indexed(self, pixels: NDArray[np.uint8]) -> Image.Image:
        image = Image.fromarray(pixels)
        image.putpalette(bytes(self._parts).ljust(3 * 256, b"\0"))
        return image


def _difference(
    before: NDArray[np.uint8], after: NDArray[np.uint8]
) -> tuple[NDArray[np.uint8], tuple[int, int]]:
    """The least rectangle that holds every changed pixel, and its left and top."""
    changed = before != after
    left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    window = np.s_[top:bottom, left:right]
    return np.where(changed[window], after[window], np.uint8(_UNCHANGED)), (left, top)
