"""What `import solver` gives. Streamlit and Matplotlib load only in the functions that use them."""

from functools import partial
from numbers import Integral
from typing import TYPE_CHECKING, Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from solver.core.errors import MapError as MapError
from solver.core.errors import printable
from solver.core.grid import Cell, Grid, Mask, as_walls
from solver.core.groups import Groups as Groups
from solver.core.groups import label_groups as label_groups
from solver.core.messages import LANGUAGES, Message
from solver.core.problem import Problem, Solution, solve_grid
from solver.core.search import distances_to as distances_to
from solver.formats.judge import write_output
from solver.formats.reader import Options, read_map
from solver.problems import PROBLEMS, find_problem
from solver.problems.breaks.solve import break_counts as break_counts
from solver.problems.route.solve import route_length as route_length

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from starlette.routing import BaseRoute

_LOWEST_BOARD = 200  # pixels


def solve(
    text: str | ArrayLike,
    problem: str | None = None,
    *,
    start: Cell | None = None,
    target: Cell | None = None,
) -> str:
    r"""The judge's output for a map: its text, or an array with 1 at each wall.

    With no `problem`, a text's own spelling decides, and an array is a map for break.
    Raises `MapError` if it is no map, or the problem has no answer on it.

    >>> solve("3 3\n101\n010\n101\n")
    '303\n050\n303\n'
    >>> solve([[0, 1, 0]], "route")
    '3\n'
    """
    return write_output(_solution(text, problem, start, target)).decode("ascii")


def figure(
    walls: str | ArrayLike,
    problem: str | None = None,
    *,
    start: Cell | None = None,
    target: Cell | None = None,
    lang: str = "en",
) -> "Figure":
    """A Matplotlib figure of a map's groups beside its heatmap. It takes what `solve` takes."""
    from solver.render.figure import compose_figure

    _require(lang in LANGUAGES, "lang", lang)
    sheet = compose_figure(_solution(walls, problem, start, target), lang)
    # Without this, a notebook shows a figure only after pyplot has drawn one.
    vars(sheet.figure)["_repr_png_"] = partial(sheet.save, "png")
    return sheet.figure


@overload
def board(
    walls: ArrayLike, problem: str | None = ..., *, height: int = ..., key: str | int | None = ...
) -> Mask: ...
@overload
def board(*, whole_page: Literal[True]) -> None: ...
def board(
    walls: ArrayLike | None = None,
    problem: str | None = None,
    *,
    height: int = 520,
    key: str | int | None = None,
    whole_page: bool = False,
) -> Mask | None:
    """Show the live board in a Streamlit script, and return its walls as a new boolean array.

    Each edit of the walls reruns the script. `walls` replaces the map when it differs both from
    the last run's `walls` and from what that run got back. The app needs `routes()`.
    With `whole_page=True` and no other argument, it is Wallbreak's own page, and returns None.
    """
    from solver.hosts.server import component

    if whole_page:
        _require(walls is None and problem is None and key is None, "whole_page", whole_page)
        component.fill_page()
        return None
    _require(isinstance(height, Integral) and height >= _LOWEST_BOARD, "height", height)
    _require(isinstance(key, str | int | None), "key", key)
    name = "" if key is None else str(key)
    return component.show_in_box(_walls(walls), _problem(problem), int(height), name)


def routes() -> "list[BaseRoute]":
    """What a script with a `board` must serve: `st.App(page, routes=solver.routes())`."""
    from solver.hosts.server import app

    return app.routes()


def _solution(
    source: str | ArrayLike, name: str | None, start: Cell | None, target: Cell | None
) -> Solution:
    if isinstance(source, str):
        options = Options(problem=None if name is None else find_problem(name))
        reading = read_map(source, options, PROBLEMS.values())
        grid, problem = reading.grid, reading.problem
    else:
        grid, problem = Grid(_walls(source)), _problem(name)
    marks = grid.marks
    for mark, cell in (("start", start), ("target", target)):
        if cell is not None:
            pair = tuple(cell) if np.iterable(cell) else ()
            _require(len(pair) == 2 and all(isinstance(at, Integral) for at in pair), mark, cell)
            marks[mark] = int(cell[0]), int(cell[1])
    return solve_grid(Grid(grid.walls, **marks), problem)


def _problem(name: str | None) -> Problem:
    return find_problem("break" if name is None else name)


def _walls(cells: ArrayLike | None) -> Mask:
    """A copy. A 2 is refused, since in a judge's input it is the target and no wall."""
    try:
        numbers = np.asarray(cells)
    except ValueError:  # rows of different lengths
        raise MapError(Message("grid.not_a_table")) from None
    walls = as_walls(numbers)
    if (others := numbers[numbers != walls]).size:
        raise MapError(Message("library.not_a_cell", value=others[0]))
    return walls.copy()


def _require(is_good: bool, name: str, value: object) -> None:
    if not is_good:
        shown = printable(repr(value)[:40])
        raise MapError(Message(f"library.bad_{name}", value=shown, least=_LOWEST_BOARD))
