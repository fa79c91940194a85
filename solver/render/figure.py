"""The figure for slides: a map's groups beside its heatmap."""

from dataclasses import dataclass

from solver.core.explanation import Explanation
from solver.core.messages import say
from solver.core.problem import Heat, OneNumber, Solution, Table
from solver.render.colouring import Colouring, colour_groups
from solver.render.heat import HeatScale
from solver.render.layout import Box, Pane, fit_pane, is_wide
from solver.render.legend import Legend, draw_colour_bar
from solver.render.painting import (
    Painting,
    colours_of,
    group_shades,
    muted_ink,
    paint_heat,
)
from solver.render.palette import GROUP_COLOURS, LIGHT, Theme
from solver.render.panes import (
    TABLE_HEAD,
    TABLE_SIZE,
    SizeColumn,
    draw_cells,
    draw_marks,
    draw_numbers,
    draw_rulers,
    draw_size_table,
    draw_ways,
    output_in_a_row,
)
from solver.render.sheet import Sheet
from solver.render.typeface import text_width, wrap

FIGURE_FORMATS = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}

# In points. A square map makes a sheet about as large as a wide slide.
_SIDE, _WIDE, _NARROWEST, _LARGEST_CELL = 400, (856, 190), 320, 80
_MARGIN, _GAP = 40, 56
_ABOVE, _BELOW = 80, 80  # a pane: its heading, and its legend
_NOTE_SIZE, _NOTE_LINE = 12, 18
_MOST_NUMBERS = 6  # of the output, beside the heading


def render_figure(
    solution: Solution,
    file_format: str = "png",
    lang: str = "en",
    colouring: Colouring | None = None,
    theme: Theme = LIGHT,
    heat: Heat | None = None,
) -> bytes:
    """The figure as a file of one of `FIGURE_FORMATS`. Any thread may call this."""
    return compose_figure(solution, lang, colouring, theme, heat).save(file_format)


def compose_figure(
    solution: Solution,
    lang: str = "en",
    colouring: Colouring | None = None,
    theme: Theme = LIGHT,
    heat: Heat | None = None,
) -> Sheet:
    first, second = _arrange(solution)
    width = second.left + _column_width(second) + _MARGIN
    explanation = solution.problem.explain(solution, None)
    notes = _footnotes(solution, explanation, lang, width - 2 * _MARGIN)
    foot = second.bottom + _BELOW + (_NOTE_LINE if explanation.ways else 0)
    sheet = Sheet(width, foot + (len(notes) * _NOTE_LINE + 14 if notes else 0), theme)
    if not colouring or colouring.groups is not solution.groups:  # it may be from before an edit
        colouring = colour_groups(solution.groups, colouring)
    _Column(sheet, first, solution, lang).draw_groups(colouring)
    _Column(sheet, second, solution, lang).draw_heat(heat or solution.problem.heat(), explanation)
    for index, note in enumerate(notes):
        sheet.text(_MARGIN, foot + 6 + index * _NOTE_LINE, note, _NOTE_SIZE)
    return sheet


def _footnotes(solution: Solution, explanation: Explanation, lang: str, width: float) -> list[str]:
    """Why a single number is the answer, and why the judge might expect another."""
    problem = solution.problem
    why = explanation.sentence if isinstance(problem.output, OneNumber) else None
    notes = filter(None, (why, problem.constraints.moved_ends(solution.grid)))
    return [line for note in notes for line in wrap(note.text(lang), _NOTE_SIZE, width)]


def _arrange(solution: Solution) -> tuple[Pane, Pane]:
    grid = solution.grid
    if is_wide(grid):
        first = fit_pane(grid, *_WIDE, _LARGEST_CELL).at(_MARGIN, _ABOVE)
        return first, first.at(_MARGIN, first.bottom + _BELOW - 8 + _ABOVE)
    first = fit_pane(grid, _SIDE, _SIDE, _LARGEST_CELL).at(_MARGIN, _ABOVE)
    return first, first.at(_MARGIN + _column_width(first) + _GAP, _ABOVE)


def _column_width(pane: Pane) -> float:
    return max(pane.width, _NARROWEST)


