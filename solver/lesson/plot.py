"""A chart on logarithmic axes, laid out as strokes and labels."""

import math
from collections.abc import Sequence

from solver.lesson.text import Text, literal
from solver.lesson.trace import Label, LessonChart, Stroke, Tone

_WIDTH, _HEIGHT = 560, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 22, 30, 44
_LINE_HEIGHT = 18
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class LogPlot:
    """Both axes run from 1 to the power of ten that holds the largest value."""

    def __init__(self, largest_x: float, largest_y: float) -> None:
        self._across, self._up = (
            max(1, math.ceil(math.log10(each))) for each in (largest_x, largest_y)
        )
        self._strokes: list[Stroke] = []
        self._labels: list[Label] = []
        self._levels: list[tuple[float, Text]] = []
        for power in range(self._across + 1):
            x, y = self._place((10**power, 1))
            self._strokes.append(Stroke([(x, y), (x, _TOP)], "rule"))
            self._labels.append(Label(x, y + 13, _ten_to(power), align="center"))
        for power in range(0, self._up + 1, 2):
            x, y = self._place((1, 10**power))
            self._strokes.append(Stroke([(x, y), (_WIDTH - _RIGHT, y)], "rule"))
            self._labels.append(Label(x - 7, y, _ten_to(power), align="right"))

    def name_axes(self, across: Text, up: Text) -> None:
        middle = (_LEFT + _WIDTH - _RIGHT) / 2
        self._labels += [Label(middle, _HEIGHT - 10, across, align="center"), Label(8, 10, up)]

    def level(self, value: float, name: Text) -> None:
        _, y = self._place((1, value))
        self._strokes.append(Stroke([(_LEFT, y), (_WIDTH - _RIGHT, y)], "limit", 1.2))
        self._levels.append((y, name))

    def curve(self, points: Sequence[tuple[int, int]], tone: Tone, dashed: bool = False) -> None:
        """A logarithm has no place for 0, so such points are left out."""
        places = [self._place(point) for point in points if min(point) > 0]
        self._strokes.append(Stroke(places, tone, 1.5 if dashed else 3, dashed, not dashed))

    def name_point(self, point: tuple[int, int], name: Text, tone: Tone) -> None:
        x, y = self._place(point)
        is_high = y < _TOP + 40
        self._labels.append(
            Label(x - (40 if is_high else 4), y + (0 if is_high else 48), name, tone, "right")
        )

    def chart(self, title: Text, about: Text) -> LessonChart:
        """A level's name stands above it, unless another level is in the way."""
        labels, above = list(self._labels), 0.0
        for y, name in sorted(self._levels, key=lambda level: level[0]):
            labels.append(
                Label(_LEFT + 6, y + (10 if y - above < _LINE_HEIGHT else -9), name, "limit")
            )
            above = y
        return LessonChart(title, about, _WIDTH, _HEIGHT, self._strokes, labels)

    def _place(self, point: tuple[float, float]) -> tuple[float, float]:
        x = _LEFT + math.log10(point[0]) / self._across * (_WIDTH - _LEFT - _RIGHT)
        y = _HEIGHT - _BOTTOM - math.log10(point[1]) / self._up * (_HEIGHT - _TOP - _BOTTOM)
        return round(x, 1), round(y, 1)


def _ten_to(power: int) -> Text:
    return literal(str(10**power) if power < 3 else "10" + str(power).translate(_SUPERSCRIPTS))
