"""Pictures as people have them: the cells are found with no option, or a doubt is noted."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.explore.generators import KINDS, Recipe, generate
from solver.formats.choices import is_doubt
from solver.formats.reader import Options
from tests.formats import drawings
from tests.formats.files import greys, picture
from tests.support import noise, read_map

MAZE = drawings.maze(random.Random(1), 7, 10)
SCATTER = drawings.scatter(random.Random(2))


def read(image, **options):
    return read_map(picture(image, compress_level=0), Options(**options))


def doubts(reading):
    return [note.key.removeprefix("reading.doubt.") for note in reading.notes if is_doubt(note)]


def in_margin(walls, cell, sides=((13, 31), (22, 7)), shade=255):
    return np.pad(greys(walls, cell), sides, constant_values=shade)


@pytest.mark.parametrize("treatment", drawings.TREATMENTS)
@pytest.mark.parametrize("style", drawings.STYLES)
def test_drawn_maps(style, treatment):
    for seed in range(2):
        drawing = drawings.draw(random.Random(f"{style}{treatment}{seed}"), style, treatment)
        assert read(drawing.image).grid == Grid(drawing.walls, **drawing.marks), seed


def plotted(plot, kind="png"):
    from matplotlib.figure import Figure

    figure, file = Figure(), io.BytesIO()
    plot(figure.subplots())
    figure.savefig(file, format=kind)
    return file.getvalue()


def plot_lines(axes):
    for row, col in np.argwhere(MAZE):
        if (row + col) % 2:
            axes.plot([col - col % 2, col + col % 2], [row % 2 - row, -row - row % 2], "k")
    axes.text(1, -1, "S", ha="center", va="center")
    axes.set_title("A maze")


def plot_numbers(axes):
    axes.imshow(SCATTER[:7, :7], cmap="Greys", vmax=1.3)
    for row, col in np.argwhere(~SCATTER[:7, :7]):
        axes.text(col, row, str(row + col), ha="center", va="center")


@pytest.mark.parametrize(
    ("plot", "kind", "walls"),
    [
        (lambda axes: axes.imshow(MAZE, cmap="binary"), "png", MAZE),
        (lambda axes: axes.imshow(SCATTER, cmap="binary"), "jpg", SCATTER),
        (lambda axes: axes.pcolormesh(SCATTER[::-1], cmap="binary", ec="grey"), "png", SCATTER),
        (lambda axes: axes.imshow(noise(100, 100), cmap="binary"), "png", noise(100, 100)),
        (plot_lines, "png", MAZE),
        (plot_numbers, "png", SCATTER[:7, :7]),
    ],
)
def test_plots_with_axes_and_labels(plot, kind, walls):
    assert read_map(plotted(plot, kind)).grid == Grid(walls)


@pytest.mark.parametrize("kind", KINDS)
def test_a_cell_a_pixel_stays_so(kind):
    for rows, cols in ((40, 64), (91, 110), (150, 33)):
        grid = generate(Recipe(kind, rows, cols, seed=rows))
        assert read(greys(grid.walls)).grid == grid


def test_a_few_obstacles_with_a_cell_a_pixel_stay_so():
    chance = random.Random(0)
    for _ in range(40):
        walls = np.zeros((chance.randint(33, 100), chance.randint(33, 100)), bool)
        for _ in range(chance.randint(1, 8)):
            row, col = map(chance.randrange, walls.shape)
            walls[row : row + chance.randint(1, 25), col : col + chance.randint(1, 25)] = True
        walls[0, :2] = True, False  # so that it is made of no larger blocks
        assert read(greys(walls)).grid == Grid(walls)


def test_rooms_with_doors_of_one_pixel_keep_their_doors():
    walls = np.zeros((81, 81), bool)
    walls[::8] = walls[:, ::8] = True
    chance = random.Random(0)
    for line in range(8, 80, 8):
        for room in range(0, 80, 8):
            walls[line, room + chance.randint(1, 7)] = walls[room + chance.randint(1, 7), line] = 0
    assert read(greys(walls)).grid == Grid(walls)


@pytest.mark.parametrize("shade", [0, 255])
def test_a_maze_keeps_its_outer_wall_on_any_margin(shade):
    walls = MAZE.copy()
    walls[[0, -1]] = True
    assert read(in_margin(walls, 9, shade=shade)).grid == Grid(walls)


def test_a_margin_of_whole_cells_goes_from_a_maze_and_is_doubted_elsewhere():
    assert read(in_margin(MAZE, 10, 20)).grid == Grid(MAZE)
    reading = read(in_margin(SCATTER, 10, 20))
    assert (reading.grid, doubts(reading)) == (Grid(np.pad(SCATTER, 2)), ["margin"])


def test_light_lines_on_a_dark_ground_are_walls():
    thin = drawings.thin_walls(random.Random(3), MAZE).image.convert("L")
    assert read(255 - np.asarray(thin)).grid == Grid(MAZE)


def circles():
    image = Image.new("L", (300, 200), 255)
    for radius in (23, 51, 90):
        ImageDraw.Draw(image).circle((140, 100), radius, outline=0, width=6)
    return image


@pytest.mark.parametrize(
    ("pixels", "doubt"),
    [
        (circles(), "no_grid"),
        (np.full((50, 50), 255, np.uint8), "no_walls"),
        (np.zeros((50, 50), np.uint8), "no_open_cells"),
        (greys(~MAZE, 8), "light_walls"),
    ],
)
def test_doubts(pixels, doubt):
    assert doubts(read(pixels)) == [doubt]


def test_a_crop_chooses_one_of_two_maps():
    left, right = in_margin(MAZE, 9), in_margin(MAZE[::-1], 9)
    crop = (left.shape[1], 0, 2 * left.shape[1], len(left))
    reading = read(np.hstack([left, right]), crop=crop)
    assert reading.grid == Grid(MAZE[::-1])
    assert reading.borders.cols[0] == pytest.approx(left.shape[1] + 22, abs=0.5)


def test_rows_and_columns_settle_what_the_picture_leaves_open():
    walls = np.zeros((6, 9), bool)
    walls[2:4, 3:5] = True
    pixels = np.asarray(Image.fromarray(greys(walls)).resize((100, 65), Image.Resampling.NEAREST))
    assert read(pixels, grid=(6, 9)).grid == Grid(walls)
    assert read(np.pad(pixels, 11), grid=(6, 9), crop=(11, 11, 111, 76)).grid == Grid(walls)


def test_rows_and_columns_divide_the_cells_that_were_found():
    doubled = MAZE.repeat(2, 0).repeat(2, 1)
    assert read(in_margin(MAZE, 12), grid=doubled.shape).grid == Grid(doubled)
    thin = drawings.thin_walls(random.Random(3), MAZE).image
    assert read(thin, grid=MAZE.shape).grid == Grid(MAZE)
    assert read(thin, grid=(5, 7)).grid.walls.shape == (5, 7)


def test_a_given_cell_size_turns_the_search_off():
    pixels = in_margin(MAZE, 9)
    assert read(pixels, cell=1).grid == Grid(pixels < 128)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"crop": (0, 0, 999, 5)}, "inside the image"),
        ({"crop": (4, 0, 4, 5)}, "at least one pixel"),
        ({"grid": (999, 2)}, "do not fit"),
        ({"grid": (0, 2)}, "at least one row"),
        ({"grid": (2, 2), "cell": 2}, "not both"),
    ],
)
def test_options_that_cannot_hold(options, cause):
    with pytest.raises(MapError, match=cause):
        read(greys(MAZE, 4), **options)


def test_any_crop_and_grid_give_that_grid():
    chance = random.Random(0)
    for _ in range(30):
        image = drawings.STYLES[chance.choice(sorted(drawings.STYLES))](chance).image
        left, top = chance.randrange(image.width - 9), chance.randrange(image.height - 9)
        right = min(image.width, left + chance.randint(9, 150))
        bottom = min(image.height, top + chance.randint(9, 150))
        grid = chance.choice([None, (chance.randint(1, 9), chance.randint(1, 9))])
        shape = read(image, crop=(left, top, right, bottom), grid=grid).grid.walls.shape
        assert grid in (None, shape)
