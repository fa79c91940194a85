"""From a file's bytes to a `Picture`. No other part of the picture reader needs Pillow."""

import io
import re
import warnings
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.formats.limits import check_pixels, too_many_pixels
from solver.formats.map_png import read_stamp
from solver.formats.pictures.picture import Picture, Pixels, from_bands

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["Picture", "open_picture", "picture_kind", "write_preview"]

# By Pillow's names for them. No other of its decoders ever sees a file.
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[^\0]\0\0\0",
    "WEBP": rb"RIFF....WEBP",
    "PPM": rb"P[1-6](?:(?:\s|#[^\n\r]*+)++[1-9][0-9]*+){2}\s",
}


def picture_kind(data: bytes) -> str | None:
    head = data[:4096]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, head, re.S)), None)


def open_picture(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=[picture_kind(data) or "PNG"]) as image,
        ):
            check_pixels(*image.size)
            is_animated = bool(getattr(image, "is_animated", False))
            ImageOps.exif_transpose(image, in_place=True)
            stamp = read_stamp(image.info, (image.height, image.width))
            return replace(_pixels(image), stamp=stamp, is_animated=is_animated)
    except MapError:
        raise
    except Image.DecompressionBombError as error:
        raise too_many_pixels() from error
    except Exception as error:  # each decoder raises its own kinds
        raise MapError(Message("reading.picture_damaged")) from error


def write_preview(picture: Picture, side: int) -> bytes:
    """The picture as the reader sees it, at most `side` pixels a side, for a browser to show."""
    from PIL import Image

    pixels = picture.greys if picture.colours is None else picture.colours
    image = Image.fromarray(pixels)
    image.thumbnail((side, side), Image.Resampling.BOX)
    file = io.BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _pixels(image: "Image") -> Picture:
    if image.mode.startswith("I"):  # Pillow would clip 16 bits to 8, and not scale them
        deep = np.asarray(image)
        greys = (deep >> 8 if deep.max() > 255 else deep).astype(np.uint8)
        if "transparency" in image.info:
            greys[deep == image.info["transparency"]] = 255
        return Picture(greys)
    if image.mode in ("1", "L") and not image.has_transparency_data:
        return Picture(np.asarray(image.convert("L")))

    def band(top: int, rows: int) -> Pixels:
        return np.asarray(image.crop((0, top, image.width, top + rows)).convert("RGBA"))

    return from_bands(*image.size, band)
