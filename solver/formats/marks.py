"""The start and the target: the user's, or else those that the file shows."""

from collections.abc import Collection

from solver.core.constraints import corners
from solver.core.errors import MapError
from solver.core.grid import MARKS, Grid
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.formats.choices import Candidate, Choice, Found, Options, Question, as_walls, quoted


def with_marks(
    found: Found, options: Options, problem: Problem, problems: Collection[Problem]
) -> tuple[Grid, list[Message]]:
    marks, labels = found.grid.marks, dict(found.labels)
    if marks.keys() == labels.keys() == {"start"} and "start" not in problem.marks:
        # Where a problem has no start, the one cell that a map marks is its target.
        marks, labels = {"target": marks["start"]}, {"target": labels["start"]}
    notes: list[Message] = []
    values: dict[str, object]
    for mark in MARKS:
        if given := getattr(options, mark):
            marks[mark] = given
            user = next((each for each in problems if mark in each.marks), None)
            if user and not options.problem and mark not in problem.marks:
                values = {"problem": problem.name, "other": user.name}
                notes.append(Choice(f"reading.{mark}_unused", "problem", user.name, **values))
        elif mark in labels:
            row, col = marks[mark]
            values = {"symbol": labels[mark], "row": row, "col": col}
            notes.append(Choice(f"reading.{mark}_mark", mark, (row, col), **values))
    try:
        return Grid(found.grid.walls, **marks), notes
    except MapError as error:
        is_our_choice = options.walls is None and not options.invert
        if not (error.message.key.endswith("_on_wall") and found.problem and is_our_choice):
            raise
        # The walls may have been taken the wrong way round.
        symbols = found.problem.symbols
        cause = Message("reading.wall_was", fault=error.message, wall=quoted(symbols.wall))
        raise Question(cause, [as_walls(symbols.open)]) from error


def with_corner_ends(grid: Grid, problem: Problem, options: Options) -> Grid:
    """The map with the ends that it lacks in the judge's corners. A walled corner is a question."""
    placed, judged = problem.place_marks(grid, None).grid, corners(grid)
    moved = {
        mark: cell
        for mark, cell in placed.marks.items()
        if mark not in grid.marks and cell not in judged.values()
    }
    if moved and problem.constraints.corner_ends:
        walled = [corner for corner in judged.values() if grid.walls[corner]]
        candidates = [Candidate(Message("reading.as.ends", **placed.marks), moved)]
        is_walled_in = grid.walls[[0, -1]].mean() + grid.walls[:, [0, -1]].mean() > 1.8
        if len(walled) == 2 and not (grid.marks or is_walled_in):
            # It may be the input of a problem that swaps the digits.
            label = Message("reading.as.inverted")
            candidates.append(Candidate(label, {"invert": not options.invert}))
        raise Question(Message("constraints.walled_corner", cell=walled[0]), candidates)
    return placed
