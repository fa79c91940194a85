"""Chapter 4: each wall adds up the groups beside it."""

import numpy as np

from solver.core.grid import SIDES, Cell
from solver.core.messages import Message
from solver.core.problem import Solution
from solver.lesson.beats import Beat, Option, Plan, ask_choice, ask_number, guess
from solver.lesson.film import MOST_CHIPS, QUESTION_MARK, Film, Strip
from solver.lesson.filming import TraceScript
from solver.lesson.packing import Integers
from solver.lesson.script import Change, Script, still, strip
from solver.lesson.text import text
from solver.lesson.trace import NO_CELL, Event
from solver.problems.breaks.chapters import parts, traces
from solver.problems.breaks.explain import labels_round
from solver.render.painting import WALL, Shades, paint_heat
from solver.render.palette import LIGHT

_SIDE_NAMES = ("up", "left", "right", "down")


def film(solution: Solution, _wall: Cell | None) -> Film:
    grid, groups = solution.grid, solution.groups
    if not grid.walls.any():
        return still(grid, text("lesson.no_wall"))
    script, shades = TraceScript(grid, traces.adding(solution)), parts.shades_of(groups)
    cells, sides = script.trace.column("cell"), script.trace.column("side")
    beside = parts.cells_beside(script, cells)
    is_look = script.at(Event.ADD, Event.REPEAT, Event.NOTHING)
    looked_at = np.where(is_look, beside[np.arange(script.length), sides], NO_CELL)
    sides_seen = np.where(is_look, sides + 1, len(SIDES) * script.at(Event.PRINT))
    seen = parts.labels_at(groups, beside) * (np.arange(len(SIDES)) < sides_seen[:, None])
    _narrate(script, solution, shades, looked_at, seen)

    if script.trace.stride:  # numbers are too small to read, so a finished wall shows its heat
        walls, finished = parts.finished_walls(script)
        heat = paint_heat(solution, LIGHT).shades.take(walls)
        totals = Change(finished, walls, heat, solution.values.take(walls))
    else:
        totals = Change(
            np.arange(1, script.length), cells[1:], WALL, script.trace.column("number")[1:]
        )
    screen = script.screen(
        text("lesson.4.screen"),
        script.bare_map(),
        parts.groups_layer(script, groups, shades, np.arange(len(shades))),
        script.layer(totals),
        outlines=[script.outline("beside", looked_at), script.focus()],
        legend=[parts.groups_swatch()],
    )
    table = _sizes_in_use(solution, shades, parts.labels_at(groups, beside), seen)
    return script.search_film("wall", screen, parts.output_screen(script, solution), strips=[table])


def _narrate(
    script: TraceScript, solution: Solution, shades: Shades, looked_at: Integers, seen: Integers
) -> None:
    script.values["label"] = parts.labels_at(solution.groups, looked_at)
    script.values["digit"] = solution.printed.take(script.trace.column("cell"))
    script.say(0, text("lesson.4.ready"))
    script.say(script.at(Event.WALL), text("lesson.4.wall"), "wall")
    looks = {
        "add": script.at(Event.ADD),
        "repeat": script.at(Event.REPEAT),
        "blocked": script.at(Event.NOTHING) & (looked_at != NO_CELL),
        "edge": script.at(Event.NOTHING) & (looked_at == NO_CELL),
    }
    printing, sides = script.at(Event.PRINT), script.trace.column("side")
    for has_shape, total in parts.sums(script, solution.groups, shades, seen):
        script.say(has_shape & printing, text("lesson.4.print", sum=total), "print")
        for tag, steps in looks.items():
            for side in np.unique(sides[has_shape & steps]):
                name = Message(f"lesson.side.{_SIDE_NAMES[side]}")
                words = text(f"lesson.4.{tag}", side=name, sum=total)
                is_idle = tag in ("blocked", "edge")
                script.say(has_shape & steps & (sides == side), words, tag, is_idle)


def _sizes_in_use(solution: Solution, shades: Shades, beside: Integers, seen: Integers) -> Strip:
    """The finished table or, if that is too long, the stretch of it that this wall needs."""
    sizes = solution.groups.sizes[1:]
    latest = beside.max(axis=1) - MOST_CHIPS + 2
    first = np.clip(latest, 0, max(len(sizes) - MOST_CHIPS, 0))
    count, labels = np.full(len(first), len(sizes)), np.arange(len(sizes)) + 1
    chip = "{label}: {size:,}"
    return strip(
        "sizes", chip, first, count, shades[1:], list(seen.T - 1), label=labels, size=sizes
    )


def one_sum(solution: Solution, wall: Cell) -> Film:
    """Two steps: a wall with a question mark, and then its sum."""
    groups, script = solution.groups, Script(solution.grid, 2)
    shades, cell, total = parts.shades_of(groups), script.index(wall), int(solution.values[wall])
    cells = np.array([NO_CELL, cell])
    seen = parts.labels_at(groups, parts.cells_beside(script, cells))
    script.locate(cell)
    script.values["number"] = total
    for steps, terms in parts.sums(script, groups, shades, seen):
        digit = solution.printed_at(wall)
        script.say(steps, text("lesson.4.print", sum=terms, digit=digit))
    script.say(0, text("lesson.4.asked"))
    screen = script.screen(
        text("lesson.screen.labels"),
        script.bare_map(),
        parts.groups_layer(script, groups, shades, np.arange(len(shades))),
        script.layer(Change([0, 1], cell, WALL, [QUESTION_MARK, total])),
        outlines=[script.outline("focus", cell)],
    )
    return script.film(screen, strips=[_sizes_in_use(solution, shades, seen, seen)])


def _which_side() -> Beat:
    solution, wall = parts.solved("##.../##.#./..#../.#.##/.#..#"), (2, 2)
    grid = solution.grid
    options = [
        Option(name, text(f"lesson.side.{name}"), row * grid.cols + col)
        for name, (row, col) in zip(_SIDE_NAMES, grid.neighbours(wall), strict=True)
    ]
    return guess(one_sum(solution, wall), 0, ask_choice("4.side", options, "right", 1))


def _what_it_prints() -> Beat:
    solution, wall = parts.solved("...#../.#.#../..#..#/##.##."), (2, 2)
    total, digit = int(solution.values[wall]), int(solution.printed[wall])
    beside = [int(solution.groups.sizes[label]) for label in labels_round(solution, wall)]
    twice = 1 + sum(beside)
    wrong = {
        **dict.fromkeys((twice, twice % 10), text("lesson.4.prints.twice")),
        **dict.fromkeys((total - 1, (total - 1) % 10), text("lesson.4.prints.itself")),
        total: text("lesson.4.prints.whole", total=total),
    }
    question = ask_number("4.prints", digit, 1, wrong, total=total, digit=digit)
    return guess(one_sum(solution, wall), 0, question)


def beats() -> list[Beat]:
    return [
        Beat("notice", text("lesson.4.notice"), hint=text("lesson.4.hint")),
        _which_side(),
        _what_it_prints(),
        Beat("name", text("lesson.4.name"), hint=text("lesson.4.hint")),
    ]


PLAN = Plan(4, film, beats, "label", in_summary=True)
