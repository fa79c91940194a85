import pytest

from solver.core.messages import LANGUAGES
from solver.lesson.export import slides
from solver.lesson.text import plain
from solver.problems.course import COURSE
from solver.problems.examples import load_example
from solver.render.typeface import text_width


class Words:
    """A slide that only notes what is written on it."""

    def __init__(self, width, height, theme):
        self.width, self.height, self.theme, self.written, self.outside = (
            width,
            height,
            theme,
            [],
            [],
        )

    def text(self, x, y, words, size, _ink, align):
        width = text_width(words, size)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
        self.written.append(words)
        if not (0 <= left <= self.width - width and size / 2 <= y <= self.height - size / 2):
            self.outside.append(words)

    def __getattr__(self, _drawing):
        return lambda *_: None


def squeezed(*words):
    return "".join("".join(words).split())


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("number", COURSE.plans)
def test_a_chapters_pages_hold_every_section_and_each_answer_after_its_question(
    number, lang, monkeypatch
):
    monkeypatch.setattr(slides, "_Slide", Words)
    monkeypatch.setattr(slides, "save_pages", lambda pages, _title: pages)
    chapter = COURSE.chapter(number, load_example("tour").grid)
    pages = slides.render_chapter(chapter, lang)
    texts = [squeezed(*page.written) for page in pages]
    assert not [words for page in pages for words in page.outside]
    for section in chapter.sections:
        first, *later = (text for text in texts if squeezed(plain(section.words, lang)) in text)
        if section.question:
            why = squeezed(plain(section.question.why, lang))
            assert why not in first
            assert why in later[0]
