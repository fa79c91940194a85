"""Giving symbols their meaning: which are walls, and which are the start and the target."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from solver.core.errors import MapError
from solver.core.grid import Grid, Mask
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.formats.cells import BLANK, DRAWN_WALLS, ENDS, MARKS, STARTS, Table, symbol_of
from solver.formats.choices import Choice, Found, Options, quoted
from solver.formats.limits import check_symbols

_MOVING_AI_WALLS, _MOVING_AI_OPEN = "@OTW", ".GS"
_PIECE = 1 << 18


@dataclass(frozen=True)
class _Legend:
    walls: frozenset[str]
    starts: str = STARTS
    ends: str = ENDS
    problem: Problem | None = None  # whose symbols these are


class _Census:
    """A table's symbols, and how many cells hold each."""

    def __init__(self, table: Table) -> None:
        self.table = table
        counts: dict[str, int] = {}
        for points in self._pieces():
            lowest = points.min()
            tally = np.bincount(points - lowest)
            for point in np.flatnonzero(tally):
                code = chr(point + lowest)
                counts[code] = counts.get(code, 0) + int(tally[point])
                check_symbols(len(counts))
        self.counts = dict(sorted(counts.items()))
        self.plain = counts.keys() - set(MARKS)

    def _pieces(self) -> Iterator[NDArray[np.uint32]]:
        cells = self.table.cells
        for start in range(0, len(cells), _PIECE):
            piece = cells[start : start + _PIECE].encode("utf-32-le", "surrogatepass")
            yield np.frombuffer(piece, "<u4")

    def mask(self, codes: Iterable[str]) -> Mask:
        wanted = np.zeros(ord(max(self.counts)) + 1, np.bool_)
        wanted[[ord(code) for code in codes if code in self.counts]] = True
        pieces = [wanted.take(points) for points in self._pieces()]
        return np.concatenate(pieces).reshape(-1, self.table.cols)

    def count(self, codes: Iterable[str]) -> int:
        return sum(self.counts.get(code, 0) for code in codes)

    def first(self, codes: Iterable[str], start: int = 0) -> int:
        return min(index for code in codes if (index := self.table.cells.find(code, start)) >= 0)

    def symbols(self, codes: Iterable[str]) -> tuple[str, ...]:
        wanted = set(codes)
        return tuple(self.table.codes.symbol(code) for code in self.counts if code in wanted)

    def listed(self, codes: Iterable[str]) -> str | Message:
        symbols = self.symbols(codes)
        shown = ", ".join(quoted(symbol, 12) for symbol in symbols[:12])
        return (shown + ", …" if len(symbols) > 12 else shown) or Message("reading.none")

    def choice(self, key: str, chosen: Iterable[str] = (), /, **values: object) -> Choice:
        """A message that naming the walls would change."""
        return Choice(key, "walls", self.symbols(chosen), self.symbols(self.counts), **values)

    def fits(self, problem: Problem) -> bool:
        """Whether the table is written in that problem's symbols."""
        symbols = problem.symbols
        if symbols.target:
            return symbols.target in self.counts and self.counts.keys() <= _alphabet(problem)
        if self.counts.keys() <= _alphabet(problem):
            return True
        return bool(self.plain) and self.plain <= _alphabet(problem) and self.has_few_marks

    @property
    def has_few_marks(self) -> bool:
        """A letter that is all over a map with no walls, or no open cells, is no mark."""
        return len(self.plain) > 1 or all(self.count(mark) < 2 for mark in MARKS)


def give_meaning(table: Table, options: Options, problems: list[Problem]) -> Found:
    census = _Census(table)
    if options.walls is None:
        legend = _usual_legend(census, options, problems)
    else:
        legend = _named_legend(census, options.walls, problems)
    if options.invert:
        swapped = census.counts.keys() - legend.walls - {*legend.starts, *legend.ends}
        legend = replace(legend, walls=frozenset(swapped))
    problem = legend.problem
    own_target = problem and problem.symbols.target
    kinds = {"start": legend.starts, "target": legend.ends}
    lone = {mark: kind for mark, kind in kinds.items() if census.count(kind) == 1}
    notes = _walls_note(census, legend, options, problems)
    if crowd := _crowded_mark(census, legend, options):
        notes.append(crowd)
        lone = {}
    marks = {mark: divmod(census.first(kind), table.cols) for mark, kind in lone.items()}
    labels = {mark: census.listed(kind) for mark, kind in lone.items() if kind != own_target}
    is_input = bool(own_target) or (problem is not None and table.has_size_line)
    return Found(Grid(census.mask(legend.walls), **marks), tuple(notes), problem, is_input, labels)


