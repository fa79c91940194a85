"""Slides: one step of a trace as a picture, and a chapter as the pages of a PDF."""

from collections.abc import Iterator, Sequence

import numpy as np

from solver.core.errors import MapError
from solver.core.messages import Message, say
from solver.lesson.chapters import Chapter
from solver.lesson.export.animation import choose_steps
from solver.lesson.export.frames import MARGIN, Frames, Pen
from solver.lesson.sections import Question, Section
from solver.lesson.text import Span, Text, literal, plain, text
from solver.lesson.trace import Trace
from solver.render.layout import Box, Pane
from solver.render.painting import Painting
from solver.render.palette import LIGHT, Theme
from solver.render.panes import draw_cells
from solver.render.sheet import Sheet, save_pages
from solver.render.surfaces import Point

SIZE = (960, 540)  # points: a wide slide

_SHARPNESS = 2
_STORY = Box(MARGIN, 64, 270, 0)
_STORY_SIZE = 16
_PAGES_OF_PLAY = 8


class _Slide(Sheet):
    def stroke(self, points: Sequence[Point], colour: str, line: float, dashed: bool) -> None:
        across, down = np.reshape(points, (-1, 2)).T
        style = "--" if dashed else "-"
        self.axes.plot(across, down, style, color=colour, linewidth=line, zorder=self._on_top())

    def cells(self, pane: Pane, painting: Painting) -> None:
        draw_cells(self, pane, painting)


def render_step(
    trace: Trace, chapter: int, step: int, file_format: str, lang: str = "en", theme: Theme = LIGHT
) -> bytes:
    if not 0 <= step < trace.length:
        raise MapError(Message("lesson.no_step", chapter=chapter, step=step, last=trace.length - 1))
    slide = _Slide(*SIZE, theme)
    Frames(trace, SIZE, _SHARPNESS).draw(slide, _title(chapter, lang), step, lang)
    return slide.save(file_format)


def render_chapter(chapter: Chapter, lang: str = "en", theme: Theme = LIGHT) -> bytes:
    """A page for each section and each answer, and a few for a trace where it first plays."""
    title, slides = _title(chapter.number, lang), []
    for trace, pages in _pages(chapter):
        frames = Frames(trace, SIZE, _SHARPNESS, _STORY.right + MARGIN)
        for step, story in pages:
            slide = _Slide(*SIZE, theme)
            frames.draw(slide, title, step, lang)
            spans = [span for words in story for span in (*words[lang], Span("\n"))]
            Pen(slide, lang).paragraph(spans, _STORY, _STORY_SIZE if len(story) < 6 else 13)
            slides.append(slide)
    return save_pages(slides, title)


def _title(chapter: int, lang: str) -> str:
    return f"{chapter}. {say(lang, f'lesson.{chapter}.title')}"


def _pages(chapter: Chapter) -> Iterator[tuple[Trace, list[tuple[int, list[Text]]]]]:
    """For each section its trace, and for each of its pages a step and the paragraphs beside it."""
    played: list[Trace] = []
    for section in chapter.sections:
        trace, story = section.trace or chapter.trace, _story(section)
        if section.question:
            pages = [
                (section.step, story),
                (section.question.reveal, [section.words, _answer(section.question)]),
            ]
        elif any(trace is each for each in played) or section.step:
            pages = [(section.step or trace.length - 1, story)]
        else:
            pages = [(step, story) for step in choose_steps(trace, _PAGES_OF_PLAY)]
            played.append(trace)
        yield trace, pages


def _story(section: Section) -> list[Text]:
    options = section.question.options if section.question else []
    choices = [
        {lang: [Span("• "), *spans] for lang, spans in each.words.items()} for each in options
    ]
    links = [
        {
            lang: [Span(link.name, "strong"), Span(f": {plain(link.about, lang)}")]
            for lang in link.about
        }
        for link in section.links
    ]
    return [section.words, *choices, *links]


def _answer(question: Question) -> Text:
    if question.kind == "paint":
        return question.why
    worded = (each.words for each in question.options if each.answer == question.right)
    answer = next(worded, literal(question.right))
    return text("lesson.answer_is", answer=answer, why=question.why)
