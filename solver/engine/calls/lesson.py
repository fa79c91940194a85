"""The lesson's chapters, its questions that need a judge, and what is taken home."""

from typing import Annotated, Literal

from msgspec import Meta

from solver.core.errors import MapError
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.engine.packet import Blob
from solver.engine.protocol import Cost, MapData, MapRequest, Name, Request, call, cost_of
from solver.lesson.course import Chapter, Heading
from solver.lesson.search_log import CELL_BY_CELL_UP_TO
from solver.lesson.sections import Painted, Section
from solver.problems import find_problem
from solver.problems.course import COURSE

_QUICKLY_TRACED = 48 * 48  # cells
_LARGEST_PAINTING = 16 * 16

Count = Annotated[int, Meta(ge=0, le=2**53)]


@call
def lesson_contents(request: Request) -> list[Heading]:
    return COURSE.contents()


class ChapterRequest(Request):
    map: MapData
    chapter: Count
    wall: Cell | None

    @property
    def cost(self) -> Cost:
        cells = self.map.rows * self.map.cols
        return "slow" if _QUICKLY_TRACED < cells <= CELL_BY_CELL_UP_TO else cost_of(cells)


@call
def lesson_chapter(request: ChapterRequest) -> Chapter:
    return COURSE.chapter(request.chapter, request.map.grid(), request.wall)


class PaintingRequest(Request):
    question: Name
    map: MapData


@call
def lesson_painting(request: PaintingRequest) -> Painted:
    return _judge(request.question, request.map)


def _judge(question: str, painted: MapData) -> Painted:
    if painted.rows * painted.cols > _LARGEST_PAINTING:
        raise MapError(Message("lesson.too_large", limit=_LARGEST_PAINTING, side=16))
    return COURSE.judge_painting(question, painted.grid())


class PredictionRequest(MapRequest):
    cell: Cell | None


@call
def lesson_prediction(request: PredictionRequest) -> Section:
    cell, grid = request.cell, request.map.grid()
    if cell and not (0 <= cell[0] < grid.rows and 0 <= cell[1] < grid.cols):
        raise MapError(Message("lesson.not_a_cell", cell=cell))
    return COURSE.predict(find_problem(request.problem), grid, cell)


class LessonPictureRequest(PredictionRequest):
    """What is on screen. `cell` is the chosen wall, or the cell that Predict asks about."""

    format: Literal["png", "svg", "pdf", "gif"]
    chapter: Count | None  # None for Predict
    section: Count
    painted: MapData | None  # for the section's question
    step: Count
    dark: bool

    @property
    def cost(self) -> Cost:
        return "slow"


@call
def lesson_picture(request: LessonPictureRequest) -> Blob:
    from solver.lesson.export.animation import render_animation
    from solver.lesson.export.slides import render_chapter, render_step
    from solver.render.palette import DARK, LIGHT

    number, grid = request.chapter, request.map.grid()
    look = request.lang, DARK if request.dark else LIGHT
    if request.format == "pdf":
        return Blob(render_chapter(COURSE.chapter(number or 0, grid, request.cell), *look))
    sections = [lesson_prediction(request)] if number is None else COURSE.sections(number)
    if request.section >= len(sections):
        raise MapError(Message("lesson.no_section", count=len(sections)))
    section = sections[request.section]
    if request.painted and section.question:
        trace = _judge(section.question.id, request.painted).trace
    else:
        trace = section.trace or COURSE.trace(number or 0, grid, request.cell)
    if request.format == "gif":
        return Blob(render_animation({number: trace}, *look))
    return Blob(render_step(trace, number, request.step, request.format, *look, section))


class LessonFileRequest(Request):
    map: MapData
    title: Name
    chapters: tuple[Count, ...] = ()  # all, if none is named
    code: Literal["Python", "C++", "Java"] | None = None

    @property
    def cost(self) -> Cost:
        return "slow"


@call
def lesson_file(request: LessonFileRequest) -> Blob:
    from solver.engine.lesson_file import write_lesson

    grid = request.map.grid()
    return Blob(write_lesson(grid, request.title, request.lang, request.chapters, request.code))
