"""A picture split at evenly spaced grid lines, and what it shows in each room and border."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Mask, Window
from solver.formats.choices import Borders, Box
from solver.formats.pictures.picture import Pixels, midway
from solver.formats.pictures.spacing import Floats, Spacing

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Cells:
    """A picture cut into cells."""

    ys: Floats  # where each row begins, and the last one ends
    xs: Floats
    greys: Pixels  # of each cell
    thin_walls: Mask | None = None  # if lines between rooms are the walls: where they stand
    has_light_walls: bool = False
    slack: float = 0  # pixels on each side of a border that may be line, or out of place
    marked: Mask | None = None  # the cells with a colour of their own

    @property
    def walls(self) -> Mask:
        """By brightness alone."""
        return self.greys < midway(self.greys) if self.thin_walls is None else self.thin_walls

    @property
    def rooms(self) -> Mask:
        """In a maze of thin walls, the cells that are neither walls nor corners."""
        rooms = np.zeros(self.greys.shape, np.bool_)
        rooms[1::2, 1::2] = True
        return rooms

    @property
    def pitch(self) -> float:
        return float(np.diff(self.xs).max())

    def edges(self, shape: tuple[int, ...]) -> tuple[Indices, Indices]:
        """`ys` and `xs` as whole pixels, inside a picture of that shape."""
        ys, xs = (
            np.clip(np.floor(each + 0.5), 0, size).astype(np.intp)
            for each, size in zip((self.ys, self.xs), shape, strict=True)
        )
        return ys, xs

    def borders(self) -> Borders:
        return Borders(self.ys.round(2).tolist(), self.xs.round(2).tolist())

    def placed(self, box: Box) -> "Cells":
        """Cells that were found in this box, measured from the whole picture's corner."""
        return replace(self, ys=self.ys + box[1], xs=self.xs + box[0])

    def part(self, window: Window) -> "Cells":
        ys, xs = self.ys[with_last(window[0])], self.xs[with_last(window[1])]
        thin = None if self.thin_walls is None else self.thin_walls[window]
        return replace(self, ys=ys, xs=xs, greys=self.greys[window], thin_walls=thin)

    def merged(self) -> "Cells":
        """With equal rows as one, if all of them come in twos or threes. Likewise the columns."""
        down, across = (
            int(np.gcd.reduce(np.r_[len(walls), changed_rows(walls)]))
            for walls in (self.walls, self.walls.T)
        )
        if self.thin_walls is not None or min(len(self.ys) // down, len(self.xs) // across) < 2:
            return self
        greys = self.greys[down // 4 :: down, across // 4 :: across]
        return replace(self, ys=self.ys[::down], xs=self.xs[::across], greys=greys)


class Axis:
    """The rooms along one direction whose middles are in the picture, and their borders."""

    def __init__(self, spacing: Spacing, size: int) -> None:
        self.spacing, self.size = spacing, size
        room = spacing.pitch - spacing.line
        first = (spacing.start + spacing.line + room / 2) % spacing.pitch
        self.middles: Floats = np.arange(first, size, spacing.pitch)
        self.count = len(self.middles)
        # Where each border begins. There is one more of them than of rooms.
        self.borders: Floats = (
            first - room / 2 - spacing.line + spacing.pitch * np.arange(self.count + 1)
        )
        spread = (0.0,) if room < 5 else (-0.2, 0, 0.2) if room < 9 else (-0.3, -0.15, 0, 0.15, 0.3)
        self.samples = self.pixels(self.middles + (room - 2 * spacing.slack) * np.c_[list(spread)])
        # A border's zone reaches to the first pixels that blur and misplaced strokes leave clean.
        reach = spacing.slack + 0.5 + min(1.5, room / 10)
        middles = self.pixels(self.middles)
        self.zone_starts = np.maximum(self.pixels(self.borders - reach), np.r_[0, middles])
        ends = self.pixels(self.borders + spacing.line + reach)
        self.zone_ends = np.minimum(ends, np.r_[middles, size])

    def pixels(self, at: Floats) -> Indices:
        return np.clip(np.floor(at), 0, self.size - 1).astype(np.intp)

    def within(self, start: float, stop: float) -> slice:
        """The rooms whose middles are between these pixels."""
        return slice(*map(int, np.searchsorted(self.middles, (start, stop))))

    def both_sides(self, rooms: slice) -> Floats:
        """Where each border of these rooms begins and ends. Each is a pixel wide at least."""
        line = self.spacing.line
        return np.ravel(self.borders[with_last(rooms), None] + ([0, line] if line else [-0.5, 0.5]))

    @property
    def flush(self) -> tuple[bool, bool]:
        """Whether its first and last borders are the picture's own ends."""
        first, last = self.borders[0], self.size - self.borders[-1] - self.spacing.line
        near = min(self.spacing.slack + 0.6, self.spacing.pitch / 4)
        return -self.spacing.line - near <= first <= near, -self.spacing.line - near <= last <= near


@dataclass(frozen=True)
class Scan:
    """What a few lines of pixels meet on their way along each row of rooms."""

    greys: Pixels
    rows: Axis
    cols: Axis

    @cached_property
    def lines(self) -> Pixels:
        return self.greys[self.rows.samples]

    @cached_property
    def usual(self) -> Pixels:
        """Their median: a letter in a room, or a path through a door, meets only some of them."""
        return _median(self.lines)

    @cached_property
    def rooms(self) -> Pixels:
        return _median(np.stack([self.usual[:, each] for each in self.cols.samples]))

    @cached_property
    def steps(self) -> Pixels:
        """How much the brightness changes at each border, all along it."""
        least: Pixels = _range(self.lines, self.cols.zone_starts, self.cols.zone_ends).min(axis=0)
        return least

    def uneven(self, change: float) -> Mask:
        """The rooms inside which the brightness changes."""
        inner = _range(self.lines, self.cols.zone_ends[:-1], self.cols.zone_starts[1:])
        return np.asarray(inner.max(axis=0) > change)

    def ink(self, paper: int, sign: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """How far each border is from the paper's brightness: at its most, and summed across it.

        The sum is the same wherever a thin line falls between pixels.
        """
        starts, ends = self.cols.zone_starts, self.cols.zone_ends
        most, total = np.zeros((2, self.rows.count, len(starts)), np.int32)
        for step, greys in enumerate(_across(self.usual, starts, ends)):
            depth = np.maximum(0, sign * (greys.astype(np.int32) - paper))
            most = np.maximum(most, depth)
            total += depth * (starts + step <= ends)
        return most, total


class Lattice:
    def __init__(self, greys: Pixels, rows: Spacing, cols: Spacing) -> None:
        self.greys = greys
        self.rows, self.cols = Axis(rows, greys.shape[0]), Axis(cols, greys.shape[1])
        self.along = Scan(greys, self.rows, self.cols)
        self.down = Scan(greys.T, self.cols, self.rows)

    def squares(self, window: Window) -> Cells:
        """These rooms as the cells."""
        ys, xs = (axis.borders + axis.spacing.line / 2 for axis in (self.rows, self.cols))
        slack = max(axis.spacing.slack + axis.spacing.line / 2 for axis in (self.rows, self.cols))
        return Cells(ys, xs, self.along.rooms, slack=slack).part(window)


def changed_rows(walls: Mask) -> Indices:
    """The rows that differ from the one above."""
    return 1 + np.flatnonzero(np.diff(walls, axis=0).any(axis=1))


def with_last(rooms: slice) -> slice:
    """The borders of these rooms."""
    return slice(rooms.start, rooms.stop + 1)


def _median(layers: Pixels) -> Pixels:
    """Of three or five layers, by swaps: NumPy sorts so short an axis slowly."""
    ranked = list(layers)
    for done in range(len(ranked) // 2 + 1):
        for at in range(len(ranked) - 1 - done):
            low, high = ranked[at : at + 2]
            ranked[at : at + 2] = np.minimum(low, high), np.maximum(low, high)
    middle: Pixels = ranked[len(ranked) // 2]
    return middle


def _across(lines: Pixels, starts: Indices, ends: Indices) -> Iterator[Pixels]:
    for step in range(int((ends - starts).max(initial=0)) + 1):
        yield lines.take(np.minimum(starts + step, ends), axis=-1)


def _range(lines: Pixels, starts: Indices, ends: Indices) -> Pixels:
    lightest: Pixels = reduce(np.maximum, _across(lines, starts, ends))
    darkest: Pixels = reduce(np.minimum, _across(lines, starts, ends))
    return lightest - darkest
