"""What has a colour of its own in a picture: a start, a target, a path."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Cell, Mask, Window
from solver.core.messages import Message
from solver.formats.pictures.lattice import Cells
from solver.formats.pictures.picture import DISTINCT, Picture, Pixels, grown

_HUES = ("red", "yellow", "green", "cyan", "blue", "magenta")
_NO_HUE = len(_HUES)
_VIVID = 70  # between the strongest and the weakest of red, green and blue


class Accents(NamedTuple):
    """The cells that have neither the walls' colour nor the paper's."""

    cells: Mask
    hues: NDArray[np.uint8]

    def marks(self) -> dict[str, tuple[Cell, Message]]:
        """Green starts and red ends. Any other colour that one cell has takes what is left."""
        lone = {}
        counts = np.bincount(self.hues[self.cells], minlength=len(_HUES))
        for hue, name in enumerate(_HUES):
            # A cell or two of a long path may seem to have the next hue.
            if counts[hue] == 1 and max(counts[hue - 1], counts[(hue + 1) % len(_HUES)]) < 3:
                row, col = np.argwhere(self.cells & (self.hues == hue))[0].tolist()
                lone[name] = (row, col), Message(f"reading.colour.{name}")
        usual = (("start", "green"), ("target", "red"))
        marks = {mark: lone.pop(name) for mark, name in usual if name in lone}
        free = [mark for mark, _ in usual if mark not in marks]
        if len(lone) <= len(free):
            marks |= zip(free, sorted(lone.values(), key=lambda each: each[0]), strict=False)
        return marks


def cell_accents(picture: Picture, grid: Cells) -> Accents:
    """Each cell has the colour of its middle pixel."""
    walls = grid.walls
    if picture.colours is None:
        return Accents(np.zeros_like(walls), np.full(walls.shape, _NO_HUE, np.uint8))
    ys, xs = ((each[:-1] + each[1:] - 1) // 2 for each in grid.edges(picture.greys.shape))
    (height, width), (rows, cols, _) = picture.greys.shape, picture.colours.shape
    colours = picture.colours[np.ix_(ys * rows // height, xs * cols // width)]
    hues = _hues(colours)
    if (cells := hues != _NO_HUE).any():
        blank = ~walls & ~cells  # a long path may cover most of the paper
        blank = blank if blank.sum() > 0.15 * (~walls).sum() else ~walls
        ink, paper = (_usual(colours[side if side.any() else ~side]) for side in (walls, blank))
        cells[cells] = _is_distinct(colours[cells], ink, paper)
        if np.count_nonzero(cells & walls) > 2 + 0.45 * np.count_nonzero(walls):
            cells &= ~walls  # walls of many colours
    if grid.thin_walls is not None:  # the colour of a thin line says little
        cells &= grid.rooms
    return Accents(cells, hues)


def without_colours(greys: Pixels, colours: Pixels, subject: Window) -> Pixels | None:
    """The picture without what is drawn on it in colour: a path, or a room filled in."""
    hues = _hues(colours, _VIVID // 2)
    if np.count_nonzero(hues[subject] != _NO_HUE) < 9:
        return None
    paper = int(np.median(greys[subject][::2, ::2]))
    depth = np.abs(greys.astype(np.int16) - paper)
    is_drawn = depth[subject] > 2 * DISTINCT
    if not is_drawn.any():
        return None
    ink_hue = _outermost_hue(hues[subject], is_drawn & (depth[subject] > depth[subject].max() / 3))
    ink = _usual(colours[subject][is_drawn & (hues[subject] == ink_hue)])
    is_other = (hues != _NO_HUE) & (hues != ink_hue)
    paper_colour = _usual(colours[subject][depth[subject] <= depth[subject].min() + DISTINCT])
    is_other[is_other] = _is_distinct(colours[is_other], ink, paper_colour, _VIVID // 3)
    clean = greys.copy()
    for hue in np.unique(hues[is_other]):
        # A wall's edge takes on some of the colour beside it, but stays darker.
        pixels = is_other & (hues == hue)
        pixels &= depth < np.percentile(depth[pixels], 80) + DISTINCT
        clean[pixels | (grown(pixels, 1) & (depth < 2 * DISTINCT))] = paper
    return clean if is_other[subject].any() else None


def _outermost_hue(hues: NDArray[np.uint8], is_drawn: Mask) -> int:
    """The walls' hue: a path may take more ink than they do, but they stand round it."""
    met = []
    for turn in range(4):
        drawn, turned = np.rot90(is_drawn, turn), np.rot90(hues, turn)
        rows = np.flatnonzero(drawn.any(axis=1))
        met.append(turned[rows, drawn[rows].argmax(axis=1)])
    return int(np.bincount(np.concatenate(met)).argmax())


def _hues(colours: Pixels, least: int = _VIVID) -> NDArray[np.uint8]:
    red, green, blue = np.moveaxis(colours, -1, 0)
    vivid = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    hues = np.full(vivid.shape, _NO_HUE, np.uint8)
    if (is_vivid := vivid > least).any():
        red, green, blue = colours[is_vivid].T.astype(np.float32)
        turns = np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue) / (2 * np.pi)
        hues[is_vivid] = np.round(turns * len(_HUES)) % len(_HUES)
    return hues


def _usual(colours: Pixels) -> NDArray[np.float32]:
    return np.asarray(np.median(colours[:: len(colours) // 4096 + 1], axis=0), np.float32)


def _is_distinct(
    colours: Pixels, ink: NDArray[np.float32], paper: NDArray[np.float32], least: int = 45
) -> Mask:
    """Whether these colours are far from every mixture of the ink and the paper."""
    towards = (ink - paper) / max(1.0, float(np.linalg.norm(ink - paper)))
    offsets = colours - paper
    return np.asarray((offsets**2).sum(axis=1) - (offsets @ towards) ** 2 > least**2)
