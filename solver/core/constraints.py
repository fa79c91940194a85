"""What the judge promises about its input."""

from collections import deque
from dataclasses import dataclass

from solver.core.grid import Cell, Grid, Mask
from solver.core.groups import label_groups
from solver.core.messages import Message


@dataclass(frozen=True)
class Constraints:
    min_side: int = 1
    max_side: int = 1000
    square: bool = False  # the size line is then N alone
    corner_ends: bool = False  # the start is (0, 0) and the target the far corner; both are open
    has_way: bool = False  # some way joins those corners without breaking a wall

    def admits_size(self, rows: int, cols: int) -> bool:
        in_range = all(self.min_side <= side <= self.max_side for side in (rows, cols))
        return in_range and (rows == cols or not self.square)

    def nearest_size(self, rows: int, cols: int) -> tuple[int, int]:
        """The size closest to this one that the judge allows."""
        rows, cols = (min(max(side, self.min_side), self.max_side) for side in (rows, cols))
        return (max(rows, cols),) * 2 if self.square else (rows, cols)

    def fit(self, walls: Mask) -> Mask:
        """A copy with the fewest walls opened that the judge's promises need. Its size is kept."""
        grid = Grid(walls.copy())
        if self.corner_ends:
            grid.walls[0, 0] = grid.walls[-1, -1] = False
        # A map of another size is no input anyway, and may be too large for a plain search.
        if self.has_way and self.admits_size(grid.rows, grid.cols):
            for cell in _way_with_fewest_walls(grid):
                grid.walls[cell] = False
        return grid.walls

    def admits(self, grid: Grid) -> bool:
        return self.violation(grid) is None

    def violation(self, grid: Grid) -> Message | None:
        """Why the judge could not give this map as input, or None if it could."""
        if not self.admits_size(grid.rows, grid.cols):
            key = "constraints.square" if self.square else "constraints.size"
            limits = {"low": self.min_side, "high": self.max_side}
            return Message(key, rows=grid.rows, cols=grid.cols, **limits)
        if not self.corner_ends:
            return None
        start, target = corners(grid).values()
        for corner in (start, target):
            if grid.walls[corner]:
                return Message("constraints.walled_corner", cell=corner)
        if moved := self.moved_ends(grid):
            return moved
        if self.has_way and (labels := label_groups(grid.walls).labels)[start] != labels[target]:
            return Message("constraints.no_way", corner=target)
        return None

    def moved_ends(self, grid: Grid) -> Message | None:
        """A warning if the start and the target are not in the judge's corners."""
        marks, ends = grid.marks, corners(grid)
        if not self.corner_ends or len(marks) < 2 or set(marks.values()) == set(ends.values()):
            return None
        return Message("constraints.moved_ends", **marks, corner=ends["target"])


def corners(grid: Grid) -> dict[str, Cell]:
    """The judge's start and target, where they are the corners."""
    return {"start": (0, 0), "target": (grid.rows - 1, grid.cols - 1)}


def _way_with_fewest_walls(grid: Grid) -> list[Cell]:
    """Between the corners, by 0-1 BFS: an open cell joins the front of the queue."""
    start, target = corners(grid).values()
    queue, came_from = deque([start]), {start: start}
    while target not in came_from:
        here = queue.popleft()
        for there in grid.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                (queue.append if grid.walls[there] else queue.appendleft)(there)
    way = [target]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way
