"""What the judge promises about its input."""

from dataclasses import dataclass

from solver.core.grid import Cell, Grid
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
        """Says that our answer is for other ends than the judge's, if it is."""
        marks, ends = grid.marks, corners(grid)
        if not self.corner_ends or len(marks) < 2 or set(marks.values()) == set(ends.values()):
            return None
        return Message("constraints.moved_ends", **marks, corner=ends["target"])


def corners(grid: Grid) -> dict[str, Cell]:
    """The judge's start and target, where they are the corners."""
    return {"start": (0, 0), "target": (grid.rows - 1, grid.cols - 1)}
