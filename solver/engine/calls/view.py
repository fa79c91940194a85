"""The call behind every edit, pan and pointed cell. Its reply holds only what has changed."""

import secrets
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from solver.core.errors import MapError
from solver.core.grid import Cell, Grid, Mask, Numbers, Window, bands
from solver.core.messages import Message
from solver.core.problem import Lines, Solution
from solver.engine.incremental.solved_map import Changed, Repaint, SolvedMap, differences
from solver.engine.packet import Blob
from solver.engine.protocol import (
    Cost,
    Index,
    Marks,
    Name,
    Record,
    Request,
    Side,
    call,
    cost_of,
    text_of,
)
from solver.engine.tabs import TABS, Tab
from solver.formats.link import unpack_walls
from solver.problems import find_problem
from solver.render.painting import FIRST_GROUP, Shades, group_shades

TabId = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]  # 128 random bits, chosen by the tab
_LARGEST_WINDOW = 512 * 512
_MOST_LINES = 500


class WindowRequest(Record):
    """Exact numbers for a part of the map. Its bottom and right are excluded."""

    top: Index
    left: Index
    bottom: Index
    right: Index
    fields: Annotated[list[Literal["labels", "heat", "printed"]], Meta(max_length=3)]


class TabRequest(Request):
    """The map's size says which process holds the tab."""

    tab: TabId
    rows: Side
    cols: Side

    @property
    def cost(self) -> Cost:
        return cost_of(self.rows * self.cols)


class ViewRequest(TabRequest):
    since: Name | None  # the token of the last reply; with none, `bits` are all the walls
    offset: Annotated[int, Meta(ge=0)]  # in bytes, of the run of `bits` that has changed
    bits: Blob
    marks: Marks
    problem: Name
    heat: Name | None
    windows: Annotated[list[WindowRequest], Meta(max_length=4)]
    explains: bool
    focus: tuple[Index, Index] | None


class PlaneChange(Record):
    """New bytes `at` some indices of an array that the board holds, or a whole new array."""

    at: Numbers | None
    values: Shades


class WindowData(WindowRequest):
    labels: Numbers | None = None
    heat: Numbers | None = None
    printed: Numbers | None = None


class FactData(Record):
    text: str
    cell: Cell | None


class OutputLine(Record):
    text: str
    shade: int | None  # of the group that it is about


class Summary(Record):
    facts: list[FactData]
    heat: str
    ticks: list[tuple[int, float]]  # a number, and its place along the colours
    heat_keys: list[str]
    lines: list[OutputLine]  # the output or its start, where it is not a table
    more_lines: int
    digits: int  # of the widest number in a table
    caveat: str | None


class TermData(Record):
    text: str
    style: Literal["plain", "strong", "group", "repeat"]
    shade: int  # of a group's chip


class WayData(Record):
    cells: Numbers
    style: Literal["way", "rival"]


class ExplanationData(Record):
    terms: list[TermData]
    ways: list[WayData]
    broken: Cell | None
    fades: bool


class ViewReply(Record):
    token: str
    marks: Marks  # those of the request, and those placed for the problem
    note: str | None
    refusal: str | None
    groups: PlaneChange
    heat: PlaneChange
    summary: Summary
    windows: list[WindowData]
    explanation: ExplanationData | None = None
    lit: PlaneChange | None = None  # a bit for each cell of the groups that it outlines


@call
def view(request: ViewRequest) -> ViewReply | None:
    """Returns None if the last reply is no longer cached. The board then sends all the walls."""
    tab = TABS.take(request.tab)
    if tab and tab.solved.grid.walls.shape != (request.rows, request.cols):
        tab = None
    builds_on = tab is not None and tab.token == request.since
    if request.since is not None and not builds_on:
        if tab:
            TABS.put(request.tab, tab)
        return None

    problem = find_problem(request.problem)
    heat, marks = problem.heat(request.heat), (request.marks.target, request.marks.start)
    if request.since is None:
        walls = unpack_walls(bytes(request.bits), request.rows, request.cols)
    repaint = Repaint(None, None)
    if tab is None:
        tab = Tab(SolvedMap(Grid(walls, *marks), problem, heat), "")
    else:
        walls = tab.solved.grid.walls
        edited = _write_run(walls, request.offset if builds_on else 0, request.bits)
        changes = tab.solved.update(Grid(walls, *marks), problem, heat, edited)
        if builds_on:
            repaint = changes
        else:
            tab.lit = tab.lit[:0]
    tab.token = secrets.token_hex(8)
    reply = _describe(tab, repaint, request)
    TABS.put(request.tab, tab)
    return reply


@call
def leave(request: TabRequest) -> None:
    TABS.take(request.tab)


@call
def group_colours(request: TabRequest) -> Shades | None:
    """By label, for a picture that should look as the screen does."""
    tab = TABS.peek(request.tab)
    return tab.solved.colouring.colours if tab else None


