"""What `import solver` gives."""

from solver.core.errors import MapError as MapError
from solver.core.groups import Groups as Groups
from solver.core.groups import label_groups as label_groups
from solver.core.problem import solve_grid
from solver.core.search import distances_to as distances_to
from solver.formats.judge import write_output
from solver.formats.reader import Options, read_map
from solver.problems import PROBLEMS, find_problem
from solver.problems.breaks.solve import break_counts as break_counts
from solver.problems.route.solve import route_length as route_length


def solve(text: str, problem: str | None = None) -> str:
    r"""The judge's output for a map. With no `problem`, the map's own spelling decides.

    Raises `MapError` if `text` is no map, or the problem has no answer on it.

    >>> solve("3 3\n101\n010\n101\n")
    '303\n050\n303\n'
    >>> solve("1 3\n010\n", "route")
    '3\n'
    """
    reading = read_map(
        text, Options(problem=None if problem is None else find_problem(problem)), PROBLEMS.values()
    )
    return write_output(solve_grid(reading.grid, reading.problem)).decode("ascii")
