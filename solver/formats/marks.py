"""The start and the target: the user's, or else those that the file shows."""

from collections.abc import Collection

from solver.core.errors import MapError
from solver.core.grid import MARKS, Grid
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.formats.choices import Choice, Found, Options, quoted


def with_marks(
    found: Found, options: Options, problem: Problem, problems: Collection[Problem]
) -> tuple[Grid, list[Message]]:
    marks, labels = found.grid.marks, dict(found.labels)
    if marks.keys() == labels.keys() == {"start"} and "start" not in problem.marks:
        # Where a problem has no start, the one cell that a map marks is its target.
        marks, labels = {"target": marks["start"]}, {"target": labels["start"]}
    notes: list[Message] = []
    for mark in MARKS:
        if given := getattr(options, mark):
            marks[mark] = given
            notes += _unused(mark, options, problem, problems)
        elif mark in labels:
            row, col = marks[mark]
            values = {"symbol": labels[mark], "row": row, "col": col}
            notes.append(Choice(f"reading.{mark}_mark", mark, (row, col), **values))
    try:
        return Grid(found.grid.walls, **marks), notes
    except MapError as error:
        # A mark on a wall may mean that the walls were taken the wrong way round.
        if not error.message.key.endswith("_on_wall") or not (walls := _walls_choice(found)):
            raise
        raise MapError(Message("reading.because", fault=error.message, note=walls)) from error


def _unused(
    mark: str, options: Options, problem: Problem, problems: Collection[Problem]
) -> list[Message]:
    user = next((each for each in problems if mark in each.marks), None)
    if options.problem or mark in problem.marks or user is None:
        return []
    note = Choice(f"reading.{mark}_unused", "problem", problem=problem.name, other=user.name)
    return [note.suggesting(user.name)]


def _walls_choice(found: Found) -> Choice | None:
    choices = (note for note in found.notes if isinstance(note, Choice))
    noted = next((note for note in choices if note.option in ("walls", "threshold")), None)
    if noted or not found.problem or found.problem.needs_target:
        return noted
    wall, other = found.problem.symbols.wall, found.problem.symbols.open
    values = {"wall": quoted(wall), "open": quoted(other)}
    return Choice("reading.wall_was", "walls", (wall,), (other, wall), **values).suggesting(other)
