"""Cropping a picture by dragging on it."""

import numpy as np

from tests.formats.files import greys, picture
from tests.support import noise

WALLS = noise(8, 12, 0.5, 1)


def drag(tab, start, end):
    """Between two points, given in cells as (row, col)."""
    view = tab.page.get_by_test_id("reading-picture")
    view.scroll_into_view_if_needed()
    box, size = view.bounding_box(), np.array(WALLS.shape[::-1])
    extent = np.array([box["width"], box["height"]])
    middle, scale = np.array([box["x"], box["y"]]) + extent / 2, (extent / size).min()
    first, last = (middle + (np.array(each[::-1]) - size / 2) * scale for each in (start, end))
    tab.page.mouse.move(*first)
    tab.page.mouse.down()
    tab.page.mouse.move(*last, steps=3)
    tab.changes(tab.page.mouse.up)


def test_a_drag_from_a_corner_crops_and_a_drag_from_a_side_moves_it(tab):
    tab.upload(picture(greys(WALLS, 5)))
    drag(tab, (0.04, 0.04), (6, 9))
    assert np.array_equal(tab.walls(), WALLS[:6, :9])
    drag(tab, (3, 9), (3, 11))
    assert np.array_equal(tab.walls(), WALLS[:6, :11])
    drag(tab, (6, 11), (1, 2))
    assert np.array_equal(tab.walls(), WALLS[1:6, 2:11])