@dataclass(frozen=True)
class _Column:
    """A pane with its heading and its legend."""

    sheet: Sheet
    pane: Pane
    solution: Solution
    lang: str

    def draw_groups(self, colouring: Colouring) -> None:
        grid, (labels, sizes) = self.solution.grid, colouring.groups
        # Beside distances, a label would be mistaken for one.
        numbered = (labels > 0) & (not self.solution.problem.marks)
        shades = group_shades(colouring)[labels]
        painting = Painting(shades, colours_of(self.sheet.theme), labels, numbered)
        facts = say(
            self.lang,
            "export.figure.groups_facts" if len(sizes) > 1 else "export.figure.no_groups",
            rows=grid.rows,
            cols=grid.cols,
            count=len(sizes) - 1,
            largest=int(sizes.max()),
        )
        self._draw_heading(say(self.lang, "export.figure.groups"), facts)
        self._draw_map(painting)
        has_table = not self.solution.problem.marks and self._draw_sizes(colouring)
        legend = self._legend(is_below=has_table)
        legend.add_cells(painting)
        legend.add_marks(self.solution.problem.marks)

    def draw_heat(self, heat: Heat, explanation: Explanation) -> None:
        solution, problem = self.solution, self.solution.problem
        painting = paint_heat(solution, self.sheet.theme, heat)
        has_heat = bool(heat.cells(solution).any())
        headline = "".join(fact.words.text(self.lang) for fact in problem.facts(solution)[-1:])
        self._draw_heading(say(self.lang, f"heat.{heat.name}"), headline[:1].upper() + headline[1:])
        if not problem.prints_cells:
            printed = output_in_a_row(solution, _MOST_NUMBERS)
            words = say(self.lang, "export.figure.output", printed=printed)
            right, top = self.pane.left + self._width, self.pane.top - 52
            self.sheet.text(right, top, words, 15, align="right")
        self._draw_map(painting, problem.output if heat is problem.heat() else None, explanation)
        if has_heat:
            bar = Box(self.pane.left, self.pane.bottom + 14, min(self._width, _SIDE), 10)
            scale = HeatScale.of(heat, painting.numbers, heat.baseline(solution))
            draw_colour_bar(self.sheet, bar, painting, scale, self.lang)
        legend = self._legend(is_below=has_heat)
        has_hot_walls = (heat.cells(solution) & solution.grid.walls).any()
        legend.add_cells(painting, idle="other_wall" if has_hot_walls else "wall")
        legend.add_marks(problem.marks)
        legend.add_ways(explanation)

    @property
    def _width(self) -> float:
        return _column_width(self.pane)

    def _legend(self, is_below: bool) -> Legend:
        top = self.pane.bottom + (58 if is_below else 19)
        return Legend(self.sheet, self.pane.left, top, self._width, self.lang)

    def _draw_heading(self, title: str, facts: str) -> None:
        left, top = self.pane.left, self.pane.top
        self.sheet.text(left, top - 52, title, 19)
        self.sheet.text(left, top - 30, facts, 12, muted_ink(self.sheet.theme))

    def _draw_map(
        self,
        painting: Painting,
        output: Table | None = None,
        explanation: Explanation | None = None,
    ) -> None:
        draw_cells(self.sheet, self.pane, painting)
        if explanation:
            draw_ways(self.sheet, self.pane, painting, explanation)
        draw_rulers(self.sheet, self.pane)
        draw_marks(self.sheet, self.pane, self.solution)
        draw_numbers(self.sheet, self.pane, painting, output)

    def _draw_sizes(self, colouring: Colouring) -> bool:
        """The table of sizes, if all of it fits. Says whether it did."""
        sizes = self.solution.groups.sizes
        column = max(24, text_width(str(sizes.max()), TABLE_SIZE) + 8)
        width = TABLE_HEAD + (len(sizes) - 1) * column
        if len(sizes) == 1 or width > self._width:
            return False
        columns = [
            SizeColumn(label, GROUP_COLOURS[colouring.colours[label]], int(sizes[label]))
            for label in range(1, len(sizes))
        ]
        table = Box(self.pane.left, self.pane.bottom + 12, width, 32)
        draw_size_table(self.sheet, table, columns, self.lang)
        return True
