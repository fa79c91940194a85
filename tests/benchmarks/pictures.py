"""How often drawn pictures are read rightly, asked about, or misread with no question."""

import random
from collections import Counter

from solver.core.grid import Grid
from solver.formats.choices import Options, Question
from tests.benchmarks.timing import print_table
from tests.formats import drawings
from tests.formats.files import picture
from tests.support import read_map

_SEEDS = range(100, 110)
_OUTCOMES = ("Right", "Asked", "Wrong")


def main():
    print_table("Drawn pictures", ["Kind", *_OUTCOMES], map(_row, drawings.STYLES))


def _row(style):
    counts = Counter(_outcome(style, each, seed) for each in drawings.TREATMENTS for seed in _SEEDS)
    return style.replace("_", " "), *(counts[each] for each in _OUTCOMES)


def _outcome(style, treatment, seed):
    drawing = drawings.draw(random.Random(f"{style}{treatment}{seed}"), style, treatment)
    data = picture(drawing.image, compress_level=0)
    try:
        grid = read_map(data, Options(invert=style == "light_walls")).grid
    except Question:
        return "Asked"
    return "Right" if grid == Grid(drawing.walls, **drawing.marks) else "Wrong"
