"""Chapter 10: one search over (row, col, wall used)."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.core.grid import Grid, sketch
from solver.core.problem import Solution, solve_grid
from solver.lesson.builder import Change, TraceBuilder, strip, swatch
from solver.lesson.course import Plan
from solver.lesson.packing import Integers
from solver.lesson.search_builder import visits
from solver.lesson.search_log import NO_CELL
from solver.lesson.sections import Link, Section, ask_choice, guess, worded
from solver.lesson.text import text
from solver.lesson.trace import Screen, Trace
from solver.problems.examples import load_example
from solver.problems.route import ROUTE
from solver.problems.route.chapters.ends import WINDING
from solver.render.painting import FIRST_GROUP, FLOOD, QUEUED, WALL

_SHADES = (FLOOD, FIRST_GROUP + 4)  # by `used`: a blue and a violet
_TAGS = ("ready", "start", "take", "push", "found", "none")
_READY, _START, _TAKE, _PUSH, _FOUND, _NONE = range(len(_TAGS))
# The short way to (2, 1) spends the break that the last wall needs.
_TEMPTING = "S../##./.../.##/###/..T"
_PRACTICE = {
    "2178": "미로 탐색",
    "2667": "단지번호붙이기",
    "14940": "쉬운 최단거리",
    "7576": "토마토",
    "16932": "모양 만들기",
    "2206": "벽 부수고 이동하기",
    "14442": "벽 부수고 이동하기 2",
    "16946": "벽 부수고 이동하기 4",
}


class _Step(NamedTuple):
    kind: int
    row: int = 0
    col: int = 0
    used: int = 0
    length: int = 0


def _search(grid: Grid) -> Iterator[_Step]:
    first = (*grid.marks["start"], 0)
    lengths, queue = {first: 1}, deque([first])
    yield _Step(_READY)
    yield _Step(_START, *first, 1)
    while queue:
        row, col, used = state = queue.popleft()
        yield _Step(_TAKE, *state, lengths[state])
        if (row, col) == grid.target:
            yield _Step(_FOUND, *state, lengths[state])
            return
        for cell in grid.neighbours((row, col)):
            other = (*cell, used + int(grid.walls[cell]))
            if other[2] <= 1 and other not in lengths:
                lengths[other] = lengths[state] + 1
                queue.append(other)
                yield _Step(_PUSH, *other, lengths[other])
    yield _Step(_NONE)


def trace(solution: Solution) -> Trace:
    grid = solution.grid
    steps = np.array(list(_search(grid)))
    kind, row, col, used, length = steps.T
    joins = (kind == _START) | (kind == _PUSH)
    head, tail = np.cumsum(kind == _TAKE), np.cumsum(joins)
    builder = TraceBuilder(grid, len(kind), row=row, col=col, used=used, number=length, visits=head)
    builder.say(0, text("lesson.10.ready"))
    for each, tag in enumerate(_TAGS[1:], 1):
        builder.say(kind == each, text(f"lesson.10.{tag}"), tag)
    builder.say((kind == _PUSH) & grid.walls[row, col], text("lesson.10.break"), "push")

    # A ring ends just before a longer way is taken from the queue.
    longest = np.maximum.accumulate(length * (kind == _TAKE))
    closes = np.append(longest[1:] > longest[:-1], True) | (kind == _READY)
    states = {"row": row[joins], "col": col[joins], "used": used[joins]}
    return builder.trace(
        *(_floor(builder, steps, floor) for floor in (0, 1)),
        closes=closes,
        unit=text("lesson.unit.ring"),
        strips=[strip("queue", "({row}, {col}, {used})", head, tail - head, QUEUED, **states)],
        counters=[visits()],
    )


def _floor(builder: TraceBuilder, steps: Integers, floor: int) -> Screen:
    kind, row, col, used, length = steps.T
    is_here = (used == floor) & (length > 0)
    cells = row * builder.grid.cols + col
    shades = np.where((kind == _START) | (kind == _PUSH), QUEUED, _SHADES[floor])
    shades[(shades != QUEUED) & builder.grid.walls[row, col]] = WALL
    changes = Change(np.flatnonzero(is_here), cells[is_here], shades[is_here], length[is_here])
    return builder.screen(
        text(f"lesson.10.screen.{floor}"),
        builder.bare_map(),
        builder.layer(changes),
        outlines=[builder.outline("focus", np.where(is_here, cells, NO_CELL))],
        marks=builder.marks("start", "target"),
        legend=[swatch("queued", QUEUED), swatch("taken", _SHADES[floor])],
    )


def _into_a_wall(solution: Solution) -> Section:
    steps, grid = list(_search(solution.grid)), solution.grid
    at = next(
        at
        for at, step in enumerate(steps)
        if step.kind == _PUSH and grid.walls[step.row, step.col] and steps[at - 1].kind == _TAKE
    )
    before, (_, row, col, _, _) = steps[at - 1], steps[at]
    given = {"state": (before.row, before.col, before.used), "r": row, "c": col}
    options = worded("10.step", "same", "used", "never", **given)
    question = ask_choice("10.step", options, "used", at, **given)
    return guess(trace(solution), at - 1, question, **given)


def _one_array() -> Section:
    solution = solve_grid(sketch(_TEMPTING), ROUTE)
    shown, steps = trace(solution), list(_search(solution.grid))
    at = next(at for at, step in enumerate(steps) if step[:4] == (_PUSH, 2, 1, 0))
    given = {"total": steps[-1].length}
    options = worded("10.visited", "fine", "longer", "lost", **given)
    return guess(shown, at, ask_choice("10.visited", options, "lost", shown.length - 1, **given))


def sections() -> list[Section]:
    solution = solve_grid(load_example(WINDING).grid, ROUTE)
    shown, site = trace(solution), ROUTE.judge.url.removesuffix(ROUTE.judge.number)
    links = [
        Link(f"{number} {title}", site + number, text(f"lesson.practice.{number}"))
        for number, title in _PRACTICE.items()
    ]
    return [
        Section("notice", text("lesson.10.notice"), shown),
        _into_a_wall(solution),
        _one_array(),
        Section(
            "name",
            text("lesson.10.name"),
            hint=text("lesson.9.hint"),
            examples={WINDING: text("lesson.9.load")},
        ),
        Section("practise", text("lesson.10.practise"), shown, shown.length - 1, links=links),
    ]


PLAN = Plan(10, ROUTE, trace, sections, "states", session=2, largest=128)
