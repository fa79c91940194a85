"""Wallbreak's library: the names in `__all__`. Every other module and name is internal."""

from typing import TYPE_CHECKING

__all__ = [
    "Groups",
    "MapError",
    "board",
    "break_counts",
    "distances_to",
    "figure",
    "label_groups",
    "route_length",
    "routes",
    "solve",
]

if TYPE_CHECKING:
    from solver.library import (
        Groups,
        MapError,
        board,
        break_counts,
        distances_to,
        figure,
        label_groups,
        route_length,
        routes,
        solve,
    )
else:

    def __getattr__(name: str) -> object:
        """Loads the library on first use, since a command must handle Ctrl-C before NumPy loads."""
        if name not in __all__:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        from solver import library

        return getattr(library, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
