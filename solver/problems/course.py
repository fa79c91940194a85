"""The lesson: the chapters of every problem that has any, in order."""

from solver.lesson.course import Course
from solver.problems.breaks.chapters import PLANS as BREAK_PLANS
from solver.problems.distance.chapters import PLANS as DISTANCE_PLANS
from solver.problems.route.chapters import PLANS as ROUTE_PLANS

COURSE = Course([*BREAK_PLANS, *DISTANCE_PLANS, *ROUTE_PLANS])
