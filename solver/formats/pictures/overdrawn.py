"""Finding the cells of a picture on which a path or a mark is drawn in colour."""

from dataclasses import replace

import numpy as np

from solver.formats.choices import Box
from solver.formats.pictures.accents import find_accents, washed
from solver.formats.pictures.cells import find_cells
from solver.formats.pictures.lattice import Cells
from solver.formats.pictures.picture import Picture
from solver.formats.pictures.subject import find_subject

_MOST_WASHED = 1 << 22  # pixels


def find_under_colours(
    picture: Picture, box: Box, block: int, threshold: int | None
) -> Cells | None:
    """The cells, looked for again without its colours if the picture has some."""
    left, top, right, bottom = box
    greys = picture.greys[top:bottom, left:right]
    found = find_cells(greys, block, threshold)
    if greys.size > _MOST_WASHED or (block > 4 and not found):
        return found
    colours = picture.colours_at(np.arange(top, bottom), np.arange(left, right))
    clean = None if colours is None else washed(greys, colours, find_subject(greys))
    if colours is None or clean is None:
        return found
    again = find_cells(clean, block, threshold)
    if not found or (again and again.is_sure and not found.is_sure):
        return again
    if not again:
        return replace(found, is_sure=found.is_sure and found.thin_walls is None)
    if again.greys.shape == found.greys.shape:  # what was washed out may have been coloured walls
        middles = colours[np.ix_(*found.middles(greys.shape))]
        has_marks = (find_accents(middles, found.walls).cells & found.rooms).any()
        return again if has_marks and again.thin_walls is not None else found
    # A path down the middle of the rooms makes them seem half as wide.
    is_better = again.thin_walls is not None or again.greys.size < found.greys.size / 3
    return again if is_better else found
