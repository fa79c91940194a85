"""Python, for the GIF and the slides, and JavaScript, for the page, read a film alike."""

import json
import subprocess
from pathlib import Path

import msgspec
import numpy as np

from solver.core.grid import Grid
from solver.lesson import trace
from solver.lesson.film import NO_NUMBER, QUESTION_MARK
from solver.lesson.reel import Reel
from solver.problems.course import beats_of, entries, film_chapter
from solver.problems.examples import load_example
from tests.support import noise

SIGNS = {NO_NUMBER: None, QUESTION_MARK: "?"}


def read(film, steps):
    reel = Reel(film)
    for step in steps:
        pictures = [reel.picture(index, step) for index in range(len(film.screens))]
        yield {
            "said": [span.text for span in reel.narration(step, "ko")],
            "tag": reel.line(step).tag,
            "strips": [reel.chips(strip, step) for strip in film.strips],
            "screens": [
                [
                    shades.ravel().tolist(),
                    [SIGNS.get(number, number) for number in numbers.ravel().tolist()],
                    outlines,
                    len(trails),
                ]
                for shades, numbers, outlines, trails in pictures
            ],
        }


def test_both_read_every_film_alike_in_any_order(monkeypatch):
    films = [film_chapter(number, load_example("tour").grid) for number in entries()]
    films += [beat.film for number in entries() for beat in beats_of(number) if beat.film]
    monkeypatch.setattr(trace, "CELL_BY_CELL_UP_TO", 0)
    films += [film_chapter(number, Grid(noise(25, 30))) for number in entries()]
    lots = np.random.RandomState(0)
    cases = [
        {"film": film, "steps": [0, film.length - 1, *lots.randint(film.length, size=12).tolist()]}
        for film in films
    ]
    script = Path(__file__).with_name("read_film.mjs")
    done = subprocess.run(
        ["node", script], input=msgspec.json.encode(cases), stdout=subprocess.PIPE, check=True
    )
    for case, seen in zip(cases, json.loads(done.stdout), strict=True):
        assert seen == json.loads(json.dumps(list(read(**case))))
