"""Maps that the judge could give, from any walls or from a sketch."""

import numpy as np

from solver.core.grid import Cell, Grid, Mask, sketch
from solver.core.problem import Problem


def for_problem(walls: Mask, target: Cell | None, problem: Problem) -> Grid:
    """A map with the marks that the problem uses, and no wall under them.

    `target` counts only where the input can say where it is. Other marks stand where the judge
    has them, which is where the problem puts them on a map with no walls.
    """
    if problem.needs_target:
        marks = {"target": target or (0, 0)}
    else:
        marks = problem.place_marks(Grid(np.zeros_like(walls)), None).grid.marks
    walls = walls.copy()
    for cell in marks.values():
        walls[cell] = False
    return Grid(walls, **marks)


def sketch_for(picture: str, problem: Problem) -> Grid:
    grid = sketch(picture)
    return for_problem(grid.walls, grid.target, problem)
