"""Built-in operations that go through a whole container, and how many items each one touches."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

# Roughly how many items of each kind of work take as long as one line of Python.
ITEMS_PER_LINE = {
    "lines": 1,
    "filled": 1,  # a new array, by a comprehension
    "fresh": 100,  # a new array, by multiplying
    "copy": 20,
    "deepcopy": 1,
    "shift": 100,
    "search": 4,
    "scan": 4,
    "text": 10,
}
SEQUENCES = (list, tuple, deque)
VALUES: type = type({}.values())
_CONTAINERS = frozenset(
    (*SEQUENCES, set, frozenset, dict, range, VALUES, type({}.keys()), type({}.items()))
)
_TEXTS = frozenset((str, bytes, bytearray))
_CHARACTERS_PER_ITEM = 64  # they are copied and compared in blocks


def size(value: Any) -> int:
    kind = type(value)
    if kind in _CONTAINERS:
        return len(value[: 1 << 30] if kind is range else value)
    return len(value) // _CHARACTERS_PER_ITEM if kind in _TEXTS else 0


def position(items: Any, item: object) -> int | None:
    try:
        return int(items.index(item))
    except ValueError:
        return None


def _first_argument(owner: object, args: tuple[Any, ...]) -> int:
    return size(args[0]) if args else 0


def _only_argument(owner: object, args: tuple[Any, ...]) -> int:
    return size(args[0]) if len(args) == 1 else 0


def _whole(owner: object, args: tuple[Any, ...]) -> int:
    return size(owner) or _first_argument(owner, args)


def _after_index(owner: object, args: tuple[Any, ...]) -> int:
    if type(owner) is list and args and isinstance(args[0], int):
        return max(0, len(owner) - args[0]) if args[0] >= 0 else min(len(owner), -args[0])
    return 0


def _until_found(owner: Any, args: tuple[Any, ...]) -> int:
    if type(owner) in SEQUENCES and len(args) == 1:
        return position(owner, args[0]) or 0
    return 0


def _removal(owner: object, args: tuple[Any, ...]) -> int:
    return len(owner) if type(owner) is list else _until_found(owner, args)


def _new_bytes(owner: object, args: tuple[Any, ...]) -> int:
    if args and isinstance(args[0], int):
        return args[0] // _CHARACTERS_PER_ITEM
    return _first_argument(owner, args)


def _nested(owner: object, args: tuple[Any, ...]) -> int:
    rows = args[0] if args and type(args[0]) in SEQUENCES else ()
    return _first_argument(owner, args) + sum(map(size, rows))


def _mapped(owner: object, args: tuple[Any, ...]) -> int:
    """As in map(max, rows), which goes through every row."""
    return _nested(owner, args[1:]) if args and args[0] in (max, min, sum, sorted, set) else 0


class Cost(NamedTuple):
    kind: str
    items: Callable[[object, tuple[Any, ...]], int]  # from a method's object and the arguments


COSTS = {
    **dict.fromkeys(("pop", "insert"), Cost("shift", _after_index)),
    "index": Cost("search", _until_found),
    "remove": Cost("search", _removal),
    **dict.fromkeys(("count", "sort", "reverse"), Cost("scan", _whole)),
    **dict.fromkeys(("sum", "sorted", "heapify", "Counter"), Cost("scan", _first_argument)),
    **dict.fromkeys(("min", "max"), Cost("scan", _only_argument)),
    **dict.fromkeys(("copy", "union", "difference"), Cost("copy", _whole)),
    **dict.fromkeys(
        ("list", "tuple", "set", "frozenset", "dict", "deque"), Cost("copy", _first_argument)
    ),
    "map": Cost("scan", _mapped),
    "bytearray": Cost("fresh", _new_bytes),
    "deepcopy": Cost("deepcopy", _nested),
}
