"""The lesson: the chapters of every problem that has any, in order."""

from solver.lesson.course import Course
from solver.problems.breaks.chapters import (
    adding,
    labelling,
    obvious,
    question,
    savings,
    why_labels,
)
from solver.problems.distance.chapters import rings, stack
from solver.problems.route.chapters import ends, states

_CHAPTERS = question, obvious, labelling, adding, why_labels, savings, rings, stack, ends, states
COURSE = Course(chapter.PLAN for chapter in _CHAPTERS)
