"""What every call shares. A call is a function from one typed request to one typed reply.

`make lint` turns these types into TypeScript, so the board is checked against the same ones.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, get_type_hints

from msgspec import Meta, Struct

from solver.core.grid import MAX_SIDE, Cell, Grid
from solver.core.messages import Message
from solver.core.problem import Problem, Solution, solve_grid
from solver.engine.packet import Blob
from solver.formats.link import pack_walls, unpack_walls
from solver.problems import find_problem

Side: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Index: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Name: TypeAlias = Annotated[str, Meta(max_length=200)]

# What a request takes to answer, so that a host can keep quick work from waiting for slow work.
#   small, large, huge: array operations on a map of that size
#   slow: drawing, or long loops in Python
#   unknown: reading a file, since a few bytes can stand for the largest map
Cost: TypeAlias = Literal["small", "large", "huge", "slow", "unknown"]


def cost_of(cells: int) -> Cost:
    return "small" if cells <= 256 * 256 else "large" if cells <= 1200 * 1200 else "huge"


class Record(Struct, rename="camel", kw_only=True, forbid_unknown_fields=True):
    """A request, a reply, or a part of one. JavaScript has its fields in camelCase."""


class Request(Record, kw_only=True):
    lang: Literal["en", "ko"] = "en"

    @property
    def cost(self) -> Cost:
        return "small"


class Marks(Record):
    start: Cell | None = None
    target: Cell | None = None


class MapData(Record):
    """A whole map, in either direction."""

    rows: Side
    cols: Side
    bits: Blob  # as `pack_walls` gives them
    marks: Marks

    @classmethod
    def of(cls, grid: Grid) -> "MapData":
        return cls(grid.rows, grid.cols, Blob(pack_walls(grid.walls)), Marks(**grid.marks))

    def grid(self) -> Grid:
        walls = unpack_walls(bytes(self.bits), self.rows, self.cols)
        return Grid(walls, self.marks.target, self.marks.start)


class MapRequest(Request):
    """A request about a map. It carries all of it, so a new server answers as well as the last."""

    map: MapData
    problem: Name

    @property
    def cost(self) -> Cost:
        return cost_of(self.map.rows * self.map.cols)

    def solve(self) -> Solution:
        grid, problem = self.map.grid(), find_problem(self.problem)
        if problem.needs_target:  # place a default target, where a command would refuse
            grid = problem.place_marks(grid, None).grid
        return solve_grid(grid, problem)


class Origin(Record):
    """Where a map came from. `name` starts its files' names, and `address` makes it again."""

    name: str
    address: dict[str, str]


class IncomingMap(Record):
    """A map for the board to take. With no `problem`, the board keeps its own."""

    map: MapData
    origin: Origin
    problem: str | None

    @classmethod
    def of(
        cls,
        grid: Grid,
        name: str,
        address: dict[str, str] | None = None,
        problem: Problem | None = None,
    ) -> "IncomingMap":
        return cls(MapData.of(grid), Origin(name, address or {}), problem.name if problem else None)


FailureKind: TypeAlias = Literal["refused", "malformed", "forbidden", "too_large", "busy", "broken"]


class Failure(Record):
    """Why a call has no answer. Only `busy` is worth sending again as it is."""

    kind: FailureKind
    message: str


def text_of(message: Message | None, lang: str) -> str | None:
    return message.text(lang) if message else None


class Call(NamedTuple):
    answer: Callable[[Any], object]
    request: type[Request]
    reply: Any


CALLS: dict[str, Call] = {}
Answerer = TypeVar("Answerer", bound=Callable[[Any], object])


def call(answer: Answerer) -> Answerer:
    """Register a function as a call. A `MapError` that it raises goes back as a refusal."""
    hints = get_type_hints(answer)
    assert answer.__name__ not in CALLS, f"two calls are named {answer.__name__}"
    CALLS[answer.__name__] = Call(answer, hints["request"], hints["return"])
    return answer
