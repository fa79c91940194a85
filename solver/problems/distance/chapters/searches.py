"""The search as a student would write it, and the same with a stack, yielding every step."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from solver.core.grid import Cell, Grid
from solver.lesson.search_log import Event, Step, open_neighbours
from solver.lesson.trace import MOST_CHIPS


def search_from(grid: Grid, target: Cell) -> Iterator[Step]:
    """A cell's distance is one more than that of the cell that first reaches it."""
    distances, queue = {target: 0}, deque([target])
    yield Step(Event.START, target, 0)
    while queue:
        cell = queue.popleft()
        yield Step(Event.TAKE, cell, distances[cell])
        for other in open_neighbours(grid, cell):
            if other not in distances:
                distances[other] = distances[cell] + 1
                queue.append(other)
                yield Step(Event.PUSH, other, distances[other])
    yield Step(Event.FINISH, None, int((~grid.walls).sum()) - len(distances), closes=True)


class Turn(NamedTuple):
    """A cell is taken, and its new neighbours are put in."""

    cell: Cell
    distance: int
    found: list[Cell]
    next_out: list[Cell]  # the first few of those that wait
    waiting: int


def take_turns(grid: Grid, target: Cell, newest_first: bool) -> Iterator[Turn]:
    distances, waiting = {target: 0}, deque([target])
    while waiting:
        cell = waiting.pop() if newest_first else waiting.popleft()
        found = [other for other in open_neighbours(grid, cell) if other not in distances]
        distances |= dict.fromkeys(found, distances[cell] + 1)
        waiting.extend(found)
        places = range(min(len(waiting), MOST_CHIPS))
        next_out = [waiting[-1 - place if newest_first else place] for place in places]
        yield Turn(cell, distances[cell], found, next_out, len(waiting))
