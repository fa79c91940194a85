"""Making a trace: what changes at which step, and what is said there. All of it takes arrays."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from solver.core.grid import Cell, Grid, Mask
from solver.core.groups import Groups
from solver.lesson.packing import Integers, pack
from solver.lesson.text import Text, text
from solver.lesson.trace import (
    MOST_CHIPS,
    NO_NUMBER,
    Layer,
    Line,
    Outline,
    Screen,
    Strip,
    Swatch,
    Trace,
)
from solver.render.colouring import colour_groups
from solver.render.painting import BLANK, WALL, Shades, group_shades

_OUTLINES: Final = "beside", "broken", "focus"


class Change(NamedTuple):
    """At `step`, `region` gets `shade` and `number`. Arrays make many changes."""

    step: ArrayLike
    region: ArrayLike
    shade: ArrayLike
    number: ArrayLike = NO_NUMBER


class TraceBuilder:
    """`values` are those that its lines may name, for each step."""

    def __init__(self, grid: Grid, length: int = 1, **values: ArrayLike) -> None:
        self.grid, self.length, self.values = grid, length, values
        self._lines: list[Line] = []
        self._line = np.full(length, -1, np.int32)
        self._largest = 0

    def say(
        self, steps: int | slice | Mask, words: Text, tag: str = "", idle: bool = False
    ) -> None:
        """A later call overrules an earlier one."""
        self._line[steps] = len(self._lines)
        self._lines.append(Line(words, tag, idle))

    def locate(self, cells: ArrayLike) -> None:
        """Let the lines name each step's cell, as `({row}, {col})`."""
        self.values["row"], self.values["col"] = np.divmod(np.asarray(cells), self.grid.cols)

    def index(self, cell: Cell) -> int:
        return cell[0] * self.grid.cols + cell[1]

    def layer(self, *changes: Change, regions: Integers | Mask | None = None) -> Layer:
        """Within a step, a later change overrules an earlier one."""
        parts = [np.broadcast_arrays(*map(np.atleast_1d, change)) for change in changes]
        steps, changed, shades, numbers = (
            np.concatenate([each.ravel() for each in column], dtype=np.int32, casting="unsafe")
            for column in zip(*parts, strict=True)
        )
        order = np.argsort(steps, kind="stable")
        ends = np.cumsum(np.bincount(steps, minlength=self.length))[: self.length]
        self._largest = max(self._largest, int(numbers.max(initial=0)))
        size = self.grid.walls.size if regions is None else int(regions.max()) + 1
        return Layer(
            None if regions is None else pack(regions),
            max(size, int(changed.max(initial=0)) + 1),
            pack(ends),
            *(pack(column[order]) for column in (changed, shades, numbers)),
        )

    def bare_map(self, walls: Mask | None = None) -> Layer:
        walls = self.grid.walls if walls is None else walls
        return self.layer(Change(0, [0, 1], [BLANK, WALL]), regions=walls)

    def screen(self, title: Text, *layers: Layer, marks: Iterable[str] = (), **more: Any) -> Screen:
        """The bare map under `layers`. `focus`, `beside` and `broken` outline each step's cell."""
        outlines = [
            Outline(style, pack(np.broadcast_to(more.pop(style), self.length)))
            for style in _OUTLINES
            if style in more
        ]
        cells = {name: self.index(self.grid.marks[name]) for name in marks}
        largest, self._largest = self._largest, 0
        return Screen(title, [self.bare_map(), *layers], largest, outlines, marks=cells, **more)

    def trace(self, *screens: Screen, closes: ArrayLike = 1, **more: Any) -> Trace:
        """With only the lines that are said, and the values that something names."""
        used, line = np.unique(self._line, return_inverse=True)
        if used[0] < 0:
            raise ValueError(f"Step {self._line.argmin()} says nothing.")
        lines = [self._lines[each] for each in used]
        spans = [span for each in lines for words in each.words.values() for span in words]
        said = "".join(f"{span.text}{{{span.shade}}}" for span in spans)
        counted = {counter.value for counter in more.get("counters", ())}
        values = {
            name: pack(np.broadcast_to(column, self.length))
            for name, column in self.values.items()
            if name in counted or f"{{{name}}}" in said or f"{{{name}:" in said
        }
        closing = pack(np.broadcast_to(closes, self.length))
        shape = (self.grid.rows, self.grid.cols, self.length)
        return Trace(*shape, list(screens), lines, pack(line), closing, values, **more)


def strip(
    name: str,
    chip: str,
    first: Integers,
    count: Integers,
    shades: ArrayLike,
    lit: Sequence[Integers] = (),
    **values: Integers,
) -> Strip:
    """Titled `lesson.NAME`. Items that never come into view are left out."""
    total = len(next(iter(values.values())))
    last = first + np.minimum(count, MOST_CHIPS)
    edges = np.bincount(first, minlength=total + 1) - np.bincount(last, minlength=total + 1)
    kept = np.flatnonzero(np.cumsum(edges)[:total])
    return Strip(
        name,
        text(f"lesson.{name}"),
        chip,
        {key: pack(column[kept]) for key, column in values.items()},
        pack(np.broadcast_to(shades, total)[kept]),
        pack(np.searchsorted(kept, first)),
        pack(count),
        [pack(np.where((first <= at) & (at < last), np.searchsorted(kept, at), -1)) for at in lit],
    )


def shades_of(groups: Groups) -> Shades:
    """By label."""
    return group_shades(colour_groups(groups))


def swatch(name: str, *shades: int) -> Swatch:
    return Swatch(list(shades), text(f"lesson.legend.{name}"))


def bare_trace(grid: Grid, words: Text) -> Trace:
    """The bare map, with one thing to say."""
    builder = TraceBuilder(grid)
    builder.say(0, words)
    return builder.trace(builder.screen(text("lesson.screen.map")))
