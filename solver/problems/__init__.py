"""The registry of problems. Each is one folder here, and one line below."""

from solver.core.errors import MapError, printable
from solver.core.messages import Message, add_words
from solver.core.problem import Problem
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from solver.problems.groups import GROUPS
from solver.problems.maze import MAZE
from solver.problems.route import ROUTE

PROBLEMS: dict[str, Problem] = {}


def register(problem: Problem) -> None:
    """Input that two problems spell alike is read as the one registered first."""
    PROBLEMS[problem.name] = problem
    add_words(problem.folder / "words")


def find_problem(name: str) -> Problem:
    """A problem by its name or by the judge's number."""
    for problem in PROBLEMS.values():
        if str(name).strip().lower() in (problem.name.lower(), problem.judge.number.lower()):
            return problem
    shown = printable(str(name)[:40])
    raise MapError(Message("problem.unknown", name=shown, known=list_problems()))


def list_problems() -> str:
    return ", ".join(f"{each.name} ({each.judge.number})" for each in PROBLEMS.values())


register(BREAK)
register(DISTANCE)
register(ROUTE)
register(MAZE)
register(GROUPS)
