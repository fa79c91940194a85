"""One breadth-first search from the start, and the way that it finds."""

from solver.core.errors import MapError
from solver.core.explanation import Explanation, Fact, Sentence, Way, strong
from solver.core.grid import Cell, Grid
from solver.core.groups import Groups
from solver.core.messages import Message
from solver.core.problem import Answer, Solution
from solver.core.search import UNREACHABLE, distances_to, shortest_path


def lengths_from_start(grid: Grid, _groups: Groups | None) -> Answer:
    """The cells on a shortest way to each open cell, both ends counted; -1 for no way."""
    if grid.start is None:
        raise MapError(Message("ends.no_open_cell"))
    steps = distances_to(grid.walls, grid.start)
    return Answer(steps + (~grid.walls & (steps != UNREACHABLE)))


def way_length(solution: Solution) -> int:
    return int(solution.values[solution.grid.marks["target"]])


def detour(solution: Solution) -> int | None:
    """The cells that the walls add to the way."""
    (row, col), (to_row, to_col) = solution.grid.marks.values()
    length = way_length(solution)
    return None if length == UNREACHABLE else length - 1 - abs(to_row - row) - abs(to_col - col)


def explain_cell(solution: Solution, cell: Cell | None) -> Explanation:
    """The way to that cell, or with none the way to the target."""
    grid, kind = solution.grid, "cell" if cell else "target"
    cell = cell or grid.marks["target"]
    length = int(solution.values[cell])
    if grid.walls[cell]:
        return Explanation(Sentence("maze.explain.wall", cell=cell))
    if length == UNREACHABLE:
        sentence = Sentence(f"maze.explain.{kind}.no_way", cell=cell)
        return Explanation(sentence, sentence, (int(solution.groups.labels[cell]),))
    sentence = Sentence(f"maze.explain.{kind}", cell=cell, count=length, length=strong(length))
    way = shortest_path(grid.walls, solution.values, cell)[::-1]
    return Explanation(sentence, sentence, ways=(Way(way),))


def facts(solution: Solution) -> list[Fact]:
    length = way_length(solution)
    return [Fact(Message("maze.no_way" if length == UNREACHABLE else "maze.way", count=length))]
