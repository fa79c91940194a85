"""Wallbreak solves three grid problems: break (16946), distance (14940) and route (2206).

The names in `__all__` are the library. Every other module and name is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.core.errors import MapError
    from solver.core.groups import Groups, label_groups
    from solver.core.search import distances_to
    from solver.problems.breaks.solve import break_counts
    from solver.problems.route.solve import route_length

__all__ = [
    "Groups",
    "MapError",
    "break_counts",
    "distances_to",
    "label_groups",
    "route_length",
    "solve",
]

# Loaded on first use: the command line passes through here before it can handle Ctrl-C.
_MODULES = {
    "Groups": "core.groups",
    "MapError": "core.errors",
    "break_counts": "problems.breaks.solve",
    "distances_to": "core.search",
    "label_groups": "core.groups",
    "route_length": "problems.route.solve",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        return getattr(import_module(f"solver.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def solve(text: str, problem: str | None = None) -> str:
    r"""The judge's output for a map. With no `problem`, the map's own spelling decides.

    Raises `MapError` if `text` is no map, or the problem has no answer on it.

    >>> solve("3 3\n101\n010\n101\n")
    '303\n050\n303\n'
    >>> solve("1 3\n010\n", "route")
    '3\n'
    """
    from solver.core.problem import solve_grid
    from solver.formats.judge import write_output
    from solver.formats.reader import Options, read_map
    from solver.problems import PROBLEMS, find_problem

    reading = read_map(
        text, Options(problem=None if problem is None else find_problem(problem)), PROBLEMS.values()
    )
    return write_output(solve_grid(reading.grid, reading.problem)).decode("ascii")
