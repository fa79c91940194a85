"""Pictures as maps."""

import io

import numpy as np
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.formats.map_png import write_png
from solver.formats.pictures import decode, netpbm
from solver.formats.reader import Options
from tests.formats.files import greys, picture, png_of
from tests.support import drawn, noise, read_map

GRID = Grid(noise(5, 8, 0.5, 1))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *(("PNG", mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")),
        *(("JPEG", mode) for mode in ("L", "RGB", "CMYK")),
        *(("PPM", mode) for mode in ("1", "L", "RGB")),
        ("GIF", "P"),
        ("BMP", "1"),
        ("BMP", "RGB"),
        ("WEBP", "RGB"),
    ],
)
@pytest.mark.parametrize("cell", [1, 3, 16])
def test_every_format_and_cell_size(kind, mode, cell):
    reading = read_map(picture(greys(GRID.walls, cell), kind, mode, quality=95))
    assert reading.grid == GRID
    assert [(note.option, note.chosen) for note in reading.notes][1] == ("cell", cell)


@pytest.mark.parametrize(
    "data", [b"P1\n# a maze\n3 2\n1 0 0\n0 1 1\n", b"P2 3 2 15\n0 15 15\n9 1 2\n"]
)
def test_plain_netpbm(data):
    assert read_map(data).grid == drawn("100/011")


@pytest.mark.parametrize(("dark", "light"), [(1000, 60000), (0, 1)])
def test_sixteen_bits(dark, light):
    assert read_map(picture(np.where(GRID.walls, dark, light).astype(np.uint16))).grid == GRID


@pytest.mark.parametrize("orientation", range(1, 9))
def test_upright_as_pillow_turns_it(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = picture(greys(GRID.walls, 8), "JPEG", exif=exif)
    upright = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
    assert read_map(data).grid == Grid(upright[4::8, 4::8] < 128)


def test_transparent_is_white():
    indexed = Image.fromarray(GRID.walls.astype(np.uint8))
    indexed.putpalette([0, 0, 0, 90, 90, 90])
    assert read_map(picture(indexed, transparency=0)).grid == GRID


@pytest.mark.parametrize(
    ("row", "options", "cells"),
    [
        ([200, 224, 225, 250], {}, "1100"),
        ([0, 127, 128, 255], {}, "1100"),
        ([0, 127, 128, 255], {"threshold": 200}, "1110"),
        ([0, 127, 128, 255], {"invert": True}, "0011"),
        ([127, 127], {}, "11"),
        ([128, 128], {}, "00"),
    ],
)
def test_the_threshold(row, options, cells):
    assert read_map(picture(np.array([row], np.uint8)), Options(**options)).grid == drawn(cells)


def test_one_colour_is_one_cell_a_pixel():
    assert read_map(picture(np.zeros((6, 4), np.uint8))).grid == Grid(np.ones((6, 4), bool))


def test_a_given_cell_size_reads_past_grid_lines():
    pixels = np.pad(greys(GRID.walls, 10), (0, 1))
    pixels[::10] = pixels[:, ::10] = 0
    assert read_map(picture(pixels)).grid == GRID
    reading = read_map(picture(pixels), Options(cell=10))
    assert reading.grid == GRID
    assert "does not divide" in reading.notes[1].text()


def test_the_first_frame_of_an_animation():
    first, second = (Image.fromarray(greys(walls)) for walls in (GRID.walls, ~GRID.walls))
    reading = read_map(picture(first, "GIF", save_all=True, append_images=[second]))
    assert reading.grid == GRID
    assert "first frame" in reading.notes[0].text()


def test_our_chunk_is_ignored_once_the_picture_is_resized():
    ours = Image.open(io.BytesIO(write_png(drawn("010/100", (0, 0)))))
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("wallbreak", ours.info["wallbreak"])
    halved = ours.resize((ours.width // 2, ours.height // 2))
    reading = read_map(picture(halved, pnginfo=chunks))
    assert (reading.grid, reading.notes[1].chosen) == (drawn("010/100", (0, 0)), 16)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"cell": 9}, "does not fit"), ({"cell": 0}, "at least 1"), ({"threshold": 256}, "0 to 255")],
)
def test_options_that_cannot_hold(options, cause):
    with pytest.raises(MapError, match=cause):
        read_map(picture(greys(GRID.walls)), Options(**options))


@pytest.mark.parametrize("deepest", [1, 15, 255, 1000, 65535])
@pytest.mark.parametrize("kind", [2, 3, 5, 6])
def test_netpbm_agrees_with_pillow(kind, deepest, monkeypatch):
    monkeypatch.setattr(netpbm, "_PIECE", 50)
    shape = (9, 7, 3) if kind % 3 == 0 else (9, 7)
    samples = np.random.RandomState(0).randint(0, deepest + 1, shape)
    plain = " \n".join(map(str, samples.ravel())).replace(" \n", " # a remark\n", 1).encode()
    raw = samples.astype(">u2" if deepest > 255 else "u1").tobytes()
    data = b"P%d\n# made here\n7 9\n%d\n" % (kind, deepest) + (plain if kind < 4 else raw)
    theirs = Image.open(io.BytesIO(data))
    expected = np.asarray(theirs) >> 8 if theirs.mode[0] == "I" else np.asarray(theirs.convert("L"))
    assert np.abs(decode.open_picture(data).greys - expected.astype(int)).max() <= 1
    with pytest.raises(MapError, match="damaged"):
        read_map(data[:-20])


@pytest.mark.parametrize(("depth", "colour_type"), [(8, 2), (8, 4), (8, 6), (16, 2), (16, 6)])
def test_a_png_in_bands_agrees_with_pillow(depth, colour_type, monkeypatch):
    stride = 1 + 21 * {2: 3, 4: 2, 6: 4}[colour_type] * depth // 8
    rows = np.random.RandomState(0).randint(0, 256, (40, stride), np.uint8)
    rows[:, 0] %= 5  # every filter
    data = png_of(21, 40, depth, colour_type, rows.tobytes())
    whole = decode.open_picture(data)
    monkeypatch.setattr(decode, "_LARGE", 0)
    monkeypatch.setattr(decode, "_BAND_PIXELS", 70)
    monkeypatch.setattr(decode, "_load", None)
    assert np.array_equal(decode.open_picture(data).greys, whole.greys)
    with pytest.raises(MapError, match="damaged"):
        read_map(data[:-200])
