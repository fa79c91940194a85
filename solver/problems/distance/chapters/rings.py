"""Chapter 7: a search from the target spreads ring by ring."""

import numpy as np

from solver.core.grid import Cell, sketch
from solver.core.problem import Solution, solve_grid
from solver.lesson import strides
from solver.lesson.beats import Beat, Plan, ask_choice, ask_number, guess, worded
from solver.lesson.film import CLEAR, QUESTION_MARK, Film
from solver.lesson.filming import TraceScript, visits
from solver.lesson.script import Change, swatch
from solver.lesson.text import Text, text
from solver.lesson.trace import Event, Trace, is_small, record, with_rings
from solver.problems.distance import DISTANCE
from solver.problems.distance.chapters.searches import search_from
from solver.problems.distance.solve import reached
from solver.render.painting import BLANK, QUEUED, UNREACHABLE
from solver.render.palette import HEAT_LEVELS

# The heat's two ends would look like the queue and like walls.
_NEAR, _FAR = HEAT_LEVELS // 3, HEAT_LEVELS * 5 // 6


def trace(solution: Solution) -> Trace:
    """Links count its steps, so it may not gain or lose one."""
    grid, distances = solution.grid, solution.values
    if is_small(grid):
        return with_rings(record(search_from(grid, grid.marks["target"]), grid.cols))
    unreached = int((distances < 0).sum())
    return strides.by_rings(reached(solution), distances, Event.START, Event.FINISH, unreached)


def film(solution: Solution, _wall: Cell | None, asked: Cell | None = None) -> Film:
    """An `asked` cell has a question mark at first."""
    script, distances = TraceScript(solution.grid, trace(solution)), solution.values
    script.values["previous"] = script.trace.column("number") - 1
    script.say(0, text("lesson.7.ready"))
    script.say(script.at(Event.START), text("lesson.7.start"), "start")
    script.say(script.at(Event.TAKE), text("lesson.7.take"), "take")
    script.say(script.at(Event.PUSH), text("lesson.7.push"), "push")
    script.say(script.at(Event.RING), text("lesson.7.ring"), "take")
    script.say(-1, _last_words(solution), "finish")

    shades = np.linspace(_NEAR, _FAR, distances.max() + 1).astype(np.int32)
    if script.trace.stride:
        search = script.rings(distances, reached(solution), shades, numbered=True)
    else:
        (joined, taken), order = script.turns(), script.trace.order
        found = distances.take(order)
        search = script.layer(
            Change(joined, order, QUEUED, found), Change(taken, order, shades[found], found)
        )
    left_over = script.layer(Change(script.length - 1, 1, UNREACHABLE, -1), regions=distances < 0)
    layers = [script.bare_map(), search, left_over]
    outlines = [script.focus()]
    if asked:
        cell = script.index(asked)
        layers.append(script.layer(Change(0, cell, BLANK, QUESTION_MARK), Change(1, cell, CLEAR)))
        outlines.append(script.outline("broken", cell))
    screen = script.screen(
        text("lesson.7.screen"),
        *layers,
        outlines=outlines,
        marks=script.marks("target"),
        legend=[
            swatch("queued", QUEUED),
            swatch("distance", _NEAR, (_NEAR + _FAR) // 2, _FAR),
            swatch("unreachable", UNREACHABLE),
        ],
    )
    return script.search_film("ring", screen, strips=[script.queue()], counters=[visits()])


def _last_words(solution: Solution) -> Text:
    unreached = int(np.count_nonzero(solution.values < 0))
    if not unreached:
        return text("lesson.7.finish_all")
    other_groups = len(solution.groups.sizes) - 2
    key = "lesson.7.finish_group" if other_groups == 1 else "lesson.7.finish_groups"
    return text(key, count=unreached, groups=other_groups)


def _how_far() -> Beat:
    solution, cell = solve_grid(sketch(".T#../..#../.##../....."), DISTANCE), (1, 3)
    shown, steps = film(solution, None, cell), int(solution.values[cell])
    straight = int(np.abs(np.subtract(cell, solution.grid.marks["target"])).sum())
    wrong = {straight: text("lesson.7.far.walls"), steps + 1: text("lesson.7.far.cells")}
    return guess(shown, 0, ask_number("7.far", steps, shown.length - 1, wrong, total=steps))


def _shut_in() -> Beat:
    solution, cell = solve_grid(sketch("T..#./..#../.#.../..##."), DISTANCE), (2, 2)
    shown = film(solution, None, cell)
    options = worded("7.shut", "corner", "zero", "minus")
    return guess(shown, 0, ask_choice("7.shut", options, "minus", shown.length - 1))


def beats() -> list[Beat]:
    return [
        Beat("notice", text("lesson.7.notice"), hint=text("lesson.7.hint")),
        _how_far(),
        _shut_in(),
        Beat("name", text("lesson.7.name"), hint=text("lesson.7.hint")),
    ]


PLAN = Plan(7, film, beats, "distance", in_summary=True)
