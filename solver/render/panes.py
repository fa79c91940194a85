"""A map on a sheet: its cells, numbers, rulers, marks and ways, and its table of sizes."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from solver.core.explanation import Explanation
from solver.core.grid import Numbers
from solver.core.messages import say
from solver.core.problem import Solution, Table
from solver.render.layout import Box, Pane
from solver.render.painting import (
    BLANK,
    UNREACHABLE,
    WALL,
    Painting,
    hatch_colour,
    ink_on,
    muted_ink,
    rule_colour,
)
from solver.render.palette import LIGHT
from solver.render.sheet import Sheet
from solver.render.surfaces import Point, Surface, image_of
from solver.render.typeface import number_size, text_width

RULER_SIZE, TABLE_SIZE, TABLE_HEAD = 9, 10.5, 40
_SMALLEST_NUMBER = 5.5  # points, like the next three
_SMALLEST_TILE = 7
_SMALLEST_FRAME = 9
_SMALLEST_WITH_DIGIT = 34
_MOST_PIXELS = 1400  # a side: about what a pane has in a PNG
_PLAIN_WEIGHT = 64  # of 255


class SizeColumn(NamedTuple):
    label: int
    colour: str
    size: int | None


def draw_cells(sheet: Sheet, pane: Pane, painting: Painting, edge: str = "") -> None:
    if (painting.shades == UNREACHABLE).any():
        sheet.hatch(pane, sheet.theme.unreachable, hatch_colour(sheet.theme))
    if pane.cell_side >= _SMALLEST_TILE:
        sheet.tiles(pane, _pixels(painting), edge or sheet.theme.paper, min(1, pane.cell_side / 30))
    else:
        sheet.picture(pane, _pixels(painting))
    sheet.box(pane, edge=edge or rule_colour(sheet.theme))


def _pixels(painting: Painting) -> Image.Image:
    """A pixel a cell, with holes where the stripes of unreachable cells are to show.

    A huge map is shrunk by blending, since picking cells would turn a checkerboard into solid wall.
    Plain cells count for little in the blend, or they would wash out the colours.
    """
    across, down = (math.ceil(side / _MOST_PIXELS) for side in painting.shades.shape[::-1])
    weights = bytes(_PLAIN_WEIGHT if shade in (WALL, BLANK) else 255 for shade in range(256))
    image = image_of(painting)
    image.info["transparency"] = weights
    image = image.convert("RGBA").reduce((across, down))
    unreachable, coloured = (
        np.asarray(Image.fromarray(cells).convert("L").reduce((across, down)))
        for cells in (painting.shades == UNREACHABLE, painting.shades < WALL)
    )
    image.putalpha(Image.fromarray(unreachable <= coloured))
    return image


def draw_numbers(sheet: Sheet, pane: Pane, painting: Painting, output: Table | None = None) -> None:
    """Write the numbers if they fit, and under each what it prints if that differs and fits."""
    side = pane.cell_side
    size = number_size(side, int(painting.numbers.max()))
    if size < _SMALLEST_NUMBER:
        return
    for cell, number, ink in painting.written():
        x, y = pane.box_of(cell).centre
        printed = output.printed(painting.numbers[cell]) if output else number
        if printed != number and side >= _SMALLEST_WITH_DIGIT:
            sheet.text(x, y + side * 0.29, f"→ {printed}", side * 0.21, ink, "center")
            y -= side * 0.1
        sheet.text(x, y, str(number), size, ink, "center")


def draw_rulers(sheet: Sheet | Surface, pane: Pane) -> None:
    """Column numbers above the pane, and row numbers to its left."""
    ink = muted_ink(sheet.theme)
    for col in _ruler_ticks(pane.cols, pane.width, text_width(str(pane.cols), RULER_SIZE) + 8):
        x, _ = pane.box_of((0, col)).centre
        sheet.text(x, pane.top - 8, str(col), RULER_SIZE, ink, "center")
    for row in _ruler_ticks(pane.rows, pane.height, RULER_SIZE + 9):
        _, y = pane.box_of((row, 0)).centre
        sheet.text(pane.left - 5, y, str(row), RULER_SIZE, ink, "right")


def _ruler_ticks(count: int, length: float, room: float) -> range:
    """Every index if each has `room`, or else round numbers that are well apart."""
    if length / count >= room:
        return range(count)
    steps = (lead * 10**power for power in range(5) for lead in (1, 2, 5))
    return range(0, count, next(step for step in steps if step * length / count >= 2 * room))


def draw_marks(sheet: Sheet, pane: Pane, solution: Solution, size: float = 0.4) -> None:
    """`size` is a mark's radius, in cells."""
    for mark in solution.problem.marks:
        centre = pane.box_of(solution.grid.marks[mark]).centre
        draw_mark(sheet, mark, centre, max(6, pane.cell_side * size))


