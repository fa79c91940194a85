"""A worksheet to print: a map to fill in by hand, and its answer key."""

import math
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from solver.core.errors import MapError
from solver.core.grid import Grid, Numbers
from solver.core.messages import Message, say
from solver.core.problem import OneNumber, Solution
from solver.render.layout import Box, Pane, fit_pane
from solver.render.painting import Painting, muted_ink
from solver.render.palette import LIGHT
from solver.render.panes import (
    SizeColumn,
    draw_cells,
    draw_marks,
    draw_numbers,
    draw_rulers,
    draw_size_table,
    draw_ways,
    output_in_a_row,
)
from solver.render.sheet import Sheet, save_pages
from solver.render.typeface import wrap
from solver.render.versions import MAX_WORKSHEET_SIDE, similar_maps

# In points. A4, with a foot deep enough for the shorter US Letter.
_WIDTH, _HEIGHT, _MARGIN, _FOOT = 595.3, 841.9, 42, 56
_INNER = _WIDTH - 2 * _MARGIN
_LINE, _LARGEST_CELL = 16, 60
_TABLE_COLUMNS, _STRIP = 20, 46
_MOST_GROUPS = 2 * _TABLE_COLUMNS  # a longer table would crowd out the map
# Greys, for any printer. A wall is light enough to write on.
_OPEN, _WALL, _RULE = "#ffffff", "#c9cdd4", "#6b7280"


def check_worksheet_size(grid: Grid) -> None:
    if max(grid.rows, grid.cols) > MAX_WORKSHEET_SIDE:
        size = {"rows": grid.rows, "cols": grid.cols, "limit": MAX_WORKSHEET_SIDE}
        raise MapError(Message("export.worksheet.too_large", **size))


def render_worksheet(solution: Solution, lang: str = "en") -> bytes:
    """Both pages, as a PDF. Any thread may call this."""
    return save_pages(compose_worksheet(solution, lang), _title(solution, lang))


class Versions(NamedTuple):
    """Two PDFs, each with a page for every version."""

    sheets: bytes
    keys: bytes


def render_versions(solution: Solution, count: int, lang: str = "en") -> Versions:
    """Lettered worksheets on `count` maps like this one, each with the traps in it."""
    check_worksheet_size(solution.grid)
    lettered = list(zip(ascii_uppercase, similar_maps(solution, count), strict=False))

    def pages(is_key: bool) -> bytes:
        sheets = (compose_page(each, lang, is_key, letter) for letter, each in lettered)
        return save_pages(sheets, _title(solution, lang))

    return Versions(pages(is_key=False), pages(is_key=True))


def compose_worksheet(solution: Solution, lang: str = "en") -> list[Sheet]:
    check_worksheet_size(solution.grid)
    return [compose_page(solution, lang, is_key) for is_key in (False, True)]


def compose_page(solution: Solution, lang: str, is_key: bool, letter: str = "") -> Sheet:
    sheet, strips = Sheet(_WIDTH, _HEIGHT, LIGHT), _count_strips(solution)
    sizes = dict(enumerate(solution.groups.sizes.tolist())) if is_key else {}
    top = _draw_heading(sheet, solution, lang, is_key, letter) + 24
    has_answer_line = not solution.problem.prints_cells
    below = (strips * _STRIP + 10 if strips else 0) + has_answer_line * _STRIP
    room = _HEIGHT - _FOOT - top - below
    pane = fit_pane(solution.grid, _INNER - 12, room, _LARGEST_CELL)
    pane = pane.at((_WIDTH - pane.width + 12) / 2, top)
    _draw_map(sheet, pane, solution, is_key)
    for strip in range(strips):
        top = pane.bottom + 18 + strip * _STRIP
        _draw_strip(sheet, top, 1 + strip * _TABLE_COLUMNS, sizes, lang)
    if has_answer_line:
        _draw_answer(sheet, pane.bottom + strips * _STRIP + 30, solution, lang, is_key)
    return sheet


def _title(solution: Solution, lang: str) -> str:
    name, number = Message(f"problem.{solution.problem.name}"), solution.problem.judge.number
    return say(lang, "export.worksheet.title", problem=name, number=number)