def _alphabet(problem: Problem) -> set[str]:
    symbols = problem.symbols
    return {symbols.wall, symbols.open, *(symbols.target or "")}


def _legend_of(problem: Problem) -> _Legend:
    symbols = problem.symbols
    if symbols.target:
        return _Legend(frozenset(symbols.wall), "", symbols.target, problem)
    starts, ends = ("".join(set(kind) - _alphabet(problem)) for kind in (STARTS, ENDS))
    return _Legend(frozenset(symbols.wall), starts, ends, problem)


def _usual_legend(census: _Census, options: Options, problems: list[Problem]) -> _Legend:
    if census.table.is_moving_ai:
        if strays := census.counts.keys() - set(_MOVING_AI_WALLS + _MOVING_AI_OPEN):
            raise _stray(census, strays)
        return _Legend(frozenset(_MOVING_AI_WALLS), "", "")
    if problem := next(filter(census.fits, problems), None):
        _check_own_target(census, options, problem)
        return _legend_of(problem)
    drawn = census.plain - {".", BLANK}
    if census.has_few_marks and len(drawn) < 2 and drawn <= set(DRAWN_WALLS):
        return _Legend(frozenset(drawn))
    if wall := _enclosing_wall(census):
        return _Legend(frozenset(wall), *_lone_marks(census, {wall}))
    raise _unknown(census, problems)


def _check_own_target(census: _Census, options: Options, problem: Problem) -> None:
    table, symbols = census.table, problem.symbols
    if not symbols.target:
        return
    touches = not table.separator and table.cols > 1
    if touches and symbols.separator and options.problem is not problem:
        values = {"symbol": symbols.target, "wall": symbols.wall, "problem": problem.name}
        raise table.fault(
            census.first(symbols.target),
            lambda where: Choice(
                "reading.stray_target", "problem", where=where, **values
            ).suggesting(problem.name),
        )
    if census.count(symbols.target) > 1 and options.target is None:
        raise _several_targets(census, symbols.target)


def _enclosing_wall(census: _Census) -> str | None:
    """The symbol that a game's level is walled in with. All that stands inside is open."""
    wall, cells, cols = max(DRAWN_WALLS, key=census.count), census.table.cells, census.table.cols
    rows = (cells[start : start + cols].strip() for start in range(0, len(cells), cols))
    is_capped = {*cells[:cols], *cells[-cols:]} <= {wall, BLANK}
    return wall if is_capped and all(row[:1] == row[-1:] == wall for row in rows) else None


def _named_legend(census: _Census, names: tuple[str, ...], problems: list[Problem]) -> _Legend:
    """The legend for walls that were named: `W`, `wall`, `W,X` or `WX`."""
    codes = {census.table.codes.symbol(code): code for code in census.counts}
    walls: set[str] = set()
    for name in names:
        for part in [name] if name in codes else map(symbol_of, name.split(",")):
            spelled_out = not census.table.separator or set(part) <= codes.keys()
            named = [part] if part in codes or not spelled_out else list(part)
            walls.update(codes[symbol] for symbol in named if symbol in codes)
    if names and not walls and len(census.plain) > 1:
        asked, found = quoted(",".join(names)), census.listed(census.counts)
        raise MapError(census.choice("reading.walls_absent", asked=asked, symbols=found))
    if census.table.is_moving_ai:
        return _Legend(frozenset(walls), "", "")
    for problem in filter(census.fits, problems):
        if census.count(set(problem.symbols.target or "") - walls) == 1:
            return replace(_legend_of(problem), walls=frozenset(walls))
    return _Legend(frozenset(walls), *_lone_marks(census, walls))


