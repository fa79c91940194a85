"""The one font of figures and animations. It ships with us: many machines have no Korean one."""

import re
from functools import cache

from PIL import ImageFont

from solver.core.resources import ASSETS

FONT = ASSETS / "fonts" / "WallbreakSans.ttf"
DIGIT_WIDTH = 0.64  # of the widest digit, at size 1
CAP_HEIGHT = 0.71


def open_font(size: float) -> ImageFont.FreeTypeFont:
    """A new object each time, since two threads may not draw with the same one."""
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: float) -> float:
    return sum(map(_advance, text)) * size


def wrap(text: str, size: float, width: float) -> list[str]:
    """Lines that fit `width`, broken at spaces but never inside a cell's `(row, col)`."""
    lines: list[str] = []
    for word in re.split(r" (?!\d+\))", text):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@cache
def _advance(char: str) -> float:
    return open_font(1000).getlength(char) / 1000


def number_size(cell: float, largest: int) -> float:
    """The type size at which numbers from -1 to `largest` fit a cell of that side."""
    return cell * min(0.44, 0.86 / (DIGIT_WIDTH * len(str(largest))))
