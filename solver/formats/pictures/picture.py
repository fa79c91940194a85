"""A decoded picture. It needs NumPy alone, whichever decoder supplied the pixels."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.formats.map_png import Stamp

Pixels: TypeAlias = NDArray[np.uint8]

MOST_COLOUR_PIXELS = 1 << 22  # a larger picture keeps its colours at a smaller scale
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


def colour_step(width: int, height: int) -> int:
    return math.ceil(math.sqrt(width * height / MOST_COLOUR_PIXELS))


def from_rgba(rgba: Pixels, step: int = 1) -> Picture:
    """From an array of height by width by 4. Every `step`th row and column keeps its colour."""
    colours, alpha = rgba[..., :3], rgba[..., 3:]
    if alpha.min() < 255:
        colours = (255 - (255 - colours) * alpha.astype(np.uint16) // 255).astype(np.uint8)
    greys = (colours @ _LUMA).round().astype(np.uint8)
    return Picture(greys, colours[::step, ::step].copy())
