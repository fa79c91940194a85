"""Reading a picture back, as a person would."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import QuadMesh

from solver.core.grid import Grid
from solver.core.problem import solve_grid
from tests.support import noise


def solved_noise(rows, cols, problem, density=0.35):
    grid = Grid(noise(rows, cols, density, seed=1))
    return solve_grid(problem.place_marks(grid, None).grid, problem)


def words_on(sheet):
    return [text.get_text() for text in sheet.axes.texts]


def maps_on(sheet):
    """For each map that is drawn cell by cell: its colours, and the words in each cell."""
    for mesh in (each for each in sheet.axes.collections if isinstance(each, QuadMesh)):
        corners = mesh.get_coordinates()
        xs, ys = corners[0, :, 0], corners[:, 0, 1]
        words = [[[] for _ in xs[1:]] for _ in ys[1:]]
        for text in sheet.axes.texts:
            x, y = text.get_position()
            if xs[0] < x < xs[-1] and ys[0] < y < ys[-1]:
                words[np.searchsorted(ys, y) - 1][np.searchsorted(xs, x) - 1].append(
                    text.get_text()
                )
        yield np.rint(np.asarray(mesh.get_array()) * 255).astype(int), words


def lines_on(sheet, shape):
    """The cells at the turns of each line over the last map, by whether it is dashed."""
    corners = sheet.axes.collections[-1].get_coordinates()
    low, high = corners[0, 0], corners[-1, -1]
    found = {}
    for line in sheet.axes.lines:
        places = (line.get_xydata() - low) / (high - low)
        if ((places > 0) & (places < 1)).all():
            found[line.is_dashed()] = [tuple(at) for at in (places[:, ::-1] * shape).astype(int)]
    return found


def misplaced_words(sheet):
    """The words that leave the sheet or run into others."""
    renderer = FigureCanvasAgg(sheet.figure).get_renderer()
    boxes = [text.get_window_extent(renderer).padded(-3) for text in sheet.axes.texts]
    page = sheet.figure.bbox
    return [
        text.get_text()
        for text, box in zip(sheet.axes.texts, boxes, strict=True)
        if box.count_overlaps(boxes) > 1 or not all(page.contains(*at) for at in box.corners())
    ]
