"""The chapters of all problems, and what a player is given of them."""

from functools import cache
from typing import NamedTuple

from solver.core.errors import MapError, printable
from solver.core.grid import Cell, Grid
from solver.core.messages import Message
from solver.core.problem import Problem, solve_grid
from solver.lesson.builder import bare_trace
from solver.lesson.chapters import Asked, Chapter, Heading
from solver.lesson.listings import load_listings
from solver.lesson.sections import Painted, Plan, Section
from solver.lesson.text import Text, text
from solver.lesson.trace import Trace
from solver.problems.breaks import BREAK
from solver.problems.breaks.chapters import PLANS as BREAK_PLANS
from solver.problems.distance import DISTANCE
from solver.problems.distance.chapters import PLANS as DISTANCE_PLANS
from solver.problems.route import ROUTE
from solver.problems.route.chapters import PLANS as ROUTE_PLANS


class Entry(NamedTuple):
    problem: Problem
    plan: Plan


def entries() -> dict[int, Entry]:
    """By number, rising. A problem need have none."""
    parts = (BREAK, BREAK_PLANS), (DISTANCE, DISTANCE_PLANS), (ROUTE, ROUTE_PLANS)
    found = [Entry(problem, plan) for problem, plans in parts for plan in plans]
    return {each.plan.number: each for each in sorted(found, key=lambda each: each.plan.number)}


def find_chapter(number: int) -> Entry:
    known = entries()
    if number not in known:
        raise MapError(Message("lesson.no_chapter", chapter=number, last=max(known)))
    return known[number]


def title_of(number: int) -> Text:
    return text(f"lesson.{number}.title")


@cache
def sections_of(number: int, paintable: bool = True) -> list[Section]:
    """Where nothing can be painted, the questions that need it are left out."""
    sections = find_chapter(number).plan.sections()
    return [section for section in sections if paintable or not _paints(section)]


def _paints(section: Section) -> bool:
    return section.question is not None and section.question.kind == "paint"


def contents(paintable: bool = True) -> list[Heading]:
    headings = []
    for number, (problem, plan) in entries().items():
        sections = sections_of(number, paintable)
        questions = ((at, section.question) for at, section in enumerate(sections))
        asked = [Asked(each.id, each.title, at) for at, each in questions if each]
        about = (problem.name, plan.session, plan.animated, len(sections), asked)
        headings.append(Heading(number, title_of(number), *about))
    return headings


def trace_chapter(number: int, grid: Grid, wall: Cell | None = None) -> Trace:
    """The chapter played on a map. One that it cannot be played on is shown, with the reason."""
    problem, plan = find_chapter(number)
    if grid.walls.size > plan.largest**2:
        return bare_trace(grid, text("lesson.too_large", limit=plan.largest**2, side=plan.largest))
    if problem.marks and grid.walls.all():
        return bare_trace(grid, text("lesson.no_open_cell"))
    is_inside = wall is not None and 0 <= wall[0] < grid.rows and 0 <= wall[1] < grid.cols
    solution = solve_grid(problem.place_marks(grid, None).grid, problem)
    return plan.trace(solution, wall if is_inside else None)


def make_chapter(
    number: int, grid: Grid, wall: Cell | None = None, paintable: bool = True
) -> Chapter:
    problem, plan = find_chapter(number)
    listings = load_listings(problem, plan.listing) if plan.listing else []
    return Chapter(
        number, trace_chapter(number, grid, wall), sections_of(number, paintable), listings
    )


def trace_of(chapter: Chapter, section: int | None) -> Trace:
    """The one that a section shows; with none, the chapter's on the map in hand."""
    if section is not None and section >= len(chapter.sections):
        raise MapError(
            Message("lesson.no_section", chapter=chapter.number, count=len(chapter.sections))
        )
    return chapter.trace if section is None else chapter.sections[section].trace or chapter.trace


def judge_painting(question: str, grid: Grid) -> Painted:
    for _, plan in entries().values():
        if question in plan.judges:
            return plan.judges[question](grid)
    raise MapError(Message("lesson.no_question", name=printable(question[:40])))


def chapters_to_animate(problem: Problem, number: int | None = None) -> tuple[int, ...]:
    """That chapter if it is an animated one of this problem, and else the problem's solution."""
    plans = [plan for each, plan in entries().values() if each is problem and plan.animated]
    chosen = [plan.number for plan in plans if plan.number == number]
    chosen = chosen or [plan.number for plan in plans if plan.in_summary]
    if not chosen:
        raise MapError(Message("lesson.none", name=problem.name))
    return tuple(chosen)
