"""Maps that the judge could give, from any walls or from a sketch."""

import numpy as np

from solver.core.grid import Cell, Grid, Mask, sketch
from solver.core.problem import Problem


def for_problem(walls: Mask, target: Cell | None, problem: Problem) -> Grid:
    """A map with the problem's marks on open cells, and with the judge's promises kept.

    `target` counts only where the input can say where it is. Other marks stand where the judge
    has them, which is where the problem puts them on a map with no walls.
    """
    if problem.needs_target:
        marks = {"target": target or (0, 0)}
    else:
        marks = problem.place_marks(Grid(np.zeros_like(walls)), None).grid.marks
    walls = problem.constraints.fit(walls)
    for cell in marks.values():
        walls[cell] = False
    return Grid(walls, **marks)


def sketch_for(picture: str, problem: Problem) -> Grid:
    """A sketch that is too small for the judge has its last row and column repeated."""
    grid = sketch(picture)
    rows, cols = problem.constraints.nearest_size(grid.rows, grid.cols)
    walls = np.pad(grid.walls, ((0, rows - grid.rows), (0, cols - grid.cols)), "edge")
    return for_problem(walls, grid.target, problem)
