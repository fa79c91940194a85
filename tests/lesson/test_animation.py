import io

import numpy as np
import pytest
from PIL import Image, ImageColor

from solver.core.grid import Grid
from solver.core.messages import LANGUAGES
from solver.lesson.export import animation
from solver.lesson.export.animation import SIZE, choose_steps, render_animation
from solver.lesson.export.frames import Frames
from solver.lesson.reader import TraceReader
from solver.problems.course import COURSE
from solver.render.painting import WALL, colours_of
from solver.render.palette import DARK, LIGHT
from solver.render.surfaces import Pixels
from solver.render.typeface import text_width
from tests.support import drawn, noise

pytestmark = pytest.mark.slow
ANIMATED_CHAPTERS = [number for number, plan in COURSE.plans.items() if plan.animated]


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(animation, "MAX_FRAMES", 8)


def animate(grid, chapters, *options, wall=None, **named):
    traces = {number: COURSE.trace(number, grid, wall) for number in chapters}
    return render_animation(traces, *options, **named)


def opened(content):
    return Image.open(io.BytesIO(content))


def last_frame(content):
    gif = opened(content)
    gif.seek(gif.n_frames - 1)
    return gif.convert("RGB")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("chapter", ANIMATED_CHAPTERS)
def test_a_small_map_gets_a_frame_for_each_step_that_does_something(chapter, lang):
    grid, shares = drawn("001/010", target=(0, 0)), []
    reader = TraceReader(COURSE.trace(chapter, grid))
    gif = opened(animate(grid, [chapter], lang, report=shares.append))
    assert gif.n_frames == 1 + sum(not reader.line(n).idle for n in range(reader.trace.length - 1))
    assert shares == pytest.approx(np.arange(1, gif.n_frames + 1) / gif.n_frames)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("chapter", [2, 4, 7, 10])
def test_the_last_frame_has_the_colours_that_the_page_is_sent(chapter, theme, short):
    grid = drawn("0101/0001/1110")
    frame = last_frame(animate(grid, [chapter], "en", theme))
    frames = Frames(COURSE.trace(chapter, grid), SIZE, 1)
    for screen, pane in enumerate(frames.panes):
        shades = frames.reader.picture(screen, frames.trace.length - 1).shades
        for cell, shade in np.ndenumerate(shades):
            box = pane.box_of(cell)
            corner = np.array(frame.crop((box.left + 6, box.top + 6, box.left + 9, box.top + 9)))
            wanted = ImageColor.getrgb(colours_of(theme)[shade])
            assert np.abs(corner.astype(int) - wanted).max(axis=2).min() <= 8, (screen, cell)


@pytest.mark.parametrize("chapter", ANIMATED_CHAPTERS)
@pytest.mark.parametrize("shape", [(1, 1), (1, 4096), (4096, 1), (30, 30), (600, 700)])
def test_any_map_stays_within_the_bounds(shape, chapter, short):
    gif = opened(animate(Grid(noise(*shape, 0.3)), [chapter]))
    assert gif.n_frames <= animation.MAX_FRAMES
    assert gif.size == SIZE


@pytest.mark.parametrize("picture", ["1", "0", "11/11"])
def test_a_map_with_nothing_to_do_still_has_its_gif(picture):
    gif = opened(animate(drawn(picture), ANIMATED_CHAPTERS))
    assert gif.n_frames >= len(ANIMATED_CHAPTERS)


def test_chapter_1_breaks_the_chosen_wall():
    grid = drawn("010/001")
    assert animate(grid, [1], wall=(1, 2)) != animate(grid, [1], wall=(0, 1))


def test_a_sample_of_a_checkerboard_has_both_its_colours():
    trace = COURSE.trace(3, Grid(np.indices((200, 200)).sum(axis=0) % 2 == 0))
    shades = Frames(trace, SIZE, sharpness=0.125).reader.picture(0, 0).shades
    assert shades.size < 100 * 100
    assert 0.4 < np.mean(shades == WALL) < 0.6


def test_frames_give_way_to_the_limit_on_bytes_but_the_last_stays(monkeypatch):
    monkeypatch.setattr(animation, "MAX_FRAMES", 20)
    grid = Grid(noise(440, 440))
    whole = animate(grid, [2])
    reserve = 4 * np.prod(opened(whole).size)
    monkeypatch.setattr(animation, "MAX_BYTES", reserve + len(whole) // 3)
    thinned = animate(grid, [2])
    assert 2 < opened(thinned).n_frames < opened(whole).n_frames
    assert len(thinned) < len(whole)
    assert last_frame(thinned) == last_frame(whole)


def test_a_long_trace_opens_step_by_step_and_then_skips_to_finished_walls():
    trace = COURSE.trace(2, Grid(noise(20, 20)))
    steps = list(choose_steps(trace, 100))
    assert len(steps) == 100
    assert steps == sorted(steps)
    assert steps[:25] == list(range(25))
    assert {TraceReader(trace).line(step).tag for step in steps[25:]} == {"print"}
    assert steps[-1] == trace.length - 1


@pytest.mark.parametrize("most", [8, 240])
def test_it_ends_on_the_last_step_even_if_that_changes_nothing(most):
    trace = COURSE.trace(3, drawn("0000/0001/1111"))
    assert list(choose_steps(trace, most))[-1] == trace.length - 1


def test_an_error_from_the_report_stops_the_drawing():
    heard = []

    def cancel(share):
        heard.append(share)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        animate(Grid(noise(5, 5)), [7], report=cancel)
    assert len(heard) == 1


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_the_colours_fit_a_gif_with_one_left_for_transparency(theme):
    assert len(animation._gif_colours(theme)) <= 255


def test_words_take_the_room_that_the_layout_gives_them():
    """Or the next span of a sentence is drawn over the end of this one."""
    words, pixels = "Take (3, 1) from the queue and count it: group 5 has", Pixels(600, 40, LIGHT)
    pixels.text(0, 20, words, 17, LIGHT.ink, "left")
    inked = np.flatnonzero((np.asarray(pixels.image) < 200).any(axis=(0, 2)))
    assert inked[-1] == pytest.approx(text_width(words, 17), abs=3)