def _draw_heading(sheet: Sheet, solution: Solution, lang: str, is_key: bool, letter: str) -> float:
    """The title and the instructions. Returns where they end."""
    task = solution.problem.worksheet
    if letter:
        badge = Box(_MARGIN, 38, 27, 27)
        sheet.box(badge, edge=LIGHT.ink, line=1.2)
        sheet.text(*badge.centre, letter, 20, align="center")
    sheet.text(_MARGIN + (38 if letter else 0), 52, _title(solution, lang), 20)
    corner = say(lang, "export.worksheet.key" if is_key else "export.worksheet.name")
    sheet.text(_WIDTH - _MARGIN, 54, corner, 16 if is_key else 11, align="right")
    sheet.box(Box(_MARGIN, 70, _INNER, 0.8), LIGHT.ink)
    question = task.question or f"problem.{solution.problem.name}.statement"
    y = _draw_lines(sheet, _MARGIN, 88, say(lang, question), 11.5)
    y = _draw_lines(sheet, _MARGIN, y, say(lang, "export.worksheet.rules"), 10, muted_ink(LIGHT))
    if caveat := solution.problem.constraints.moved_ends(solution.grid):
        y = _draw_lines(sheet, _MARGIN, y, caveat.text(lang), 10, muted_ink(LIGHT))
    y += 6
    for number, step in enumerate(task.steps, 1):
        sheet.text(_MARGIN, y, f"{number}.", 10.5)
        y = _draw_lines(sheet, _MARGIN + 14, y, say(lang, step), 10.5)
    return y


def _draw_lines(sheet: Sheet, x: float, y: float, words: str, size: float, ink: str = "") -> float:
    """Returns where the next line goes."""
    for line in wrap(words, size, _WIDTH - _MARGIN - x):
        sheet.text(x, y, line, size, ink)
        y += _LINE
    return y


def _draw_answer(sheet: Sheet, y: float, solution: Solution, lang: str, is_key: bool) -> None:
    is_one_number = isinstance(solution.problem.output, OneNumber)
    blank = "_" * (12 if is_one_number else 60)
    printed = output_in_a_row(solution, 1 + _MOST_GROUPS) if is_key else blank
    _draw_lines(sheet, _MARGIN, y, say(lang, "export.worksheet.answer", printed=printed), 14)
    if is_key and is_one_number:
        why = solution.problem.explain(solution, None).sentence.text(lang)
        _draw_lines(sheet, _MARGIN, y + 20, why, 10, muted_ink(LIGHT))


def _draw_map(sheet: Sheet, pane: Pane, solution: Solution, is_key: bool) -> None:
    grid, problem = solution.grid, solution.problem
    asked = problem.heat().cells(solution) | (solution.values < 0)
    answers = Painting(grid.walls.astype(np.uint8), (_OPEN, _WALL), solution.values, asked)
    draw_cells(sheet, pane, answers, _RULE)
    draw_rulers(sheet, pane)
    if is_key:
        draw_ways(sheet, pane, answers, problem.explain(solution, None))
    draw_marks(sheet, pane, solution, 0.24 if solution.working else 0.4)  # clear of the corners
    if is_key:
        draw_numbers(sheet, pane, answers, problem.output)
        working = (solution.groups.labels,) if problem.worksheet.labels_groups else solution.working
        for numbers, is_top in zip(working, (True, False), strict=False):
            _draw_in_corners(sheet, pane, numbers, is_top)


def _draw_in_corners(sheet: Sheet, pane: Pane, numbers: Numbers, is_top: bool) -> None:
    """Small, at the top left or the bottom right, so that they are not mistaken for answers."""
    size, ink = max(6, pane.cell_side * 0.26), muted_ink(LIGHT)
    for row, col in np.argwhere(numbers).tolist():
        box, words = pane.box_of((row, col)), str(numbers[row, col])
        if is_top:
            sheet.text(box.left + size * 0.25, box.top + size * 0.7, words, size, ink)
        else:
            sheet.text(box.right - size * 0.25, box.bottom - size * 0.7, words, size, ink, "right")


def _count_strips(solution: Solution) -> int:
    """The table of sizes comes in whole strips, so that it hides how many groups there are."""
    groups = len(solution.groups.sizes) - 1
    if groups > _MOST_GROUPS or not solution.problem.worksheet.labels_groups:
        return 0
    return max(1, math.ceil(groups / _TABLE_COLUMNS))


def _draw_strip(sheet: Sheet, top: float, first: int, sizes: dict[int, int], lang: str) -> None:
    labels = range(first, first + _TABLE_COLUMNS)
    columns = [SizeColumn(label, LIGHT.blank, sizes.get(label)) for label in labels]
    draw_size_table(sheet, Box(_MARGIN, top, _INNER, _STRIP - 8), columns, lang)
