"""What a figure's colours, marks and lines mean."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from solver.core.explanation import Explanation
from solver.core.messages import say
from solver.render.heat import HeatScale
from solver.render.layout import Box
from solver.render.painting import (
    BLANK,
    IDLE,
    UNREACHABLE,
    WALL,
    Painting,
    hatch_colour,
    muted_ink,
    rule_colour,
)
from solver.render.palette import HEAT_LEVELS
from solver.render.panes import draw_broken, draw_mark, draw_way
from solver.render.sheet import Sheet
from solver.render.surfaces import image_of
from solver.render.typeface import text_width

_SIZE, _TICK_SIZE, _LINE = 11, 10, 18
_MOST_SWATCHES = 12


def draw_colour_bar(
    sheet: Sheet, room: Box, painting: Painting, scale: HeatScale, lang: str
) -> None:
    """A few numbers get a swatch each, so the bar shows no colour that stands for nothing."""
    unit = say(lang, f"heat.{scale.heat.name}.unit")
    bar = replace(room, width=room.width - text_width(unit, _SIZE) - 10)
    count = len(scale.steps)
    if count <= _MOST_SWATCHES:
        order = np.argsort(scale.step_levels)
        ticks = [(int(step), (at + 0.5) / count) for at, step in enumerate(scale.steps[order])]
        for at, level in enumerate(scale.step_levels[order]):
            swatch = replace(bar, left=bar.left + at * bar.width / count, width=bar.width / count)
            sheet.box(swatch, painting.colours[level], sheet.theme.paper)
    else:
        ticks = scale.ticks()
        ramp = replace(painting, shades=np.arange(HEAT_LEVELS, dtype=np.uint8)[None])
        sheet.picture(bar, image_of(ramp))
    sheet.text(bar.right + 10, bar.centre[1], unit, _SIZE)
    _draw_ticks(sheet, bar, ticks)


def _draw_ticks(sheet: Sheet, bar: Box, ticks: list[tuple[int, float]]) -> None:
    """Both ends, and between them every number that has room."""
    labels = [(f"{tick:,}", bar.left + place * bar.width) for tick, place in ticks]
    taken: list[tuple[float, float]] = []
    for words, x in labels[-1:] + labels[:-1]:
        half = text_width(words, _TICK_SIZE) / 2 + 2
        if all(abs(x - other) >= half + its_half for other, its_half in taken):
            taken.append((x, half))
            sheet.box(Box(x - 0.3, bar.bottom, 0.6, 3), muted_ink(sheet.theme))
            sheet.text(x, bar.bottom + 11, words, _TICK_SIZE, align="center")


class Legend:
    """Samples with their names, from left to right and on to further lines."""

    def __init__(self, sheet: Sheet, left: float, top: float, width: float, lang: str) -> None:
        self._sheet, self._lang = sheet, lang
        self._left, self._right = left, left + width
        self._x, self._y = left, top

    def add_cells(self, painting: Painting, idle: str = "wall") -> None:
        """Each kind of cell that the pane has and the colour bar does not explain."""
        theme = self._sheet.theme
        names = {WALL: "wall", IDLE: idle, BLANK: "open", UNREACHABLE: "unreachable"}
        for shade, name in names.items():
            if (painting.shades == shade).any():
                sample = self._add(name)
                self._sheet.box(sample, painting.colours[shade], rule_colour(theme))
                if shade == UNREACHABLE:
                    self._sheet.hatch(sample, "none", hatch_colour(theme))

    def add_marks(self, marks: Iterable[str]) -> None:
        for mark in marks:
            draw_mark(self._sheet, mark, self._add(mark).centre, 6)

    def add_ways(self, explanation: Explanation) -> None:
        for style in dict.fromkeys(way.style for way in reversed(explanation.ways)):
            sample = self._add(style)
            y = sample.centre[1]
            draw_way(self._sheet, style, [(sample.left, y), (sample.right + 1, y)], 2.4)
        if explanation.broken:
            draw_broken(self._sheet, self._add("broken").centre, 10, self._sheet.theme.paper)

    def _add(self, name: str) -> Box:
        """Writes a name, and returns the place for its sample."""
        words = say(self._lang, f"export.legend.{name}")
        width = 18 + text_width(words, _SIZE)
        if self._x + width > self._right:
            self._x, self._y = self._left, self._y + _LINE
        sample = Box(self._x, self._y - 6, 12, 12)
        self._sheet.text(self._x + 18, self._y, words, _SIZE)
        self._x += width + 14
        return sample
