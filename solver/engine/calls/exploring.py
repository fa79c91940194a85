"""Explore: what a map is like, which walls to break, and the density sweep a point at a time."""

from functools import lru_cache
from math import isqrt
from typing import Annotated

import numpy as np
from msgspec import Meta

from solver.core.errors import MapError
from solver.core.grid import Cell, Numbers
from solver.core.groups import label_groups
from solver.core.messages import Message, say
from solver.core.problem import RankedWalls
from solver.engine.packet import Blob
from solver.engine.protocol import Cost, MapRequest, Name, Record, Request, call, text_of
from solver.explore import ranking
from solver.explore.generators import KINDS, MAX_SEED
from solver.explore.measures import Measures, measure
from solver.explore.statistics import Histogram, heat_histogram, size_histogram
from solver.explore.sweep import MAX_TRIALS, OVERHEAD, THRESHOLD, Plan, Point, csv_line, measure_at
from solver.formats.link import pack_walls

# Every 5%, and closer round the threshold, where the curves turn.
DENSITIES = tuple(
    sorted([THRESHOLD, *(each / 100 for each in (*range(5, 100, 5), 37, 38, 39, 42, 43))])
)
MAX_WORK = 300_000_000  # far under the command line's, since a class shares the server
MAX_SIZE = isqrt(MAX_WORK // len(DENSITIES) - OVERHEAD)
_QUICK_WORK = 1_000_000  # cells in one call
_MOST_ALIKE = 2000  # walls of one row that are shown on the map


class KindData(Record):
    name: str
    seeded: bool
    density: float | None


class ExploreSetup(Record):
    kinds: list[KindData]
    max_seed: int
    threshold: float
    densities: list[float]
    max_sweep_size: int
    max_sweep_trials: int
    csv_header: str


def describe_explore() -> ExploreSetup:
    kinds = [KindData(name, kind.seeded, kind.density) for name, kind in KINDS.items()]
    most_trials = MAX_WORK // (len(DENSITIES) * (1 + OVERHEAD))
    header = csv_line(Measures._fields)
    return ExploreSetup(kinds, MAX_SEED, THRESHOLD, list(DENSITIES), MAX_SIZE, most_trials, header)


class MeasuresData(Record):
    density: float
    groups_per_cell: float
    largest_share: float
    spanning_share: float
    mean_break_count: float


@call
def map_measures(request: MapRequest) -> MeasuresData:
    return MeasuresData(*measure(label_groups(request.map.grid().walls)))


class HistogramData(Record):
    title: str
    across: str
    up: str
    caption: str
    bins: list[tuple[int, int, int]]  # from, to, how many
    doubling: bool


class StatisticsRequest(MapRequest):
    heat: Name | None


@call
def map_statistics(request: StatisticsRequest) -> list[HistogramData]:
    """The group sizes, and the heatmap's numbers if the problem has an answer."""
    lang = request.lang

    def described(histogram: Histogram, *words: Message) -> HistogramData:
        title, across, up, caption = (each.text(lang) for each in words)
        return HistogramData(title, across, up, caption, [*histogram.bins], histogram.doubling)

    try:
        solution = request.solve()
    except MapError:
        solution = None
    groups = solution.groups if solution else label_groups(request.map.grid().walls)
    sizes, count = size_histogram(groups), len(groups.sizes) - 1
    share = _percent(sizes.most / max(1, int(groups.sizes.sum())))
    about = Message(
        "explore.sizes.about" if count else "explore.sizes.none", count=count, share=share
    )
    axes = (Message(f"explore.sizes.{part}") for part in ("title", "x", "y"))
    charts = [described(sizes, *axes, about)]
    if solution:
        heat = solution.problem.heat(request.heat)
        numbers, title = heat_histogram(solution, heat), Message(f"heat.{heat.name}")
        about = Message(f"explore.heat.{'about' if numbers.bins else 'none'}", **numbers._asdict())
        charts.append(described(numbers, title, title, Message("explore.heat.y"), about))
    return charts


def _percent(share: float) -> str:
    """A whole percentage that is 0% or 100% only when it truly is."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


class WallRow(Record):
    cell: Cell
    alike: Numbers  # the first of the others that do the same, as indices in reading order
    count: int  # of them all
    worth: str
    detail: str


class RankingData(Record):
    title: str
    rows: list[WallRow]
    if_empty: str | None


@call
def best_walls(request: MapRequest) -> list[RankingData]:
    solution, lang = request.solve(), request.lang

    def described(row: RankedWalls) -> WallRow:
        cell, alike = solution.grid.cell_at(row.walls[0]), row.walls[1:_MOST_ALIKE].astype(np.int32)
        return WallRow(cell, alike, len(row.walls), row.worth.text(lang), row.detail.text(lang))

    return [
        RankingData(title.text(lang), [described(row) for row in rows], text_of(if_empty, lang))
        for title, rows, if_empty in ranking.best_walls(solution)
    ]


class Connection(Record):
    bits: Blob  # the walls to break, packed as a map's are
    count: int
    summary: str


@call
def connect_everything(request: MapRequest) -> Connection:
    from solver.explore.connect import connecting_walls

    groups = label_groups(request.map.grid().walls)
    walls, apart = connecting_walls(groups), len(groups.sizes) - 1
    count = int(np.count_nonzero(walls))
    key = "about" if count else "already" if apart else "no_groups"
    summary = say(request.lang, f"explore.connect.{key}", count=count, groups=apart)
    return Connection(Blob(pack_walls(walls)), count, summary)


class SweepRequest(Request):
    size: int
    trials: int
    seed: int
    step: Annotated[int, Meta(ge=0, lt=len(DENSITIES))]

    @property
    def cost(self) -> Cost:
        return "small" if self.trials * (self.size**2 + OVERHEAD) <= _QUICK_WORK else "slow"


class SweepPoint(Record):
    mean: MeasuresData
    low: MeasuresData
    high: MeasuresData
    csv: str  # its line of what `wallbreak sweep` prints


@call
def sweep_point(request: SweepRequest) -> SweepPoint:
    # Refused here, since the command's own refusals name limits and remedies that the page lacks.
    if not 1 <= request.size <= MAX_SIZE:
        raise MapError(Message("explore.sweep.bad_size", limit=MAX_SIZE))
    trials = min(request.trials, MAX_TRIALS)
    point = _point(Plan(request.size, trials, DENSITIES, request.seed, MAX_WORK), request.step)
    mean, low, high = (MeasuresData(*measures) for measures in point)
    return SweepPoint(mean, low, high, csv_line(point.mean))


@lru_cache(maxsize=8 * len(DENSITIES))  # every visitor starts with the same sweep
def _point(plan: Plan, step: int) -> Point:
    return measure_at(plan, plan.densities[step])
