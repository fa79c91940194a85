"""The density sweep: many generated maps, measured at each of several sizes and densities."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.core.errors import MapError
from solver.core.grid import Grid, check_size
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.explore.generators import KINDS, MAX_SEED, Recipe, check_density, check_seed, generate
from solver.explore.measures import measure, measures_of

THRESHOLD = 0.407254  # of site percolation on the square lattice, as a share of walls
SWEPT_KINDS = [name for name, kind in KINDS.items() if kind.density is not None]
MAX_TRIALS = 100_000
MAX_WORK = 10_000_000_000  # in cells
OVERHEAD = 10_000  # setting up a map takes as long as solving about this many cells


@dataclass(frozen=True)
class Plan:
    """`trials` square maps for each size and density. More than `max_work` is refused.

    With a `problem`, the maps are fitted to its judge's promises, and get its own measure too.
    """

    sizes: tuple[int, ...]
    trials: int
    densities: tuple[float, ...]
    seed: int = 0
    kind: str = "random"
    problem: Problem | None = None
    max_work: int = MAX_WORK

    def __post_init__(self) -> None:
        if not self.sizes:
            raise MapError(Message("explore.sweep.no_sizes"))
        for size in self.sizes:
            check_size(size, size)
            limits = self.problem.constraints if self.problem else None
            # The promised way is only dug through a map of the judge's size.
            if limits and limits.has_way and not limits.admits_size(size, size):
                low, high = limits.min_side, limits.max_side
                raise MapError(Message("explore.sweep.bad_size", low=low, high=high))
        check_seed(self.seed)
        if self.kind not in SWEPT_KINDS:
            raise MapError(Message("explore.sweep.bad_kind", known=", ".join(SWEPT_KINDS)))
        if not self.densities:
            raise MapError(Message("explore.sweep.no_densities"))
        for density in self.densities:
            check_density(density)
        if not 1 <= self.trials <= MAX_TRIALS:
            raise MapError(Message("explore.sweep.bad_trials", limit=MAX_TRIALS))
        fit = self.max_work // (len(self.densities) * sum(n**2 + OVERHEAD for n in self.sizes))
        if self.trials > fit:
            key = "explore.sweep.too_much" if fit else "explore.sweep.far_too_much"
            raise MapError(Message(key, count=fit))

    @property
    def maps(self) -> int:
        return len(self.sizes) * len(self.densities) * self.trials

    def recipe(self, size: int, density: float, trial: int) -> Recipe:
        """A trial keeps its seed at every density, so it is one map that gains walls."""
        seed = (self.seed * MAX_TRIALS + trial) % (MAX_SEED + 1)
        return Recipe(self.kind, size, size, density, seed)


def measure_map(recipe: Recipe, problem: Problem | None) -> list[float]:
    """Only a map of walls alone has no answer here, and it counts as 0."""
    walls = generate(recipe).walls
    grid = Grid(problem.constraints.fit(walls) if problem else walls)
    return [value or 0 for value in measure(grid, problem)]


def map_header(problem: Problem | None) -> str:
    return csv_line(["size", "density", "seed", *measures_of(problem)])


def map_line(recipe: Recipe, values: Sequence[float]) -> str:
    return csv_line([recipe.rows, recipe.density or 0, str(recipe.seed), *values])


def csv_line(values: Iterable[str | float]) -> str:
    return ",".join(each if isinstance(each, str) else f"{each:.9g}" for each in values) + "\n"
