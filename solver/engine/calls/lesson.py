"""The lesson's chapters, its questions that need a judge, and what is taken home."""

from typing import Annotated, Literal

from msgspec import Meta

from solver.core.errors import MapError
from solver.core.grid import Cell
from solver.core.messages import Message
from solver.engine.packet import Blob
from solver.engine.protocol import Cost, MapData, MapRequest, Name, Record, Request, call, cost_of
from solver.lesson.chapters import Chapter, Heading
from solver.lesson.guesses import mistakes_behind, printed_for
from solver.lesson.search_log import CELL_BY_CELL_UP_TO
from solver.lesson.sections import Painted
from solver.lesson.text import Text, text
from solver.problems import course

_QUICKLY_TRACED = 48 * 48  # cells
_LARGEST_PAINTING = 16 * 16

Count = Annotated[int, Meta(ge=0, le=2**53)]


@call
def lesson_contents(request: Request) -> list[Heading]:
    return course.contents()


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
    return course.make_chapter(request.chapter, request.map.grid(), request.wall)


class PaintingRequest(Request):
    question: Name
    map: MapData


@call
def lesson_painting(request: PaintingRequest) -> Painted:
    if request.map.rows * request.map.cols > _LARGEST_PAINTING:
        raise MapError(Message("lesson.too_large", limit=_LARGEST_PAINTING, side=16))
    return course.judge_painting(request.question, request.map.grid())


class GuessRequest(MapRequest):
    cell: Cell
    guess: Annotated[int, Meta(ge=-1, le=10**9)]


class Guessed(Record):
    right: bool
    reasons: list[Text]


@call
def lesson_guess(request: GuessRequest) -> Guessed:
    solution, (row, col) = request.solve(), request.cell
    if not (0 <= row < solution.grid.rows and 0 <= col < solution.grid.cols):
        raise MapError(Message("lesson.not_a_cell", cell=request.cell))
    if request.guess == printed_for(solution, request.cell):
        return Guessed(True, [])
    reasons = [
        text("lesson.predict.mistake", title=mistake.title, why=mistake.explanation)
        for mistake in mistakes_behind(solution, request.cell, request.guess)
    ]
    return Guessed(False, reasons or [text("lesson.predict.otherwise")])


class LessonPictureRequest(ChapterRequest):
    format: Literal["png", "svg", "pdf", "gif"]
    section: Count | None  # one with a map of its own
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

    number, lang, theme = request.chapter, request.lang, DARK if request.dark else LIGHT
    chapter = course.make_chapter(number, request.map.grid(), request.wall)
    if request.format == "pdf":
        return Blob(render_chapter(chapter, lang, theme))
    trace = course.trace_of(chapter, request.section)
    if request.format == "gif":  # a question's picture may have nothing to play
        return Blob(
            render_animation({number: trace if trace.length > 2 else chapter.trace}, lang, theme)
        )
    return Blob(render_step(trace, number, request.step, request.format, lang, theme))


class LessonFileRequest(Request):
    map: MapData
    title: Name

    @property
    def cost(self) -> Cost:
        return "slow"


@call
def lesson_file(request: LessonFileRequest) -> Blob:
    from solver.engine.lesson_file import write_lesson

    return Blob(write_lesson(request.map.grid(), request.title, request.lang))
