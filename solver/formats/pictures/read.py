"""A map as a picture: find its cells, then tell the walls from the open cells by their shades."""

from dataclasses import replace

import numpy as np

from solver.core.errors import MapError
from solver.core.grid import MAX_SIDE, Grid, Mask
from solver.core.messages import Message
from solver.formats.choices import Borders, Box, Choice, Found, Options
from solver.formats.pictures.blocks import block_size, looks_enlarged
from solver.formats.pictures.cells import divide
from solver.formats.pictures.extent import is_maze, without_margin
from solver.formats.pictures.lattice import Cells
from solver.formats.pictures.overdrawn import find_under_colours
from solver.formats.pictures.picture import Picture, Pixels
from solver.formats.pictures.shades import MIDDLE_GREY, midway
from solver.formats.pictures.walls import classify, threshold_note


def read_picture(picture: Picture, options: Options) -> Found:
    left, top, right, bottom = box = _checked_crop(picture.greys, options.crop)
    greys = picture.greys[top:bottom, left:right]
    stamp = None if options.crop or options.grid else picture.stamp
    if stamp and options.cell in (None, stamp.cell):
        return _read_ours(picture, stamp.cell, stamp.marks, options)
    cells, notes, block = _cut(picture, box, options)
    cells = replace(cells, ys=cells.ys + top, xs=cells.xs + left)
    found = classify(picture, cells, options, greys if block else None, block == 1)
    first_frame = [Message("reading.first_frame")] if picture.is_animated else []
    return replace(found, notes=(*first_frame, *found.notes[:1], *notes, *found.notes[1:]))


def _checked_crop(greys: Pixels, crop: Box | None) -> Box:
    height, width = greys.shape
    left, top, right, bottom = crop or (0, 0, width, height)
    if not (0 <= left < right <= width and 0 <= top < bottom <= height):
        raise MapError(Choice("reading.bad_crop", "crop", crop, width=width, height=height))
    return left, top, right, bottom


def _read_ours(
    picture: Picture, cell: int, marks: dict[str, tuple[int, int]], options: Options
) -> Found:
    cells = _blocks(picture.greys, cell)
    threshold = MIDDLE_GREY if options.threshold is None else options.threshold
    walls = (cells.greys < threshold) != options.invert
    grid = Grid(walls, **{mark: at for mark, at in marks.items() if not walls[at]})
    notes: tuple[Message, ...] = ()
    if any(map(options.has, ("cell", "invert", "threshold"))):
        notes = threshold_note(picture.greys, threshold, options), _cell_note(picture.greys, cell)
    return Found(grid, notes, borders=Borders(cells.ys.tolist(), cells.xs.tolist()))


def _cut(picture: Picture, box: Box, options: Options) -> tuple[Cells, list[Message], int]:
    """The cells, notes on them, and their side if they are equal squares that fill the picture."""
    left, top, right, bottom = box
    greys = picture.greys[top:bottom, left:right]
    if options.cell:
        return _blocks(greys, options.cell), [_cell_note(greys, options.cell)], options.cell
    threshold = midway(greys) if options.threshold is None else options.threshold
    block = block_size(greys, threshold)
    found = find_under_colours(picture, box, block, options.threshold)
    shape = found.greys.shape if found else tuple(side // block for side in greys.shape)
    if options.grid and options.grid != shape:
        (rows, cols), (height, width) = options.grid, greys.shape
        if rows > height or cols > width:
            values = {"rows": rows, "cols": cols, "width": width, "height": height}
            raise MapError(Choice("reading.grid_too_fine", "grid", options.grid, **values))
        # A crop says where the cells end, unless thin walls show that more exactly.
        is_free = found and (not options.crop or found.thin_walls is not None)
        cells = divide(greys, found if is_free else None, options.grid, options.threshold)
        return cells, [_grid_note("reading.grid_given", cells)], 0
    if found and max(found.greys.shape) <= MAX_SIDE:
        return found, _found_notes(found, options), 0
    cells = _blocks(greys, block)
    notes: list[Message] = [_cell_note(greys, block)]
    if block > 2:  # a margin of whole cells cannot be told from cells, unless it is round a maze
        inner = cells.part(without_margin(cells.walls))
        if inner.greys.size < cells.greys.size and is_maze(inner.walls):
            return inner, _found_notes(inner, options), 0
        if _has_blank_border(cells.walls) and not options.invert:
            notes.append(Choice("reading.doubt.margin", "crop"))
    if looks_enlarged(cells.greys, threshold, block):
        notes.append(Choice("reading.doubt.no_grid", "grid", cells.greys.shape))
    return cells, notes, block


def _has_blank_border(walls: Mask) -> bool:
    return bool(walls.any() and not (walls[[0, -1]].any() or walls[:, [0, -1]].any()))


def _blocks(greys: Pixels, cell: int) -> Cells:
    """Squares from the top left corner, each read at its middle pixel."""
    height, width = greys.shape
    if cell > min(height, width):
        values = {"cell": cell, "width": width, "height": height}
        raise MapError(Choice("reading.cell_too_large", "cell", cell, **values))
    middles = greys[cell // 2 :: cell, cell // 2 :: cell]
    rows, cols = middles.shape
    if max(rows, cols) > MAX_SIDE:
        fault = Message("grid.too_large", rows=rows, cols=cols, limit=MAX_SIDE)
        raise MapError(Choice("reading.cell_too_small", "cell", cell, fault=fault, cell=cell))
    ys, xs = (np.arange(count + 1, dtype=np.float64) * cell for count in (rows, cols))
    return Cells(ys, xs, np.ascontiguousarray(middles))


def _cell_note(greys: Pixels, cell: int) -> Message:
    height, width = greys.shape
    rows, cols = greys[cell // 2 :: cell, cell // 2 :: cell].shape
    key = "reading.cell_uneven" if height % cell or width % cell else "reading.cell"
    return Choice(key, "cell", cell, count=cell, rows=rows, cols=cols, width=width, height=height)


def _grid_note(key: str, cells: Cells) -> Message:
    rows, cols = cells.greys.shape
    edges = (cells.xs[0], cells.ys[0], cells.xs[-1], cells.ys[-1])
    left, top, right, bottom = (max(0, round(each)) for each in edges)
    size = {"width": right - left, "height": bottom - top, "left": left, "top": top}
    rooms = {"room_rows": rows // 2, "room_cols": cols // 2}
    return Choice(key, "grid", (rows, cols), rows=rows, cols=cols, **size, **rooms)


def _found_notes(cells: Cells, options: Options) -> list[Message]:
    key = "reading.grid_found" if cells.thin_walls is None else "reading.rooms_found"
    notes = [_grid_note(key, cells)]
    if not cells.is_sure and not options.grid:
        notes.append(Choice("reading.doubt.grid", "crop"))
    return notes
