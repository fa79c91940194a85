"""Chapter 3: one flood for each group."""

import numpy as np

from solver.core.grid import Cell
from solver.core.problem import Solution
from solver.lesson.beats import Beat, Plan, ask_choice, ask_number, guess, on_cells
from solver.lesson.film import MOST_CHIPS, Film, Strip
from solver.lesson.filming import TraceScript, visits
from solver.lesson.script import Change, strip, swatch
from solver.lesson.text import text
from solver.lesson.trace import Event
from solver.problems.breaks.chapters import parts, traces
from solver.render.painting import QUEUED, Shades


def film(solution: Solution, _wall: Cell | None) -> Film:
    grid, groups = solution.grid, solution.groups
    script, shades = TraceScript(grid, traces.labelling(solution)), parts.shades_of(groups)
    script.values["label"] = groups.labels.take(script.trace.column("cell"))
    script.say(0, text("lesson.3.ready" if script.length > 1 else "lesson.no_open_cell"))
    for event in (Event.START, Event.TAKE, Event.PUSH, Event.SIZE):
        name = event.name.lower()
        script.say(script.at(event), text(f"lesson.3.{name}"), name)
    scans, is_wall = script.at(Event.SCAN), script.trace.column("number") == 0
    script.say(scans, text("lesson.3.scan"), "scan", idle=True)
    script.say(scans & is_wall, text("lesson.3.scan_wall"), "scan", idle=True)

    if script.trace.stride:
        labels = np.arange(1, len(groups.sizes))
        finished = Change(script.when("done", labels - 1), labels, shades[1:], labels)
        labelled = script.layer(finished, regions=groups.labels)
    else:
        (joined, taken), order = script.turns(), script.trace.order
        given = groups.labels.take(order)
        labelled = script.layer(
            Change(joined, order, QUEUED, given), Change(taken, order, shades[given], given)
        )
    screen = script.screen(
        text("lesson.screen.labels"),
        script.bare_map(),
        labelled,
        outlines=[script.focus()],
        legend=[swatch("queued", QUEUED), parts.groups_swatch()],
    )
    strips = [script.queue(), _sizes_so_far(script, solution, shades)]
    return script.search_film("group", screen, strips=strips, counters=[visits()])


def _sizes_so_far(script: TraceScript, solution: Solution, shades: Shades) -> Strip:
    """The table as it fills. Its newest entries stay in view."""
    done, sizes = script.trace.column("done"), solution.groups.sizes[1:]
    newest = np.where(script.at(Event.SIZE), done - 1, -1)
    first, labels = np.maximum(done - MOST_CHIPS, 0), np.arange(len(sizes)) + 1
    chip = "{label}: {size:,}"
    return strip("sizes", chip, first, done, shades[1:], [newest], label=labels, size=sizes)


def _where_next() -> Beat:
    solution = parts.solved("..#.#./#...#./####../..#.##")
    events = traces.labelling(solution).column("event")
    step = int(np.argmax(events == Event.SIZE))
    reveal = step + int(np.argmax(events[step:] == Event.START))
    options = on_cells(solution.grid, wall=(0, 2), labelled=(0, 3), fresh=(0, 5), later=(3, 0))
    return guess(film(solution, None), step, ask_choice("3.where", options, "fresh", reveal))


def _how_many_visits() -> Beat:
    solution = parts.solved("..#./..#./###./.#..")
    shown, open_cells = film(solution, None), int(solution.groups.sizes.sum())
    wrong = {
        solution.values.size: text("lesson.3.visits.walls"),
        len(solution.groups.sizes) - 1: text("lesson.3.visits.groups"),
    }
    given = {"total": open_cells, "obvious": int(solution.values.sum())}
    return guess(shown, 0, ask_number("3.visits", open_cells, shown.length - 1, wrong, **given))


def beats() -> list[Beat]:
    return [
        Beat("notice", text("lesson.3.notice")),
        _where_next(),
        _how_many_visits(),
        Beat("name", text("lesson.3.name")),
    ]


PLAN = Plan(3, film, beats, "label", in_summary=True)