def _lone_marks(census: _Census, walls: set[str]) -> tuple[str, str]:
    """The starts and the ends among symbols that stand once: letters, or else 2, 3 and 9."""
    lone = [code for code, count in census.counts.items() if count == 1 and code not in walls]
    starts, ends = ("".join(code for code in lone if code in kind) for kind in (STARTS, ENDS))
    digits = [code for code in lone if code in "239"]
    is_only_others = len(census.counts.keys() - walls - set(digits)) == 1
    if is_only_others and 0 < len(digits) < 3:
        return "".join(digits[:-1]), digits[-1]
    return starts, ends


def _crowded_mark(census: _Census, legend: _Legend, options: Options) -> Choice | None:
    """A note if several cells are marked as the target."""
    kind = legend.ends if census.count(legend.ends) else legend.starts
    if census.count(kind) < 2 or options.target is not None:
        return None
    if options.problem and options.problem.needs_target:
        raise _several_targets(census, kind)
    values = {"count": census.count(kind), "symbols": census.listed(kind)}
    return Choice("reading.no_single_target", "target", **values)


def _walls_note(
    census: _Census, legend: _Legend, options: Options, problems: list[Problem]
) -> list[Message]:
    table, problem = census.table, legend.problem
    if table.is_drawing:
        return []
    values: dict[str, object] = {
        "walls": census.listed(legend.walls),
        "open": census.listed(census.counts.keys() - legend.walls),
    }
    if problem and table.has_size_line and options.walls is None and not options.invert:
        alike = [each for each in (problem, *problems) if census.counts.keys() <= _alphabet(each)]
        for each in alike:
            symbols = each.symbols
            if table.separator != symbols.separator and table.cols > 1:
                continue
            if each is problem:
                return []
            if symbols.target and symbols.wall not in legend.walls:
                values |= {"target": symbols.target, "wall": symbols.wall, "problem": each.name}
                return [census.choice("reading.walls_without_target", legend.walls, **values)]
    return [census.choice("reading.walls", legend.walls, **values)]


def _several_targets(census: _Census, kind: str) -> MapError:
    first = census.first(kind)
    values = {"count": census.count(kind), "first": census.table.locate(first)[0]}
    second = census.first(kind, first + 1)
    if census.count(kind) == 2:
        return census.table.fault(
            second, lambda where: Choice("reading.two_targets", "target", second=where, **values)
        )
    return census.table.fault(
        second, lambda where: census.choice("reading.many_targets", second=where, **values)
    )


def _unknown(census: _Census, problems: list[Problem]) -> MapError:
    """A few odd cells in a map of a usual kind are typos. Many are symbols of the map's own."""
    alphabets = [
        _alphabet(each)
        for each in problems
        if not each.symbols.target
        or (census.table.separator and census.count(each.symbols.target) == 1)
    ]
    usual = max(*alphabets, {max(DRAWN_WALLS, key=census.count), ".", BLANK}, key=census.count)
    strays = census.plain - usual
    odd, rest = census.count(strays), census.count(usual)
    few = odd == 1 < rest or 5 * odd <= rest
    if strays and (few or "..." in census.symbols(strays)):
        return _stray(census, strays)
    message = census.choice("reading.unknown_symbols", symbols=census.listed(census.counts))
    return MapError(message, census.table.locate(census.first(strays or census.counts))[1])


def _stray(census: _Census, strays: set[str]) -> MapError:
    index = census.first(strays)
    symbol = census.table.codes.symbol(census.table.cells[index])
    if symbol == "...":
        return census.table.fault(index, lambda where: Message("reading.elided", where=where))
    kind = (
        "blank" if symbol == BLANK else "letter" if symbol.isalpha() and not symbol[1:] else "any"
    )
    values = {"symbol": quoted(symbol), "others": census.listed(census.counts.keys() - strays)}
    return census.table.fault(
        index, lambda where: census.choice(f"reading.stray.{kind}", where=where, **values)
    )
