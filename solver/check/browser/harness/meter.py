"""Counts a program's work by line, and stops it at a limit. No clock is read."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from types import CodeType
from typing import Any

from .execution import FILE, Observer, Stopped
from .hidden import COSTS, ITEMS_PER_LINE, SEQUENCES, VALUES, position, size
from .instrument import Site, instrument
from .streams import Streams
from .tables import Tables

_LINES_PER_PULSE = 50_000
_MAX_DEPTH = 200_000  # calls: ten times the cells of any map on which lines are counted


class Meter(Observer):
    def __init__(self, line_limit: int, pulse: Callable[[], None], tables: Tables) -> None:
        self._line_limit, self._pulse, self._tables = line_limit, pulse, tables
        self._sites: list[Site] = []
        self._counts: list[int] = []

    def compile(self, source: str) -> CodeType:
        code, self._sites = instrument(source)
        self._counts = [0] * len(self._sites)
        return code

    def observing(self, names: dict[str, Any], streams: Streams) -> AbstractContextManager[object]:
        names.update(self._hooks(), __set_up__=self._tables.is_first, __table__=self._tables.make)
        return nullcontext()

    def work(self) -> list[dict[str, Any]]:
        """For each line and kind of work: how many times it ran, or how many items it touched."""
        pairs = zip(self._sites, self._counts, strict=True)
        return [{**site._asdict(), "count": count} for site, count in pairs if count]

    def _hooks(self) -> dict[str, Any]:
        # Closures, since they run once or more for every line of the program.
        counts, pulse = self._counts, self._pulse
        per_line = [ITEMS_PER_LINE[site.kind] for site in self._sites]
        until_pulse = portion = min(self._line_limit, _LINES_PER_PULSE)
        left = self._line_limit

        def check() -> None:
            nonlocal until_pulse, portion, left
            left -= portion - until_pulse
            # Past the limit every line raises, so a bare `except` cannot keep the program going.
            until_pulse = portion = max(0, min(left, _LINES_PER_PULSE))
            if left < 0:
                raise Stopped
            sys.setrecursionlimit(min(sys.getrecursionlimit(), _MAX_DEPTH))
            pulse()

        def tick(site: int) -> bool:
            nonlocal until_pulse
            counts[site] += 1
            until_pulse -= 1
            if until_pulse < 0:
                check()
            return True

        def charge(site: int, items: int) -> None:
            nonlocal until_pulse
            counts[site] += items
            until_pulse -= items // per_line[site]
            if until_pulse < 0:
                check()

        def made(site: int, value: object) -> object:
            if type(value) is not int:
                charge(site, size(value))
            return value

        def text(site: int, value: object) -> None:
            if type(value) is str:
                charge(site, size(value))

        def contains(site: int, item: object, items: Any) -> bool:
            if type(items) not in SEQUENCES:
                if type(items) in (str, VALUES):
                    charge(site, size(items))
                return item in items
            found = position(items, item)
            charge(site, len(items) if found is None else found)
            return found is not None

        def call(site: int, function: Any, name: str) -> Any:
            code = getattr(function, "__code__", None)
            if code and code.co_filename == FILE:  # its own function, whose lines are counted
                return function

            def charged(*args: Any, **named: Any) -> Any:
                charge(site, COSTS[name].items(getattr(function, "__self__", None), args))
                return function(*args, **named)

            return charged

        return {f"__{hook.__name__}__": hook for hook in (tick, made, text, contains, call)}
