"""Telling the dark cells from the light ones."""

import numpy as np

from solver.formats.pictures.picture import Pixels

MIDDLE_GREY = 128
FEW_SHADES = 16  # a picture with more was blurred or scaled, so its pixels are not its cells
DISTINCT = 24  # levels of brightness between shades that the eye tells apart


def midway(greys: Pixels) -> int:
    darkest, lightest = int(greys.min()), int(greys.max())
    return MIDDLE_GREY if darkest == lightest else (darkest + lightest + 1) // 2


def count_shades(greys: Pixels) -> int:
    return int(np.count_nonzero(np.bincount(greys[:: len(greys) // 256 + 1].ravel())))


def third_shade(greys: Pixels) -> int | None:
    """A shade between the darkest and the lightest that may as well be wall as open."""
    flat = greys.ravel()[:: greys.size // (1 << 20) | 1]
    counts = np.bincount(flat, minlength=256)
    near = np.convolve(counts, np.ones(7), "same")
    dark, light = int(flat.min()), int(flat.max())
    dark += int(counts[dark : dark + DISTINCT].argmax())
    light -= int(counts[: light + 1][::-1][:DISTINCT].argmax())
    between = np.arange(dark + DISTINCT, light - DISTINCT + 1)
    if not len(between):
        return None
    shade = int(between[(near + counts)[between].argmax()])
    # A few cells that are nearly as light as the paper, or as dark as the walls, go with them.
    share = 0.02 if min(shade - dark, light - shade) > (light - dark) / 4 else 0.1
    return shade if near[shade] >= max(share * len(flat), counts[between].sum() / 2, 2) else None
