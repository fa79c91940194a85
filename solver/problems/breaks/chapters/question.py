"""Chapter 1: what the problem asks of one wall, and the search that answers it."""

import numpy as np

from solver.core.grid import Cell
from solver.core.problem import Solution
from solver.lesson.builder import Change, bare_trace, swatch
from solver.lesson.course import Plan
from solver.lesson.search_builder import SearchBuilder, visits
from solver.lesson.search_log import Event, is_small
from solver.lesson.sections import Section, ask_choice, ask_number, guess, on_cells
from solver.lesson.text import text
from solver.lesson.trace import NO_NUMBER, QUESTION_MARK, Trace
from solver.problems.breaks import BREAK
from solver.problems.breaks.chapters import logs
from solver.problems.breaks.chapters.parts import solved
from solver.render.painting import FLOOD, QUEUED, WALL


def trace(solution: Solution, wall: Cell | None = None) -> Trace:
    """The flood from `wall`, or else from the best one. Small maps show each cell's turn."""
    grid = solution.grid
    wall = wall or grid.cell_at(solution.values.argmax())
    if not grid.walls[wall]:
        return bare_trace(grid, text("lesson.no_wall"))
    if is_small(grid):
        builder = SearchBuilder(grid, logs.one_flood(grid, wall))
        (joined, taken), order = builder.turns(), builder.log.order
        turns = np.arange(len(order)) + 1
        flood = builder.layer(Change(joined, order, QUEUED), Change(taken, order, FLOOD, turns))
    else:
        distances = logs.distances_from(grid, wall)
        builder = SearchBuilder(grid, logs.one_flood_by_rings(distances))
        flood = builder.rings(distances, distances >= 0, FLOOD, numbered=False)
    builder.say(0, text("lesson.1.ready", wall=wall))
    builder.say(builder.at(Event.BREAK), text("lesson.1.break"), "break")
    builder.say(builder.at(Event.TAKE), text("lesson.1.take"), "take")
    builder.say(builder.at(Event.PUSH), text("lesson.1.push"), "push")
    builder.say(builder.at(Event.RING), text("lesson.1.ring"), "take")
    builder.say(-1, text("lesson.1.print", digit=solution.printed_at(wall)), "print")
    screen = builder.screen(
        text("lesson.1.screen"),
        builder.bare_map(),
        builder.layer(Change([0, 1], builder.index(wall), WALL, [QUESTION_MARK, NO_NUMBER])),
        flood,
        outlines=[builder.outline("broken", builder.index(wall)), builder.focus()],
        legend=[swatch("wall", WALL), swatch("queued", QUEUED), swatch("counted", FLOOD)],
    )
    return builder.search_trace(
        "ring", screen, strips=[builder.queue()], counters=[visits()], click="wall"
    )


def _how_many() -> Section:
    solution, wall = solved("..#../.##.#/..#.#/##.##"), (0, 2)
    shown, count = trace(solution, wall), int(solution.values[wall])
    wrong = {count - 1: text("lesson.1.count.itself"), count + 1: text("lesson.1.count.corner")}
    return guess(shown, 0, ask_number("1.count", count, shown.length - 1, wrong, total=count))


def _which_is_next() -> Section:
    solution, wall = solved("#...#/..#../.#.../...#."), (1, 2)
    grid, log = solution.grid, logs.one_flood(solution.grid, wall)
    step = next(
        step
        for step in range(len(log))
        if log[step].head >= 3 and log[step + 1].event == Event.TAKE
    )
    waiting = [grid.cell_at(each) for each in log.order[log[step].head : log[step].tail]]
    options = on_cells(grid, oldest=waiting[0], middle=waiting[1], newest=waiting[-1])
    question = ask_choice("1.next", options, "oldest", step + 1, oldest=waiting[0])
    return guess(trace(solution, wall), step, question)


def sections() -> list[Section]:
    return [
        Section("notice", text("lesson.1.notice"), hint=text("lesson.1.hint")),
        _how_many(),
        _which_is_next(),
        Section("name", text("lesson.1.name"), hint=text("lesson.1.hint")),
    ]


PLAN = Plan(1, BREAK, trace, sections, "obvious", trace_wall=trace)
