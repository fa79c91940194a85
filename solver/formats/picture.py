"""A map as a picture."""

import io
import json

import numpy as np

from solver.grid import Grid

_CHUNK = "wallbreak"
_PALETTE = (
    255,
    255,
    255,
    0,
    0,
    0,
    255,
    150,
    160,
)  # open, wall, and a target light enough to be open


def write_png(grid: Grid) -> bytes:
    """Black walls on white, enlarged to be seen. It reads back as the same map and target."""
    from PIL import Image, PngImagePlugin

    cell = max(1, min(32, 1024 // max(grid.rows, grid.cols)))
    colours = grid.walls.astype(np.uint8)
    if grid.target is not None:
        colours[grid.target] = 2
    image = Image.fromarray(colours.repeat(cell, axis=0).repeat(cell, axis=1))
    image.putpalette(_PALETTE)
    chunks = PngImagePlugin.PngInfo()
    target = grid.target and [int(index) for index in grid.target]
    facts = {"version": 1, "rows": grid.rows, "cols": grid.cols, "cell": cell, "target": target}
    chunks.add_text(_CHUNK, json.dumps(facts))
    file = io.BytesIO()
    image.save(file, "PNG", pnginfo=chunks)
    return file.getvalue()
