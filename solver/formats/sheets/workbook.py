"""An .xlsx file's sheets as rows of text, read by openpyxl."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from statistics import median_low
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import column_index_from_string

from solver.core.errors import MapError
from solver.core.grid import MAX_SIDE, Cell
from solver.core.messages import Message
from solver.formats.limits import MAX_LINES, check_bytes, too_many_cols, too_many_rows

_STRICT_NAMESPACE = re.compile(rb"purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)")
_ALTERNATIVES = re.compile(rb"<mc:Choice\b.*?</mc:Choice>|</?mc:\w+[^<>]*+>", re.DOTALL)
_SHEET_DATA = re.compile(rb"<(\w+:|)sheetData>")
_COLUMN = re.compile(rb"""[^>]*?\br=["']([A-Z]{1,3})""")
_VALUE = re.compile(rb">([^<\s][^<]*+)<")
_CONSTANT = re.compile(r'=([0-9]+|"[^"]*"|TRUE|FALSE)')
_WHITE = ("#FFFFFF", "theme 0", "colour 1", "colour 9")
_QUICK_BYTES = 2 << 20  # of XML, which openpyxl reads in under a second
_KEPT_DIGITS = 15  # of a number, by a spreadsheet


@dataclass
class Sheet:
    name: str
    rows: list[list[str]] = field(default_factory=list)  # each as far as its last value
    fills: dict[Cell, str] = field(default_factory=dict)  # colours; "" for white or only a border
    uncomputed: list[Cell] = field(default_factory=list)  # formulas with no saved result
    has_digits_as_text: bool = False  # which would have kept their leading zeros

    def text_at(self, row: int, col: int) -> str:
        is_there = 0 <= row < len(self.rows) and 0 <= col < len(self.rows[row])
        return self.rows[row][col] if is_there else ""


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._file, self._too_large = _unpack(data)
        self._book: Any = openpyxl.load_workbook(self._file, read_only=True, keep_links=False)
        self.names = tuple(sheet.title for sheet in self._book.worksheets)
        self.shown = [name for name in self.names if self._book[name].sheet_state == "visible"]

    @cached_property
    def _results(self) -> Any:
        """The same workbook with each formula's saved result in its place."""
        return openpyxl.load_workbook(self._file, read_only=True, keep_links=False, data_only=True)

    def read(self, name: str) -> Sheet:
        sheet, cells, results = Sheet(name), self._book[name], None
        if refusal := self._too_large.get(cells._worksheet_path):
            raise refusal
        cells.reset_dimensions()
        colours: dict[Any, str | None] = {}
        visited = 0
        for number, row in enumerate(cells.rows):
            if (visited := visited + len(row) + 8) > 2 * MAX_SIDE**2:
                raise too_many_rows()
            if results is None and any(cell.data_type == "f" for cell in row):
                self._results[name].reset_dimensions()
                results = self._results[name].iter_rows(min_row=number + 1)
            texts = _row_texts(sheet, row, next(results) if results else row)
            if texts:
                if number >= MAX_LINES or len(texts) > MAX_LINES:
                    raise too_many_rows() if number >= MAX_LINES else too_many_cols()
                sheet.rows += [[] for _ in range(number - len(sheet.rows))] + [texts]
            for col, cell in enumerate(row):
                if cell is not EMPTY_CELL and cell.has_style:
                    if (style := cell.style_array) not in colours:
                        colours[style] = _colour(cell)
                    if (colour := colours[style]) is not None:
                        sheet.fills[number, col] = colour
        return sheet