def draw_mark(sheet: Sheet | Surface, mark: str, centre: Point, radius: float) -> None:
    """A ring, doubled for the start. Its white rim shows on any colour."""
    radii = (radius, radius * 0.55) if mark == "start" else (radius,)
    line = max(1.8, radius / 7) * (0.75 if mark == "start" else 1)
    for colour, width in ((LIGHT.paper, line + 1.6), (getattr(sheet.theme, mark), line)):
        for each in radii:
            sheet.ring(centre, each, colour, width)


def draw_ways(sheet: Sheet, pane: Pane, painting: Painting, explanation: Explanation) -> None:
    """Each way as a line, and a frame round the wall that is broken."""
    width = min(4.5, max(1.3, pane.cell_side * 0.16))
    for way in explanation.ways:
        rows, cols = np.divmod(_turns(way.cells), pane.cols)
        xs = pane.left + (cols + 0.5) * pane.width / pane.cols
        ys = pane.top + (rows + 0.5) * pane.height / pane.rows
        draw_way(sheet, way.style, np.column_stack([xs, ys]), width)
    if cell := explanation.broken:
        box = pane.box_of(cell)
        side = max(_SMALLEST_FRAME, min(box.width, box.height))
        draw_broken(sheet, box.centre, side, painting.colours[painting.shades[cell]])


def _turns(cells: Numbers) -> Numbers:
    """A way's ends and corners: all that a line needs, and far fewer on a large map."""
    is_turn = np.ones(len(cells), np.bool_)
    is_turn[1:-1] = np.diff(cells, 2) != 0
    return cells[is_turn]


def draw_way(sheet: Sheet, style: str, points: ArrayLike, width: float) -> None:
    """A rival is dashed, so the two differ without the help of colour."""
    if style == "rival":
        sheet.line(points, muted_ink(sheet.theme), width * 0.7, dashed=True)
    else:
        sheet.line(points, sheet.theme.paper, width + 1.4)
        sheet.line(points, sheet.theme.way, width)


def draw_broken(sheet: Sheet, centre: Point, side: float, fill: str) -> None:
    box = Box(centre[0] - side / 2, centre[1] - side / 2, side, side)
    line = min(3.5, max(1.6, side / 10))
    sheet.box(box, fill, sheet.theme.paper, line + 1.4)
    sheet.box(box, edge=sheet.theme.way, line=line)


def draw_size_table(sheet: Sheet, box: Box, columns: Sequence[SizeColumn], lang: str) -> None:
    """A row of labels over a row of sizes."""
    width, height = (box.width - TABLE_HEAD) / len(columns), box.height / 2
    for row, name in enumerate(("label", "size")):
        y = box.top + (row + 0.5) * height
        sheet.text(box.left, y, say(lang, f"export.{name}"), TABLE_SIZE)
    for index, (label, colour, size) in enumerate(columns):
        above = Box(box.left + TABLE_HEAD + index * width, box.top, width, height)
        below = replace(above, top=above.bottom)
        sheet.box(above, colour, muted_ink(sheet.theme))
        sheet.box(below, edge=muted_ink(sheet.theme))
        sheet.text(*above.centre, str(label), TABLE_SIZE, ink_on(colour), "center")
        if size:
            sheet.text(*below.centre, str(size), TABLE_SIZE, align="center")


def output_in_a_row(solution: Solution, most: int) -> str:
    """The lines of an output that is no table, joined by commas. A long one loses its middle."""
    numbers = solution.printed.ravel()
    shown = numbers if len(numbers) <= most else [*numbers[: most - 2], "…", numbers[-1]]
    return ", ".join(map(str, shown))
