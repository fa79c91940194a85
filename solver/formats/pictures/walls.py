"""From a picture's cells to a map: which are walls, and which are marks."""

import numpy as np

from solver.core.grid import Grid, Mask
from solver.core.messages import Message
from solver.formats.choices import Borders, Candidate, Choice, Found, Options, Question
from solver.formats.pictures.accents import cell_accents
from solver.formats.pictures.extent import is_maze, is_walled
from solver.formats.pictures.lattice import Cells
from solver.formats.pictures.picture import DISTINCT, MIDDLE_GREY, Picture, Pixels, midway


def classify(picture: Picture, cells: Cells, options: Options) -> Found:
    accents = cell_accents(picture, cells)
    coloured = int(np.count_nonzero(accents.cells))
    uses_colour = 0 < coloured < cells.greys.size and cells.pitch > 1
    plain = cells.greys[~accents.cells] if uses_colour else cells.greys
    threshold = options.threshold
    if threshold is None:
        is_one_shade = cells.pitch > 1 and np.ptp(plain) < DISTINCT
        threshold = MIDDLE_GREY if is_one_shade else midway(plain)
    if cells.thin_walls is None:
        walls = (cells.greys < threshold) != options.invert
        notes = [threshold_note(plain, threshold, options)]
    else:
        walls = cells.thin_walls != options.invert
        key = "reading.light_lines" if cells.has_light_walls else "reading.dark_lines"
        notes = [Choice(key, "threshold", threshold)]
    marks = accents.marks() if uses_colour else {}
    if uses_colour and options.threshold is None:
        walls &= ~accents.cells
        if coloured > len(marks):
            notes.append(Choice("reading.coloured_open", "threshold", threshold, count=coloured))
    elif coloured and cells.pitch == 1:
        notes.append(Message("reading.coloured_pixels", count=coloured))
    for at, _ in marks.values():
        walls[at] = False
    if options.threshold is None and cells.thin_walls is None:
        _check_shades(plain, walls, threshold, options, cells.borders())
    grid = Grid(walls, **{mark: at for mark, (at, _) in marks.items()})
    labels = {mark: label for mark, (_, label) in marks.items()}
    return Found(grid, tuple(notes), labels=labels, borders=cells.borders())


def _check_shades(
    greys: Pixels, walls: Mask, threshold: int, options: Options, borders: Borders
) -> None:
    """Ask if the shades do not say which cells are walls."""

    def answer(label: str, **fields: object) -> Candidate:
        return Candidate(Message(f"reading.picture.{label}"), fields)

    if walls.any() == walls.all():
        cause = "one_shade"
        answers = [answer("all_walls" if walls.any() else "all_open", threshold=threshold)]
    elif (shade := _third_shade(greys)) is not None:
        cause = "third_shade"
        darker, lighter = ((shade + int(end) + 1) // 2 for end in (greys.min(), greys.max()))
        as_open, as_wall = (lighter, darker) if options.invert else (darker, lighter)
        answers = [answer("grey_open", threshold=as_open), answer("grey_wall", threshold=as_wall)]
    elif not options.invert and is_maze(~walls) and is_walled(~walls):
        cause = "light_maze"
        answers = [answer("light_walls", invert=True), answer("dark_walls", threshold=threshold)]
    else:
        return
    note = Choice(f"reading.picture.{cause}", "threshold", threshold)
    raise Question(note, answers, borders=borders)


def _third_shade(greys: Pixels) -> int | None:
    """A shade between the darkest and the lightest that may as well be wall as open."""
    flat = greys.ravel()[:: greys.size // (1 << 20) | 1]
    counts = np.bincount(flat, minlength=256)
    near = np.convolve(counts, np.ones(7), "same")
    dark, light = int(flat.min()), int(flat.max())
    dark += int(counts[dark : dark + DISTINCT].argmax())
    light -= int(counts[: light + 1][::-1][:DISTINCT].argmax())
    noise = max(DISTINCT, (light - dark) // 7)
    between = np.arange(dark + noise, light - noise + 1)
    if not len(between):
        return None
    shade = int(between[(near + counts)[between].argmax()])
    # A few cells that are nearly as light as the paper, or as dark as the walls, go with them.
    share = 0.02 if min(shade - dark, light - shade) > (light - dark) / 4 else 0.1
    return shade if near[shade] >= max(share * len(flat), counts[between].sum() / 2, 2) else None


def threshold_note(greys: Pixels, threshold: int, options: Options) -> Message:
    key = "reading.threshold_inverted" if options.invert else "reading.threshold"
    values = {"threshold": threshold, "darkest": int(greys.min()), "lightest": int(greys.max())}
    return Choice(key, "threshold", threshold, **values)
