"""Why a guess at what a cell prints is wrong."""

from solver.core.grid import Cell
from solver.core.problem import Mistake, OneNumber, Solution


def printed_for(solution: Solution, cell: Cell) -> int:
    """What the cell prints; or the whole map, where the output is one number."""
    return int(solution.printed[_place(solution, cell)])


def mistakes_behind(solution: Solution, cell: Cell, guess: int) -> list[Mistake]:
    """The known mistakes that would print a wrong `guess` there."""
    place = _place(solution, cell)
    if guess == solution.printed[place]:
        return []
    return [
        mistake
        for mistake in solution.problem.mistakes
        if any(output[place] == guess for output in mistake.outputs(solution))
    ]


def _place(solution: Solution, cell: Cell) -> Cell:
    return (0, 0) if isinstance(solution.problem.output, OneNumber) else cell
