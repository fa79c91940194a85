"""Binary files for the tests."""

import io
import re
import struct
import zipfile
import zlib

import numpy as np
import openpyxl
from openpyxl.utils import get_column_letter
from PIL import Image


def picture(pixels, kind="PNG", mode=None, **options):
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    file = io.BytesIO()
    (image.convert(mode) if mode else image).save(file, kind, **options)
    return file.getvalue()


def greys(walls, cell=1, dark=0, light=255):
    return np.where(walls, dark, light).astype(np.uint8).repeat(cell, 0).repeat(cell, 1)


def npy(array, **options):
    file = io.BytesIO()
    np.save(file, array, **options)
    return file.getvalue()


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(data, change, part="sheet1"):
    """A workbook with the XML changed in the parts that have `part` in their names."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return file.getvalue()


def sheet_of(xml):
    """A workbook whose rows are this XML."""
    empty = re.compile(rb"<sheetData ?/>|<sheetData></sheetData>")
    rows = b"<sheetData>" + xml.encode() + b"</sheetData>"
    return repacked(workbook(map=[]), lambda sheet: empty.sub(lambda _: rows, sheet))


def large_sheet(numbers):
    """As Excel writes it, and many times as fast as openpyxl would."""
    names = [get_column_letter(col + 1) for col in range(len(numbers[0]))]
    rows = (
        f'<row r="{n}">'
        + "".join(
            f'<c r="{name}{n}"><v>{cell}</v></c>' for name, cell in zip(names, row, strict=True)
        )
        + "</row>"
        for n, row in enumerate(numbers, 1)
    )
    size = f'ref="A1:{names[-1]}{len(numbers)}"'.encode()
    return repacked(sheet_of("".join(rows)), lambda xml: xml.replace(b'ref="A1:A1"', size))


def png_of(width, height, depth=8, colour_type=0, rows=b""):
    """A PNG of rows that are filtered already."""

    def chunk(content):
        length, check = struct.pack(">I", len(content) - 4), struct.pack(">I", zlib.crc32(content))
        return length + content + check

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    pixels = chunk(b"IDAT" + zlib.compress(rows, 1))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + pixels + chunk(b"IEND")