def _unpack(data: bytes) -> tuple[io.BytesIO, dict[str, MapError]]:
    """The workbook in a form that openpyxl reads, and a refusal for each sheet that is too large.

    openpyxl knows neither Strict names nor Hancom Cell's styles.
    """
    file, too_large = io.BytesIO(), {}
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(file, "w") as unpacked:
        check_bytes(sum(part.file_size for part in packed.infolist()), "reading.unpacks_too_far")
        if not any(re.search(r"book\w*\.xml$", name) for name in packed.namelist()):
            raise MapError(Message("reading.unknown_kind"))
        for part in packed.infolist():
            with packed.open(part) as stream:
                xml = stream.read(part.file_size)  # and no more than it declares
            # An entity is one more way to unpack, and no spreadsheet writes any.
            if b"<!ENTITY" in xml:
                raise MapError(Message("reading.workbook_damaged"))
            if len(xml) > _QUICK_BYTES and (refusal := _size_refusal(xml)):
                # Emptied, because openpyxl parses a sheet with no declared size as it opens it.
                too_large[part.filename], xml = refusal, b"<worksheet/>"
            if b"purl.oclc.org" in xml[:4096]:
                xml = _STRICT_NAMESPACE.sub(rb"schemas.openxmlformats.org/\1/2006", xml)
            if part.filename.endswith("styles.xml"):
                xml = _ALTERNATIVES.sub(b"", xml)
            unpacked.writestr(part.filename, xml)
    return file, too_large


def _size_refusal(xml: bytes) -> MapError | None:
    """Measure a sheet by its tags, which is many times faster than parsing it."""
    if not (start := _SHEET_DATA.search(xml, 0, _QUICK_BYTES)):
        return None
    rows = xml.split(b"</%brow>" % start[1], MAX_LINES + 1)[:-1]
    if len(rows) > MAX_LINES:
        return too_many_rows()
    widths = [_row_width(row, b"<%bc" % start[1]) for row in rows]
    usual = median_low(widths or [0])
    # Titles and remarks are narrow. A header or an index repeats no value.
    rows = [row for row, width in zip(rows, widths, strict=True) if 2 * width > usual]
    top = [_VALUE.findall(row[:4096]) for row in rows[:16]] or [[]]
    has_header = len(set(top[0])) == len(top[0]) > 2
    has_index = len({values[0] for values in top if values}) > len(top) / 2
    if len(rows) - has_header > MAX_SIDE:
        return too_many_rows()
    return too_many_cols() if usual - has_index > MAX_SIDE else None


def _row_width(row: bytes, tag: bytes) -> int:
    """The columns from the first cell to the last. Empty cells between them have no tag."""
    first, last = (_COLUMN.match(row, at) for at in (row.find(tag + b" "), row.rfind(tag + b" ")))
    if not (first and last and tag + b" " in row):
        return row.count(tag + b" ") + row.count(tag + b">")
    left, right = (column_index_from_string(each[1].decode()) for each in (first, last))
    return right - left + 1


def _row_texts(sheet: Sheet, row: tuple[Any, ...], results: tuple[Any, ...]) -> list[str]:
    texts = []
    for cell, result in zip(row, results, strict=True):
        value = result.value
        if cell.data_type == "f" and value is None and result.data_type != "str":
            if constant := _CONSTANT.fullmatch(str(cell.value)):
                value = constant[1]
            elif not str(cell.value).startswith(("=SUM", "=COUNT", "=AVERAGE")):  # a total
                sheet.uncomputed.append((cell.row - 1, cell.column - 1))
        elif isinstance(value, str) and len(value) > 1 and value.isdigit():
            sheet.has_digits_as_text = True
        texts.append("" if value is None else _text(value, result))
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(value: object, cell: Any) -> str:
    """What a cell shows."""
    if isinstance(value, date):
        return f"{value:%d %B %Y}"
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        return str(value)
    digits = str(int(value))
    if len(digits) > _KEPT_DIGITS and (isinstance(value, float) or not int(digits[_KEPT_DIGITS:])):
        return f"{value:.2E}"
    is_padded = cell.has_style and not cell.number_format.strip("0")
    return digits.zfill(len(cell.number_format)) if is_padded else digits


def _colour(cell: Any) -> str | None:
    """A name for the cell's fill. It is empty for white, and None if nothing is drawn there."""
    if getattr(cell.fill, "fill_type", None) != "solid":
        sides = (cell.border.left, cell.border.right, cell.border.top, cell.border.bottom)
        return "" if all(side and side.style for side in sides) else None
    colour = cell.fill.fgColor
    names = {"rgb": f"#{str(colour.value)[-6:].upper()}", "theme": f"theme {colour.value}"}
    name = names.get(colour.type, f"colour {colour.value}")
    if colour.tint:
        return f"{name} {colour.tint:+.0%}"
    return "" if name in _WHITE else name
