"""Giving symbols their meaning: which are walls, and which are the start and the target."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from solver.core.errors import MapError
from solver.core.grid import Cell, Grid, Mask
from solver.core.groups import label_groups
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.formats.cells import BLANK, DRAWN_WALLS, ENDS, MARKS, STARTS, Table, symbol_of
from solver.formats.choices import Candidate, Choice, Found, Options, Question, quoted
from solver.formats.limits import check_symbols

_MOVING_AI_WALLS, _MOVING_AI_OPEN = "@OTW", ".GS"
_WALL_SYMBOLS = DRAWN_WALLS + "■▓⬛Xx"
_OPEN_SYMBOLS = frozenset(".·□⬜" + BLANK)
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

    def candidate(self, walls: str) -> Candidate:
        """The reading in which these symbols are the walls."""
        label = Message("reading.as.walls", walls=self.listed(walls))
        return Candidate(label, {"walls": self.symbols(walls)})

    def is_spelled_like(self, problem: Problem) -> bool:
        """Whether the cells are separated as in that problem's input."""
        return self.table.separator == problem.symbols.separator or self.table.cols == 1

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
    """`problems` starts with the chosen one, or else the default."""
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
    grid = Grid(census.mask(legend.walls), **marks)
    return Found(grid, tuple(notes), problem, is_input, labels, has_side_line=table.has_side_line)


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
        _check_one_target(census, options, problem)
        if not options.invert:
            _check_lost_target(census, options, problem, chosen=problems[0])
            _check_swapped_walls(census, options, problem)
        return _legend_of(problem)
    drawn = census.plain - _OPEN_SYMBOLS
    crosses = census.count("Xx")
    if crosses:
        drawn -= set("Oo")
    # An X that stands alone may mark a spot.
    if census.has_few_marks and len(drawn) < 2 and drawn <= set(_WALL_SYMBOLS) and crosses != 1:
        return _Legend(frozenset(drawn))
    if wall := _enclosing_wall(census):
        return _Legend(frozenset(wall), *_lone_marks(census, {wall}))
    raise _unknown(census, problems)


def _check_one_target(census: _Census, options: Options, problem: Problem) -> None:
    table, symbols = census.table, problem.symbols
    if not symbols.target:
        return
    touches = not table.separator and not census.is_spelled_like(problem)
    if touches and options.problem is not problem:
        index = census.first(symbols.target)
        values = {"symbol": symbols.target, "wall": symbols.wall, "problem": problem.name}
        cause = Message("reading.stray_target", where=table.where(index), **values)
        raise Question(cause, [as_input_of(problem)], table.place(index))
    if census.count(symbols.target) > 1 and options.target is None:
        raise _several_targets(census, symbols.target)


def as_input_of(problem: Problem) -> Candidate:
    values = {"name": problem.name, "number": problem.judge.number, "wall": problem.symbols.wall}
    return Candidate(Message("reading.as.input", **values), {"problem": problem})


def _check_lost_target(census: _Census, options: Options, fits: Problem, chosen: Problem) -> None:
    """Ask if the table is the chosen problem's input but for its target, yet has other walls."""
    symbols = chosen.symbols
    if not symbols.target or symbols.wall == fits.symbols.wall or census.table.cols == 1:
        return
    if census.counts.keys() <= _alphabet(chosen) and census.is_spelled_like(chosen):
        values = {"target": symbols.target, "problem": chosen.name}
        key = "reading.ask.lost_target"
        cause = Message(key, **values) if options.target else Choice(key, "target", **values)
        candidates = [
            Candidate(Message("reading.as.walls", walls=quoted(wall)), {"walls": (wall,)})
            for wall in (symbols.wall, symbols.open)
        ]
        raise Question(cause, candidates)


def _check_swapped_walls(census: _Census, options: Options, problem: Problem) -> None:
    """Many mazes have 1 for a wall and 2 for the goal, where the judge has 0 for a wall."""
    symbols = problem.symbols
    is_input = census.table.has_size_line and census.is_spelled_like(problem)
    if not symbols.target or is_input or not all(map(census.count, (symbols.wall, symbols.open))):
        return
    values = {"target": symbols.target, "wall": symbols.wall, "open": symbols.open}
    target = divmod(census.first(symbols.target), census.table.cols)
    if options.problem and options.problem.symbols.wall == symbols.open:
        cause = Message("reading.ask.other_problem", problem=options.problem.name, **values)
    elif _is_better_swapped(census.mask(symbols.wall), census.mask(symbols.open), target):
        cause = Message("reading.ask.swapped", **values)
    else:
        return
    raise Question(cause, [census.candidate(symbols.open), census.candidate(symbols.wall)])


def _is_better_swapped(walls: Mask, open_cells: Mask, target: Cell) -> bool:
    """Whether the walls form passages to the target, which the open cells enclose or miss."""

    def share_reached(blocked: Mask) -> float:
        labels, sizes = label_groups(blocked)
        return float(sizes[labels[target]] / sizes[1:].sum())

    if walls.sum() < 5 or share_reached(open_cells) < 0.75:
        return False
    doors = walls.sum() - walls[1:-1, 1:-1].sum()
    return doors <= 2 or share_reached(walls) < 0.5


def _enclosing_wall(census: _Census) -> str | None:
    """The symbol that a game's level is walled in with. All that stands inside is open."""
    wall, cells, cols = max(_WALL_SYMBOLS, key=census.count), census.table.cells, census.table.cols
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
            if not census.is_spelled_like(each):
                continue
            if each is problem:
                return []
            if symbols.target and symbols.wall not in legend.walls:
                values |= {"target": symbols.target, "wall": symbols.wall, "problem": each.name}
                return [census.choice("reading.walls_without_target", legend.walls, **values)]
    return [census.choice("reading.walls", legend.walls, **values)]


def _several_targets(census: _Census, kind: str) -> MapError:
    table, count, first = census.table, census.count(kind), census.first(kind)
    second = census.first(kind, first + 1)
    values = {"count": count, "first": table.where(first), "second": table.where(second)}
    if count == 2:
        return MapError(Choice("reading.two_targets", "target", **values), table.place(second))
    return MapError(census.choice("reading.many_targets", **values), table.place(second))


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
    common = [code for code, count in census.counts.items() if count > 1 and code != BLANK]
    candidates = [census.candidate(code) for code in common] if len(common) <= 4 else []
    return Question(message, candidates, census.table.place(census.first(strays or census.counts)))


def _stray(census: _Census, strays: set[str]) -> MapError:
    index = census.first(strays)
    where, place = census.table.locate(index)
    symbol = census.table.codes.symbol(census.table.cells[index])
    if symbol == "...":
        return MapError(Message("reading.elided", where=where), place)
    kind = (
        "blank" if symbol == BLANK else "letter" if symbol.isalpha() and not symbol[1:] else "any"
    )
    values = {"symbol": quoted(symbol), "others": census.listed(census.counts.keys() - strays)}
    return MapError(census.choice(f"reading.stray.{kind}", where=where, **values), place)
