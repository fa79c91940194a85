"""What a lesson's frame is drawn on: pixels for a GIF, or a sheet for slides."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Literal, Protocol, TypeAlias

import numpy as np
from PIL import Image, ImageDraw

from solver.render.layout import Box, Pane
from solver.render.painting import UNREACHABLE, Painting, hatch_colour, rule_colour
from solver.render.palette import Theme, rgb_of
from solver.render.typeface import CAP_HEIGHT, open_font

Align: TypeAlias = Literal["left", "center", "right"]
Point: TypeAlias = tuple[float, float]

_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}
_SMALLEST_RULED = 8
_OVERSAMPLING = 8


def image_of(painting: Painting) -> Image.Image:
    """One pixel a cell."""
    image = Image.fromarray(painting.shades)
    image.putpalette([part for colour in painting.colours for part in rgb_of(colour)])
    return image


class Surface(Protocol):
    width: float
    height: float
    theme: Theme

    def text(self, x: float, y: float, words: str, size: float, ink: str, align: Align) -> None:
        """One line, with the middle of its capitals at `y`."""

    def box(self, box: Box, fill: str, edge: str, line: float) -> None: ...

    def ring(self, centre: Point, radius: float, colour: str, line: float) -> None: ...

    def stroke(self, points: Sequence[Point], colour: str, line: float, dashed: bool) -> None: ...

    def cells(self, pane: Pane, painting: Painting) -> None: ...


class Pixels:
    """Pillow draws a frame many times faster than Matplotlib. Lengths are pixels."""

    def __init__(self, width: float, height: float, theme: Theme) -> None:
        self.width, self.height, self.theme = width, height, theme
        # FreeType is slow, and the same numbers come up in frame after frame.
        self._font, self._text_mask = cache(open_font), cache(self._render_text)
        self.clear()

    def clear(self) -> None:
        self.image = Image.new("RGB", (round(self.width), round(self.height)), self.theme.paper)
        self._pen = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, words: str, size: float, ink: str, align: Align) -> None:
        mask = self._text_mask(words, size)
        top = y + size * CAP_HEIGHT / 2 - round(size)
        left = x - mask.width * _SHARE_BEFORE[align]
        self._pen.bitmap((round(left), round(top)), mask, ink)

    def box(self, box: Box, fill: str, edge: str, line: float) -> None:
        if fill != "none":
            self._pen.rectangle(_corners(box), fill)
        if edge != "none":
            width = max(1, round(line))
            self._pen.rectangle(_corners(box, width // 2), outline=edge, width=width)

    def ring(self, centre: Point, radius: float, colour: str, line: float) -> None:
        self._pen.circle(centre, radius + line / 2, outline=colour, width=round(line))

    def stroke(self, points: Sequence[Point], colour: str, line: float, dashed: bool) -> None:
        for start, end in pairwise(points):
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
            self._pen.line([start, middle if dashed else end], colour, max(1, round(line)))

    def cells(self, pane: Pane, painting: Painting) -> None:
        corner = _corners(pane)[:2]
        self.image.paste(_stretched(image_of(painting), pane), corner)
        if (unreachable := painting.shades == UNREACHABLE).any():
            cells = np.asarray(_stretched(Image.fromarray(unreachable), pane))
            stripes = Image.fromarray(cells & (np.indices(cells.shape).sum(axis=0) % 6 == 0))
            self._pen.bitmap(corner, stripes, hatch_colour(self.theme))
        if pane.cell_side >= _SMALLEST_RULED:
            across = (
                replace(pane, top=pane.box_of((r, 0)).top, height=1) for r in range(pane.rows)
            )
            down = (replace(pane, left=pane.box_of((0, c)).left, width=1) for c in range(pane.cols))
            for line in (*across, *down):
                self._pen.rectangle(_corners(line), self.theme.paper)
        self._pen.rectangle(_corners(pane, grown=1), outline=rule_colour(self.theme))

    def _render_text(self, words: str, size: float) -> Image.Image:
        """Drawn large and shrunk, since hinting makes small letters wider than measured."""
        font = self._font(size * _OVERSAMPLING)
        extent = math.ceil(font.getlength(words)), math.ceil(size * 1.3) * _OVERSAMPLING
        mask = Image.new("L", extent)
        ImageDraw.Draw(mask).text((0, round(size) * _OVERSAMPLING), words, 255, font, anchor="ls")
        return mask.reduce(_OVERSAMPLING)


def _stretched(image: Image.Image, box: Box) -> Image.Image:
    return image.resize((round(box.width), round(box.height)), Image.Resampling.NEAREST)


def _corners(box: Box, grown: int = 0) -> tuple[int, int, int, int]:
    """Its first and last pixels."""
    left, top, right, bottom = map(round, (box.left, box.top, box.right - 1, box.bottom - 1))
    return left - grown, top - grown, max(left, right) + grown, max(top, bottom) + grown
