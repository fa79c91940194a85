"""A recorded run as a trace, in the format of solver/lesson/trace.py and docs/traces.md."""

import base64
import struct
import zlib
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

from .recorder import CALLS, GONE, Recorder, Step
from .shapes import Cell, Map, Shape, are_directions

_TEXT_LENGTH = 28
_ITEMS_SENT = 40  # of a queue or stack, from the end that is taken next
_CLEAR, _FIRST_VALUE, _OTHER_VALUE = -1, 0, 1  # the shades of a variable's layer


def make_trace(recorder: Recorder, walls: list[list[int]]) -> dict[str, Any]:
    map_, steps = Map(walls), recorder.steps
    history: dict[str, list[Any]] = defaultdict(list)
    for step in steps:
        for name, value in step.changes.items():
            if value is not GONE:
                history[name].append(value)
    shapes = _shapes(history, map_)
    texts: dict[str, int] = defaultdict(lambda: len(texts))
    variables = [
        {
            "name": name,
            "kind": shape.kind if shape else "value",
            "layer": _layer(name, shape, steps, map_, texts),
            "strip": _strip(name, shape, steps, texts) if shape and shape.locate else None,
        }
        for name, shape in ((name, shapes.get(name)) for name in history)
    ]
    lines = {line: index for index, line in enumerate({step.line for step in steps})}
    return {
        "rows": map_.rows,
        "cols": map_.cols,
        "length": len(steps),
        "screens": [],
        "lines": [{"words": {}, "tag": str(line)} for line in lines],
        "line": _pack([lines[step.line] for step in steps]),
        "closes": _pack([1] * len(steps)),
        "values": {"printed": _pack([step.printed for step in steps])},
        "variables": variables,
        "texts": list(texts),
        "cut": recorder.cut,
    }


def _layer(
    name: str, shape: Shape | None, steps: list[Step], map_: Map, texts: dict[str, int]
) -> dict[str, Any]:
    """A region for each cell, and a last one for the variable itself."""
    changes: list[tuple[int, int, int]] = []
    ends, itself = [], len(map_.cells)
    held: dict[Cell, Any] = {}
    first: dict[int, str] = {}

    def write(region: int, text: str | None) -> None:
        if text is None:
            changes.append((region, _CLEAR, 0))
        else:
            shade = _FIRST_VALUE if first.setdefault(region, text) == text else _OTHER_VALUE
            changes.append((region, shade, texts[text]))

    for step in steps:
        if name in step.changes:
            value = step.changes[name]
            write(itself, None if value is GONE else "" if shape else _short(value))
            before, held = held, shape.cells(value) if shape and value is not GONE else {}
            for cell in filter(map_.holds, before | held):
                if cell not in held or cell not in before or before[cell] != held[cell]:
                    text = _cell_text(held[cell]) if cell in held else None
                    write(cell[0] * map_.cols + cell[1], text)
        ends.append(len(changes))
    changed, shades, numbers = map(_pack, zip(*changes, strict=True))
    log = {"ends": _pack(ends), "changed": changed, "shades": shades, "numbers": numbers}
    return {"regions": None, "size": itself + 1, **log}


def _strip(name: str, shape: Shape, steps: list[Step], texts: dict[str, int]) -> dict[str, Any]:
    """The items of a queue or stack, the next to be taken first."""
    items: list[int] = []
    places, place = [], (0, 0)
    for step in steps:
        if name in step.changes:
            value = step.changes[name]
            held = list(value) if isinstance(value, list | deque) else []
            next_first = held[::-1] if shape.kind == "stack" else held
            place = len(items), len(held)
            items += [texts[_short(item)] for item in next_first[:_ITEMS_SENT]]
        places.append(place)
    first, count = map(_pack, zip(*places, strict=True))
    chips = {"chip": "{item}", "values": {"item": _pack(items)}, "shades": _pack([0] * len(items))}
    shown = {"first": first, "count": count, "most": _ITEMS_SENT, "lit": []}
    return {"name": name, "title": {}, **chips, **shown}


def _pack(numbers: Sequence[int]) -> dict[str, str]:
    data = zlib.compress(struct.pack(f"<{len(numbers)}i", *numbers), 1)
    return {"type": "i4", "data": base64.b64encode(data).decode()}


def _shapes(history: dict[str, list[Any]], map_: Map) -> dict[str, Shape]:
    shapes: dict[str, Shape] = {}
    flat_border = None
    history = {name: values for name, values in history.items() if not are_directions(values)}
    for name, values in history.items():
        if name != CALLS and (shape := map_.table_shape(values)):
            shapes[name] = shape
    for name, values in history.items():
        if name not in shapes and (border := map_.flat_border(values)) is not None:
            shapes[name], flat_border = map_.flat_shape(border), border
    for name, values in history.items():
        if name not in shapes and (shape := map_.collection_shape(values, flat_border)):
            shapes[name] = shape
    return shapes


def _short(value: Any) -> str:
    if isinstance(value, list | deque):
        value = list(value)[:_TEXT_LENGTH]
    text = "…" if _is_huge(value) else _repr(value)
    return text if len(text) <= _TEXT_LENGTH else text[: _TEXT_LENGTH - 1] + "…"


def _is_huge(value: Any) -> bool:
    return type(value) is int and value.bit_length() > 1000


def _repr(value: Any) -> str:
    try:
        return repr(value).replace(repr(GONE), "…")
    except ValueError:  # an integer with too many digits
        return "…"


def _cell_text(item: Any) -> str:
    if isinstance(item, list | tuple):
        return "/".join(map(_cell_text, item[:4]))
    if isinstance(item, bool):
        return "T" if item else "F"
    if item == float("inf"):
        return "∞"
    return item[:_TEXT_LENGTH] if isinstance(item, str) else _short(item)
