"""Telling the dark cells from the light ones."""

import numpy as np

from solver.core.messages import Message
from solver.formats.choices import Choice
from solver.formats.pictures.picture import Pixels

MIDDLE_GREY = 128

DISTINCT = 24  # levels of brightness between shades that the eye tells apart


def midway(greys: Pixels) -> int:
    darkest, lightest = int(greys.min()), int(greys.max())
    return MIDDLE_GREY if darkest == lightest else (darkest + lightest + 1) // 2


def third_shade(greys: Pixels, threshold: int) -> list[Message]:
    """A note on a shade that many cells have, between the walls' and the paper's."""
    flat = greys.ravel()[:: greys.size // (1 << 20) | 1]
    counts = np.bincount(flat, minlength=256)
    near = np.convolve(counts, np.ones(7), "same")
    dark, light = int(flat.min()), int(flat.max())
    dark += int(counts[dark : dark + DISTINCT].argmax())
    light -= int(counts[: light + 1][::-1][:DISTINCT].argmax())
    between = np.arange(dark + DISTINCT, light - DISTINCT + 1)
    if not len(between):
        return []
    shade = int(between[(near + counts)[between].argmax()])
    if near[shade] < max(0.02 * len(flat), 0.5 * counts[between].sum(), 2):
        return []
    is_wall = shade < threshold
    other = (shade + (dark if is_wall else light) + 1) // 2
    key = "reading.doubt.dark_shade" if is_wall else "reading.doubt.light_shade"
    values = {"shade": shade, "percent": round(100 * near[shade] / len(flat)), "other": other}
    return [Choice(key, "threshold", threshold, **values).suggesting(other)]
