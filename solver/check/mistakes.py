"""The known mistakes: each one's id, wrong solver and smallest failing map."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from solver.check import wrong_solvers
from solver.grid import Grid, Numbers
from solver.messages import Message
from solver.problems import BREAK, DISTANCE, Problem, Solution


def sketch(picture: str) -> Grid:
    """A map from rows such as `T.#/...`, where `#` is a wall and `T` the target."""
    cells = np.array([list(row) for row in picture.split("/")])
    targets = [(int(row), int(col)) for row, col in np.argwhere(cells == "T")]
    return Grid(cells == "#", targets[0] if targets else None)


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    outputs: Callable[[Solution], Iterator[Numbers]]
    picture: str  # of a smallest map that shows it, however it is made

    @property
    def smallest(self) -> Grid:
        return sketch(self.picture)

    @property
    def title(self) -> Message:
        return Message(f"check.mistake.{self.id}")

    @property
    def explanation(self) -> Message:
        return Message(f"check.mistake.{self.id}.why")

    @property
    def hint(self) -> Message:
        return Message(f"check.mistake.{self.id}.hint")

    def shows_on(self, solution: Solution) -> bool:
        """Whether this map fails every program that makes the mistake."""
        answer = solution.problem.printed(solution.values)
        return not any(np.array_equal(output, answer) for output in self.outputs(solution))


MISTAKES = {
    BREAK.name: (
        Mistake("no-mod", wrong_solvers.no_mod, ".........#"),
        Mistake("mod-before-wall", wrong_solvers.mod_before_wall, ".........#"),
        Mistake("group-counted-twice", wrong_solvers.group_counted_twice, "../.#"),
        Mistake("distinct-by-size", wrong_solvers.distinct_by_size, ".#."),
        Mistake("wall-not-counted", wrong_solvers.wall_not_counted, "#"),
        Mistake("diagonal-groups", wrong_solvers.diagonal_groups, "..#/##."),
    ),
    DISTANCE.name: (
        Mistake("unreachable-left-zero", wrong_solvers.unreachable_left_zero, "T#/#."),
        Mistake("wall-printed-minus-one", wrong_solvers.wall_printed_minus_one, "T#/##"),
        Mistake("distance-offset", wrong_solvers.distance_offset, "T./.."),
        Mistake("target-assumed-top-left", wrong_solvers.target_assumed_top_left, ".T/.."),
        Mistake("diagonal-moves", wrong_solvers.diagonal_moves, "T./.."),
        Mistake("walls-ignored", wrong_solvers.walls_ignored, "T#/#."),
    ),
}

# On these maps every mistake prints something wrong, and no two print the same.
_REVEALING = {
    BREAK.name: "##.###/#.#.#./##..../.#..#.",
    DISTANCE.name: "..#..#./.T#.###/....##.",
}


def revealing_map(problem: Problem) -> Grid:
    """One map that shows every known mistake, and tells them apart."""
    return sketch(_REVEALING[problem.name])


def hidden_mistakes(solution: Solution) -> list[Mistake]:
    """The mistakes that a program could make and still be right on this map."""
    return [each for each in MISTAKES[solution.problem.name] if not each.shows_on(solution)]
