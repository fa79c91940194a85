"""From a picture's cells to a map: which are walls, which are marks, and what to say of that."""

import numpy as np

from solver.core.grid import Grid, Mask
from solver.core.messages import Message
from solver.formats.choices import Borders, Choice, Found, Options
from solver.formats.pictures.accents import find_accents
from solver.formats.pictures.extent import is_maze, is_walled
from solver.formats.pictures.lattice import Cells
from solver.formats.pictures.picture import Picture, Pixels
from solver.formats.pictures.shades import MIDDLE_GREY, midway, third_shade


def classify(
    picture: Picture, cells: Cells, options: Options, pixels: Pixels | None, is_pixelwise: bool
) -> Found:
    """`pixels`, where given, set the threshold. Otherwise the cells alone do."""
    colours = picture.colours_at(*cells.middles(picture.greys.shape))
    is_thin = cells.thin_walls is not None
    dark = cells.walls
    accents = find_accents(colours, dark)
    if is_thin:  # the colour of a thin line says little
        accents = accents._replace(cells=accents.cells & cells.rooms)
    coloured = int(np.count_nonzero(accents.cells))
    uses_colour = 0 < coloured < dark.size and not is_pixelwise
    plain = cells.greys[~accents.cells] if uses_colour else cells.greys
    shades = plain if pixels is None or uses_colour else pixels
    threshold = midway(shades) if options.threshold is None else options.threshold
    if options.threshold is None and pixels is None and np.ptp(plain) < 24:
        threshold = MIDDLE_GREY  # one shade, and noise
    walls = (dark if is_thin else cells.greys < threshold) != options.invert

    notes: list[Message] = [threshold_note(shades, threshold, options)]
    if is_thin:
        key = "reading.light_lines" if cells.has_light_walls else "reading.dark_lines"
        notes = [Choice(key, "threshold", threshold)]
    elif options.threshold is None and not options.invert:
        notes += third_shade(plain, threshold)
        notes += [] if is_pixelwise else _light_walls(walls)
    marks = {}
    if uses_colour:
        marks = accents.marks()
        if options.threshold is None:
            walls &= ~accents.cells
            if coloured > len(marks):
                key = "reading.doubt.coloured" if is_thin else "reading.coloured_open"
                notes.append(Choice(key, "threshold", threshold, count=coloured))
        for at, _ in marks.values():
            walls[at] = False
    elif coloured and is_pixelwise:
        notes.append(Message("reading.coloured_pixels", count=coloured))
    grid = Grid(walls, **{mark: at for mark, (at, _) in marks.items()})
    labels = {mark: label for mark, (_, label) in marks.items()}
    borders = Borders(cells.ys.round(2).tolist(), cells.xs.round(2).tolist())
    return Found(grid, tuple(notes), labels=labels, borders=borders)


def _light_walls(walls: Mask) -> list[Message]:
    is_likely = is_maze(~walls) and is_walled(~walls)
    return [Choice("reading.doubt.light_walls", "invert", False)] if is_likely else []


def threshold_note(greys: Pixels, threshold: int, options: Options) -> Message:
    key = "reading.threshold_inverted" if options.invert else "reading.threshold"
    values = {"threshold": threshold, "darkest": int(greys.min()), "lightest": int(greys.max())}
    return Choice(key, "threshold", threshold, **values)
