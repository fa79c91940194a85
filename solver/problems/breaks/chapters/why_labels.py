"""Chapter 5: sizes written on the cells cannot tell one group from two."""

from functools import partial

import numpy as np

from solver.core.grid import Cell, Grid
from solver.core.problem import Solution, solve_grid
from solver.lesson.beats import Beat, Painted, Plan, Question, ask_choice, guess, worded
from solver.lesson.film import CLEAR, QUESTION_MARK, Film, Layer, Screen
from solver.lesson.filming import TraceScript
from solver.lesson.script import Change, Script
from solver.lesson.text import Text, text
from solver.lesson.trace import Event
from solver.problems.breaks import BREAK
from solver.problems.breaks.chapters import parts, traces
from solver.problems.breaks.chapters.traps import find_traps
from solver.problems.breaks.explain import labels_round
from solver.render.painting import BLANK, WALL

# The wall sees the same two sizes in both.
_ONE_GROUP, _TWO_GROUPS = "#####/#.#.#/#.#.#/#...#/#####", "..#../..#../..#../.###./#####"
_WALL = (1, 2)
_SHORTCUTS = {"twice": Event.TWICE, "twins": Event.TWINS}
_EASEL = Grid(np.ones((4, 5), np.bool_))  # all walls, which defeats neither shortcut


def _sizes(script: Script, solution: Solution) -> Layer:
    """Each group's size on its cells, and no colour to tell the groups apart."""
    groups = solution.groups
    blank = np.full(len(groups.sizes), BLANK, np.uint8)
    return parts.groups_layer(script, groups, blank, groups.sizes)


def film(solution: Solution, _wall: Cell | None) -> Film:
    """At each trap, the groups beside the wall take their colours."""
    groups, script = solution.groups, TraceScript(solution.grid, traces.traps(solution))
    cells, shades = script.trace.column("cell"), parts.shades_of(groups)
    beside = parts.labels_at(groups, parts.cells_beside(script, cells))
    script.values["right"] = solution.values.take(cells)
    for has_shape, total in parts.sums(script, groups, shades, beside, "right"):
        for name, event in _SHORTCUTS.items():
            script.say(has_shape & script.at(event), text(f"lesson.5.{name}", sum=total))
    script.say(0, text("lesson.5.ready" if script.length > 1 else "lesson.5.empty"))
    steps, sides = np.nonzero(beside)
    lit = beside[steps, sides]
    colours = Change(steps + 1, lit, CLEAR), Change(steps, lit, shades[lit], groups.sizes[lit])
    screen = script.screen(
        text("lesson.screen.sizes"),
        script.bare_map(),
        _sizes(script, solution),
        script.layer(*colours, regions=groups.labels),
        outlines=[script.focus()],
    )
    return script.film(screen)


def _card(script: Script, picture: str, name: str, explains: bool) -> Screen:
    solution = parts.solved(picture)
    groups, total = solution.groups, int(solution.values[_WALL])
    labels, shades = np.arange(1, len(groups.sizes)), parts.shades_of(groups)[1:]
    size = int(groups.sizes[labels_round(solution, _WALL)[0]])
    given = {"size": size, "once": 1 + size, "both": 1 + 2 * size}
    return script.screen(
        text(f"lesson.5.{name}.screen" if explains else f"lesson.5.{name}.letter"),
        script.bare_map(solution.grid.walls),
        _sizes(script, solution),
        script.layer(
            Change(1, labels, shades, labels if explains else groups.sizes[1:]),
            regions=groups.labels,
        ),
        script.layer(Change([0, 1], script.index(_WALL), WALL, [QUESTION_MARK, total])),
        outlines=[script.outline("focus", script.index(_WALL))],
        caption=text(f"lesson.5.{name}.caption", **given) if explains else None,
    )


def _two_maps(explains: bool) -> Film:
    script = Script(parts.solved(_ONE_GROUP).grid, 2)
    script.say(0, text("lesson.5.pair.sizes"))
    script.say(1, text("lesson.5.pair.labels" if explains else "lesson.5.pair.colours"))
    one, two = (
        _card(script, _ONE_GROUP, "one", explains),
        _card(script, _TWO_GROUPS, "two", explains),
    )
    return script.film(one, two)


def judge(shortcut: str, grid: Grid) -> Painted:
    """A map defeats a shortcut only if some wall then prints another digit."""
    solution, script = solve_grid(grid, BREAK), Script(grid)
    script.say(0, text("lesson.5.easel"))
    screen = script.screen(text("lesson.screen.sizes"), script.bare_map(), _sizes(script, solution))
    right, reason = _verdict(shortcut, solution)
    return Painted(script.film(screen), right, reason)


def _verdict(shortcut: str, solution: Solution) -> tuple[bool, Text]:
    found = find_traps(solution.grid, solution.groups)
    traps = [
        {"wall": step.cell, "wrong": step.number, "right": int(solution.values[step.cell])}
        for step in found
        if step.event == _SHORTCUTS[shortcut]
    ]
    for trap in traps:
        if str(trap["wrong"])[-1] != str(trap["right"])[-1]:
            return True, text("lesson.5.defeated", **trap)
    if traps:
        return False, text("lesson.5.same_digit", **traps[0])
    return False, text(f"lesson.5.paint_{shortcut}.otherwise")


def _paint(shortcut: str) -> Beat:
    key = f"5.paint_{shortcut}"
    question = Question(key, text(f"lesson.{key}.title"), "paint", "", text(f"lesson.{key}.why"))
    return guess(judge(shortcut, _EASEL).film, 0, question)


def beats() -> list[Beat]:
    one, two = (int(parts.solved(each).values[_WALL]) for each in (_ONE_GROUP, _TWO_GROUPS))
    given = {"one": one, "two": two, "size": one - 1}
    options = worded("5.alike", "once", "both", "differ", **given)
    examples = {name: text(f"lesson.5.load.{name}") for name in ("ring", "twins")}
    return [
        Beat("notice", text("lesson.5.notice")),
        guess(_two_maps(False), 0, ask_choice("5.alike", options, "differ", 1, **given), **given),
        Beat("see", text("lesson.5.see"), _two_maps(True), 1),
        *map(_paint, _SHORTCUTS),
        Beat("name", text("lesson.5.name"), examples=examples),
    ]


_JUDGES = {f"5.paint_{shortcut}": partial(judge, shortcut) for shortcut in _SHORTCUTS}
PLAN = Plan(5, film, beats, animated=False, judges=_JUDGES)
