"""A decoded picture. It needs NumPy alone, whichever decoder supplied the pixels."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.formats.map_png import Stamp

Pixels: TypeAlias = NDArray[np.uint8]

MOST_COLOUR_PIXELS = 1 << 22  # a larger picture keeps its colours at a smaller scale
_BAND_ROWS = 64
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)  # ITU-R BT.601


@dataclass(frozen=True)
class Picture:
    """A picture, upright and on white paper."""

    greys: Pixels
    colours: Pixels | None = None  # red, green and blue
    stamp: Stamp | None = None
    is_animated: bool = False

    def colours_at(self, ys: NDArray[np.intp], xs: NDArray[np.intp]) -> Pixels | None:
        if self.colours is None:
            return None
        (height, width), (rows, cols, _) = self.greys.shape, self.colours.shape
        return self.colours.take(ys * rows // height, axis=0).take(xs * cols // width, axis=1)


def from_bands(width: int, height: int, band: Callable[[int, int], Pixels]) -> Picture:
    """`band(top, rows)` gives those rows as an RGBA array. Bands keep the copies small."""
    step = math.ceil(math.sqrt(width * height / MOST_COLOUR_PIXELS))
    greys, colours = np.empty((height, width), np.uint8), []
    for top in range(0, height, _BAND_ROWS * step):
        rgba = band(top, min(_BAND_ROWS * step, height - top))
        rgb, alpha = rgba[..., :3], rgba[..., 3:]
        if alpha.min() < 255:
            rgb = (255 - (255 - rgb) * alpha.astype(np.uint16) // 255).astype(np.uint8)
        greys[top : top + len(rgb)] = (rgb @ _LUMA).round()
        colours.append(rgb[::step, ::step].copy())
    return Picture(greys, np.concatenate(colours))