def _write_run(walls: Mask, offset: int, bits: Blob) -> Window | None:
    """Change the walls in place. Gives a window round the cells that differ, if any do."""
    if offset + len(bits) > (walls.size + 7) // 8:
        raise MapError(Message("engine.malformed", reason="The run ends beyond the map"))
    run = walls.ravel()[offset * 8 : (offset + len(bits)) * 8]
    cells = np.unpackbits(np.frombuffer(bits.view, np.uint8), count=len(run), bitorder="little")
    cols = walls.shape[1]
    top, left = divmod(offset * 8, cols)
    differs = np.zeros(((left + len(run)) // cols + 1, cols), np.bool_)
    np.not_equal(run, cells.view(np.bool_), out=differs.ravel()[left : left + len(run)])
    run[:] = cells
    down, across = (np.flatnonzero(differs.any(axis)).tolist() for axis in (1, 0))
    return np.s_[top + down[0] : top + down[-1] + 1, across[0] : across[-1] + 1] if down else None


def _describe(tab: Tab, repaint: Repaint, request: ViewRequest) -> ViewReply:
    solved, lang = tab.solved, request.lang
    summary = _summarise(solved, lang)
    reply = ViewReply(
        tab.token,
        Marks(**solved.grid.marks),
        # The output pane already says where moved ends are.
        None if summary.caveat else text_of(solved.note, lang),
        text_of(solved.refusal, lang),
        _change(solved.group_shades, repaint.groups),
        _change(solved.heat_shades, repaint.heat),
        summary,
        [_read_window(solved, window) for window in request.windows],
    )
    focus = request.focus
    is_on_map = not focus or (focus[0] < request.rows and focus[1] < request.cols)
    if request.explains and solved.solution and is_on_map:
        explanation = solved.problem.explain(solved.solution, focus)
        colours = solved.colouring.colours
        terms = [
            TermData(term.text(lang), term.style, FIRST_GROUP + int(colours[term.label]))
            for term in explanation.sentence.terms(lang)
        ]
        ways = [WayData(*way) for way in explanation.ways]
        reply.explanation = ExplanationData(terms, ways, explanation.broken, explanation.fades)
        if explanation.groups or explanation.fades:
            lit = _bits_of(solved.groups.labels, explanation.groups)
            reply.lit, tab.lit = _change(lit, differences(lit, tab.lit)), lit
    return reply


def _change(plane: Shades, changed: Changed) -> PlaneChange:
    if changed is None:
        return PlaneChange(None, plane)
    return PlaneChange(changed.astype(np.int32), plane.ravel()[changed])


def _bits_of(labels: Numbers, chosen: tuple[int, ...]) -> Shades:
    cells = np.zeros(labels.shape, np.bool_)
    for rows in bands(*labels.shape):
        for label in chosen:
            cells[rows] |= labels[rows] == label
    return np.packbits(cells, bitorder="little")


def _summarise(solved: SolvedMap, lang: str) -> Summary:
    grid, sizes, solution = solved.grid, solved.groups.sizes, solved.solution
    share = round(100 - 100 * int(sizes.sum()) / grid.walls.size, 1)
    general = [
        Message("board.summary.walls", share=f"{share:g}"),
        Message("board.summary.groups", count=len(sizes) - 1),
    ]
    if len(sizes) > 1:
        general.append(Message("board.summary.largest", count=int(sizes.max())))
    lines: list[OutputLine] = []
    output, more_lines, digits = solved.problem.output, 0, 1
    if solution and not solved.problem.prints_cells:
        lines, more_lines = _first_lines(solution, solved)
    elif solution and output.separator:
        printed = solution.printed
        digits = max(len(str(end)) for end in (printed.min(), printed.max()))
    return Summary(
        [FactData(words.text(lang), None) for words in general]
        + [FactData(words.text(lang), cell) for words, cell in solved.facts],
        solved.heat.name,
        solved.scale.ticks() if solution else [],
        solved.heat_keys,
        lines,
        more_lines,
        digits,
        text_of(solved.problem.constraints.moved_ends(grid), lang) if solution else None,
    )


def _first_lines(solution: Solution, solved: SolvedMap) -> tuple[list[OutputLine], int]:
    output, numbers = solution.problem.output, solution.printed[:, 0]
    lines = [OutputLine(str(number), None) for number in numbers[:_MOST_LINES].tolist()]
    if isinstance(output, Lines) and output.labels:
        shades = group_shades(solved.colouring)
        for line, label in zip(lines, output.labels(solution), strict=False):
            line.shade = int(shades[label]) if label else None
    return lines, len(numbers) - len(lines)


def _read_window(solved: SolvedMap, window: WindowRequest) -> WindowData:
    part = np.s_[window.top : window.bottom, window.left : window.right]
    if solved.groups.labels[part].size > _LARGEST_WINDOW:
        raise MapError(Message("engine.malformed", reason="A window is too large"))
    data = WindowData(window.top, window.left, window.bottom, window.right, window.fields)
    if "labels" in window.fields:
        data.labels = solved.groups.labels[part]
    if "heat" in window.fields:
        data.heat = solved.numbers[part]
    if "printed" in window.fields and solved.solution:
        data.printed = solved.problem.output.printed(solved.solution.values[part])
    return data
