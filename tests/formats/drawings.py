"""Maps drawn as people have them. Each drawing takes a seeded `Random`, and knows its own map."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

PAPERS = [(255, 255, 255), (255, 255, 255), (244, 240, 228), (235, 240, 250)]
INKS = [(0, 0, 0), (0, 0, 0), (40, 44, 52), (20, 40, 130), (90, 90, 90)]


class Drawing(NamedTuple):
    image: Image.Image
    walls: np.ndarray
    paper: tuple
    marks: dict = {}  # noqa: RUF012


def maze(chance, low=4, high=20):
    """Rooms at odd rows and columns, joined by a random walk, with two doors in the outer wall."""
    rows, cols = chance.randint(low, high), chance.randint(low, high)
    walls = np.ones((2 * rows + 1, 2 * cols + 1), bool)
    walls[1, 1], path = False, [(1, 1)]
    while path:
        row, col = path[-1]
        steps = [(row + r, col + c) for r, c in ((0, 2), (2, 0), (0, -2), (-2, 0))]
        steps = [(r, c) for r, c in steps if 0 < r < 2 * rows and 0 < c < 2 * cols and walls[r, c]]
        if not steps:
            path.pop()
            continue
        path.append(step := chance.choice(steps))
        walls[step] = walls[(row + step[0]) // 2, (col + step[1]) // 2] = False
    if chance.random() < 0.7:
        walls[0, 2 * chance.randrange(cols) + 1] = walls[-1, 2 * chance.randrange(cols) + 1] = False
    return walls


def corridor_maze(chance):
    """A binary-tree or a sidewinder maze: a corridor runs down two of its sides, or one."""
    rows, cols = chance.randint(4, 20), chance.randint(4, 20)
    walls = np.ones((2 * rows + 1, 2 * cols + 1), bool)
    walls[1::2, 1::2] = walls[1, 1:-1] = False
    is_sidewinder = chance.random() < 0.5
    for row in range(3, 2 * rows, 2):
        run = []
        for col in range(1, 2 * cols, 2):
            run.append(col)
            if col < 2 * cols - 1 and chance.random() < 0.5:
                walls[row, col + 1] = False
            else:
                walls[row - 1, chance.choice(run) if is_sidewinder else col] = False
                run = []
    for side in (0, -1):  # a door is often at the corridor's end
        walls[2 * chance.choice([0, 0, rows - 1, chance.randrange(rows)]) + 1, side] = False
    return np.rot90(walls, chance.randrange(4))


def scatter(chance):
    """Random walls. Some stand on each side, or nothing would show where the map ends."""
    shape = chance.randint(7, 30), chance.randint(7, 30)
    walls = np.random.RandomState(chance.getrandbits(31)).random_sample(shape) < 0.4
    walls[[0, -1], 2] = walls[2, [0, -1]] = True
    walls[[0, -1], 3] = walls[3, [0, -1]] = False
    return walls


def _painted(chance, walls, heights, widths, marks):
    paper, ink = chance.choice(PAPERS), chance.choice(INKS)
    colours = np.where(walls[..., None], ink, paper).astype(np.uint8)
    for mark, cell in marks.items():
        colours[cell] = {"start": (0, 160, 40), "target": (230, 30, 30)}[mark]
    image = Image.fromarray(colours.repeat(heights, 0).repeat(widths, 1))
    return Drawing(image, walls, paper, marks)


def squares(chance, walls=None, cell=None, marks=None):
    walls = chance.choice([maze, scatter])(chance) if walls is None else walls
    cell = cell or chance.randint(6, 24)
    return _painted(chance, walls, cell, cell, marks or {})


def marked(chance):
    walls = maze(chance)
    rooms = [(r, c) for r in range(1, len(walls), 2) for c in range(1, walls.shape[1], 2)]
    marks = dict(zip(("start", "target"), chance.sample(rooms, 2), strict=True))
    if chance.random() < 0.5:
        return squares(chance, walls, chance.randint(9, 24), marks)
    return thin_walls(chance, walls, marks)


def thin_walls(chance, walls=None, marks=None):
    walls = maze(chance) if walls is None else walls
    room = chance.randint(10, 30)
    line = chance.randint(1, room // 3)
    heights, widths = (np.resize([line, room], count) for count in walls.shape)
    return _painted(chance, walls, heights, widths, marks or {})


def side_corridor(chance):
    return chance.choice([thin_walls, strokes])(chance, corridor_maze(chance))


def light_walls(chance):
    """Light squares on a dark ground."""
    return _negative(squares(chance, chance.choice([maze, corridor_maze])(chance)))


def light_lines(chance):
    return _negative(thin_walls(chance, chance.choice([maze, corridor_maze])(chance)))


def _negative(drawing):
    paper = tuple(255 - each for each in drawing.paper)
    return drawing._replace(image=ImageOps.invert(drawing.image), paper=paper)


def strokes(chance, walls=None):
    """Each wall is a line of its own, a little out of place, drawn large and scaled down."""
    walls = maze(chance, high=14) if walls is None else walls
    pitch, fine = chance.randint(18, 34), 3
    width, half = chance.randint(2 * fine, 4 * fine), pitch * fine / 2
    size = [round((count + 1) * half) for count in walls.shape[::-1]]
    image = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(image)
    for row, col in np.argwhere(walls):
        if (row + col) % 2:
            x, y = ((each + 1) * half + chance.uniform(-fine, fine) for each in (col, row))
            across, down = (half + width / 2) * (col % 2), (half + width / 2) * (row % 2)
            pen.line((x - across, y - down, x + across, y + down), "black", width)
    return Drawing(image.reduce(fine), walls, (255, 255, 255))


def solved(chance):
    """With a coloured line along the way from the first room to the last."""
    walls, room, line = maze(chance), chance.randint(14, 30), chance.randint(2, 4)
    sizes = [np.resize([line, room], count) for count in walls.shape]
    drawing = _painted(chance, walls, *sizes, {})
    ys, xs = (np.cumsum(each) - each / 2 for each in sizes)
    ways, end = {(1, 1): [(xs[1], ys[1])]}, (len(ys) - 2, len(xs) - 2)
    while end not in ways:
        for (row, col), way in list(ways.items()):
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 < r <= end[0] and 0 < c <= end[1] and not walls[r, c]:
                    ways.setdefault((r, c), [*way, (xs[c], ys[r])])
    ImageDraw.Draw(drawing.image).line(ways[end], (225, 30, 30), chance.randint(2, room // 3))
    return drawing


def grid_lines(chance):
    cell, line = chance.randint(12, 30), chance.randint(1, 2)
    drawing = squares(chance, cell=cell)
    pixels = np.pad(np.asarray(drawing.image), ((0, line), (0, line), (0, 0)))
    for offset in range(line):
        shade = [0, 128, 200][cell % 3]
        pixels[offset::cell] = pixels[:, offset::cell] = shade
    return drawing._replace(image=Image.fromarray(pixels))


def _padded(image, sides, colour):
    left, top, right, bottom = sides
    page = Image.new("RGB", (left + image.width + right, top + image.height + bottom), colour)
    page.paste(image, (left, top))
    return page


def margin(chance, drawing):
    sides = [chance.randint(3, 60) for _ in range(4)]
    return drawing._replace(image=_padded(drawing.image, sides, drawing.paper))


def frame(chance, drawing):
    image = _padded(margin(chance, drawing).image, [chance.randint(1, 3)] * 4, "black")
    return margin(chance, drawing._replace(image=image))


def screenshot(chance, drawing):
    """In a window with a title bar and a caption, on a desktop."""
    image = _padded(margin(chance, drawing).image, (8, 40, 8, 36), drawing.paper)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    bar, text = chance.choice([("#1f4e9c", "white"), ("#dddddd", "black"), ("#2b2b2b", "white")])
    pen.rectangle((0, 0, image.width, 29), bar)
    pen.text((8, 6), "Maze solver - level 3", text, font)
    pen.text((image.width - 50, 6), "_  o  x", text, font)
    pen.text((10, image.height - 24), "Steps: 128   Time: 0.4 s", "black", font)
    sides = [chance.randint(0, 30) for _ in range(4)]
    return drawing._replace(image=_padded(image, sides, chance.choice(["#3a6ea5", "#888888"])))


def scaled(chance, drawing):
    across = chance.uniform(0.8, 1.9)
    down = across * chance.choice([1, chance.uniform(0.8, 1.25)])
    size = round(drawing.image.width * across), round(drawing.image.height * down)
    smooth = [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]
    # Scaling down by the nearest pixel would lose thin lines altogether.
    way = chance.choice(smooth + [Image.Resampling.NEAREST] * (min(across, down) > 1))
    return drawing._replace(image=drawing.image.resize(size, way))


def blurred(chance, drawing):
    """Soft, grainy, and saved as a JPEG."""
    soft = np.asarray(drawing.image.filter(ImageFilter.GaussianBlur(chance.uniform(0, 0.9))))
    grain = np.random.RandomState(chance.getrandbits(31)).normal(size=(*soft.shape[:2], 1))
    pixels = np.clip(soft + chance.uniform(0, 6) * grain, 0, 255).astype(np.uint8)
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=chance.randint(45, 90))
    return drawing._replace(image=Image.open(file))


STYLES = {
    each.__name__: each
    for each in (
        *(squares, thin_walls, strokes, grid_lines, marked, solved),
        *(side_corridor, light_walls, light_lines),
    )
}
TREATMENTS = {
    "plain": [],
    "margin": [margin],
    "frame": [frame],
    "scaled": [scaled],
    "JPEG": [blurred],
    "margin, scaled, JPEG": [margin, scaled, blurred],
    "screenshot": [screenshot],
    "screenshot, scaled, JPEG": [screenshot, scaled, blurred],
}


def draw(chance, style, treatment):
    drawing = STYLES[style](chance)
    for treat in TREATMENTS[treatment]:
        drawing = treat(chance, drawing)
    return drawing
