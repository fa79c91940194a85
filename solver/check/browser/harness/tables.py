"""Tables made once for the largest map, which would cost seconds on every small one.

The first time that a line makes a table of one value, that is set-up and is not counted. Its rows
beyond the map are one shared row. If the program writes to that, it is run again without sharing.
"""

import ast
import copy
import re
from collections.abc import Callable
from typing import Any

from .execution import Stopped

_MARGIN = 4  # rows past the map's side, and at the far end for an index of -1
_SMALL_SIDE = 40  # so that a small map fits either way round
_CHANGING = "__setitem__ __delitem__ __iadd__ append clear extend insert pop remove reverse sort"


def as_table(node: ast.expr) -> ast.expr | None:
    """`[ITEM for _ in range(N)]` as a call of `Tables.make`, if every ITEM is the same."""
    match node:
        case ast.ListComp(
            item, [ast.comprehension(ast.Name(index), ast.Call(ast.Name("range")) as places, [])]
        ) if all(_is_plain(each, index) for each in ast.walk(item)):
            inner = as_table(item) or copy.deepcopy(item)
            make = ast.Lambda(ast.arguments([], [], None, [], [], None, []), inner)
            return ast.Call(ast.Name("__table__", ast.Load()), [make, copy.deepcopy(places)], [])
    return None


def _is_plain(node: ast.AST, index: str) -> bool:
    match node:
        case ast.Name(name, ast.Load()):
            return name != index
        case ast.Call(function):
            return getattr(function, "id", None) in ("range", "float", "int", "len")
    kinds = ast.Constant, ast.Name, ast.List, ast.ListComp, ast.BinOp, ast.UnaryOp, ast.Attribute
    return isinstance(node, kinds) or not isinstance(node, ast.expr)


class Tables:
    def __init__(self, given: str | None, pulse: Callable[[], None]) -> None:
        """With no input `given`, no row is shared."""
        sides = re.findall(r"\d{1,9}", (given or "").partition("\n")[0])
        self._sides = [max(int(side), _SMALL_SIDE) + _MARGIN for side in sides]
        self._depth = 0  # of long lists, one inside another
        self._pulse, self.was_written = pulse, False
        self._made: set[int] = set()

        def refuse(*args: object, **named: object) -> None:
            self.was_written = True
            raise Stopped

        self._shared = type("list", (list,), dict.fromkeys(_CHANGING.split(), refuse))

    def is_first(self, site: int) -> bool:
        is_new = site not in self._made
        self._made.add(site)
        return is_new

    def make(self, item: Callable[[], Any], places: range) -> list[Any]:
        count = len(places)
        if count <= _SMALL_SIDE:
            return [item() for _ in places]
        self._pulse()
        own = self._sides[min(self._depth, len(self._sides) - 1)] if self._sides else count
        self._depth += 1
        first = item()
        if first is item():
            rows = [first] * count
        elif count > own + _MARGIN and type(first) is list and first:  # heapq fills [] unnoticed
            rows = [item() for _ in range(own + _MARGIN)]
            rows[-_MARGIN:-_MARGIN] = [self._read_only(first)] * (count - len(rows))
        else:
            rows = [item() for _ in places]
        self._depth -= 1
        return rows

    def _read_only(self, value: Any) -> Any:
        return self._shared(map(self._read_only, value)) if type(value) is list else value
