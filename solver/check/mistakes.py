"""Which maps show a problem's known mistakes."""

from solver.check.maps import sketch_for
from solver.core.grid import Grid
from solver.core.problem import Mistake, Problem, Solution

# These have no one output: the search knows them by the shapes of the maps that fail.
SMALL_INFINITY = Mistake(
    "small-infinity", lambda _solution: iter(()), "...../####./...../.####/....T", max_cells=0
)
SIZES_SWAPPED = Mistake("sizes-swapped", lambda _solution: iter(()), "T../...", max_cells=0)


def revealing_map(problem: Problem) -> Grid:
    """The map that shows the most known mistakes, and tells them apart."""
    return sketch_for(problem.revealing, problem)


def hidden_mistakes(solution: Solution) -> list[Mistake]:
    """The mistakes that a program is known to be able to make, and still be right on this map."""
    mistakes = solution.problem.mistakes
    return [each for each in mistakes if each.can_try(solution) and not each.shows_on(solution)]
