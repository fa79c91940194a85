"""Chapter 1: what the problem asks of one wall, and the search that answers it."""

import numpy as np

from solver.core.grid import Cell
from solver.core.problem import Solution
from solver.lesson.beats import Beat, Plan, ask_choice, ask_number, guess, on_cells
from solver.lesson.film import NO_NUMBER, QUESTION_MARK, Film
from solver.lesson.filming import TraceScript, visits
from solver.lesson.script import Change, still, swatch
from solver.lesson.text import text
from solver.lesson.trace import Event, is_small
from solver.problems.breaks.chapters import traces
from solver.problems.breaks.chapters.parts import solved
from solver.render.painting import FLOOD, QUEUED, WALL


def film(solution: Solution, wall: Cell | None) -> Film:
    """The flood from `wall`, or else from the best one. Small maps show each cell's turn."""
    grid = solution.grid
    if wall is None or not grid.walls[wall]:
        wall = grid.cell_at(solution.values.argmax())
    if not grid.walls[wall]:
        return still(grid, text("lesson.no_wall"))
    if is_small(grid):
        script = TraceScript(grid, traces.one_flood(grid, wall))
        (joined, taken), order = script.turns(), script.trace.order
        turns = np.arange(len(order)) + 1
        flood = script.layer(Change(joined, order, QUEUED), Change(taken, order, FLOOD, turns))
    else:
        distances = traces.distances_from(grid, wall)
        script = TraceScript(grid, traces.one_flood_by_rings(distances))
        flood = script.rings(distances, distances >= 0, FLOOD, numbered=False)
    script.say(0, text("lesson.1.ready", wall=wall))
    script.say(script.at(Event.BREAK), text("lesson.1.break"), "break")
    script.say(script.at(Event.TAKE), text("lesson.1.take"), "take")
    script.say(script.at(Event.PUSH), text("lesson.1.push"), "push")
    script.say(script.at(Event.RING), text("lesson.1.ring"), "take")
    script.say(-1, text("lesson.1.print", digit=solution.printed_at(wall)), "print")
    screen = script.screen(
        text("lesson.1.screen"),
        script.bare_map(),
        script.layer(Change([0, 1], script.index(wall), WALL, [QUESTION_MARK, NO_NUMBER])),
        flood,
        outlines=[script.outline("broken", script.index(wall)), script.focus()],
        legend=[swatch("wall", WALL), swatch("queued", QUEUED), swatch("counted", FLOOD)],
    )
    return script.search_film(
        "ring", screen, strips=[script.queue()], counters=[visits()], click="wall"
    )


def _how_many() -> Beat:
    solution, wall = solved("..#../.##.#/..#.#/##.##"), (0, 2)
    shown, count = film(solution, wall), int(solution.values[wall])
    wrong = {count - 1: text("lesson.1.count.itself"), count + 1: text("lesson.1.count.corner")}
    return guess(shown, 0, ask_number("1.count", count, shown.length - 1, wrong, total=count))


def _which_is_next() -> Beat:
    solution, wall = solved("#...#/..#../.#.../...#."), (1, 2)
    grid, trace = solution.grid, traces.one_flood(solution.grid, wall)
    step = next(
        step
        for step in range(len(trace))
        if trace[step].head >= 3 and trace[step + 1].event == Event.TAKE
    )
    waiting = [grid.cell_at(each) for each in trace.order[trace[step].head : trace[step].tail]]
    options = on_cells(grid, oldest=waiting[0], middle=waiting[1], newest=waiting[-1])
    question = ask_choice("1.next", options, "oldest", step + 1, oldest=waiting[0])
    return guess(film(solution, wall), step, question)


def beats() -> list[Beat]:
    return [
        Beat("notice", text("lesson.1.notice"), hint=text("lesson.1.hint")),
        _how_many(),
        _which_is_next(),
        Beat("name", text("lesson.1.name"), hint=text("lesson.1.hint")),
    ]


PLAN = Plan(1, film, beats, "obvious")
