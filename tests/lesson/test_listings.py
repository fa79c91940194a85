import subprocess

import numpy as np
import pytest

from solver.lesson.listings import CODE_LANGUAGES, load_listing, strip_tags
from tests import oracle
from tests.lesson.programs import build
from tests.support import drawn, noise

TAGS = {
    "break": {"scan", "start", "take", "push", "size", "wall", "look", "repeat", "add", "print"},
    "obvious": {"wall", "take", "push", "print"},
    "distance": {"start", "take", "push", "unreachable", "print"},
}
PICTURES = ("0", "1", "0000000001", "0/1/0", "111/111", "000/010/000", "001/110", "01/10")
PANE_WIDTH = 52

pytestmark = pytest.mark.parametrize("language", CODE_LANGUAGES)


def output_of(command, text):
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return done.stdout.decode().replace("\r\n", "\n")


def maps():
    yield from (drawn(picture).walls for picture in PICTURES)
    yield from (noise(17, 23, 0.2), noise(40, 31, 0.45), noise(1000, 2), noise(2, 1000))


@pytest.mark.parametrize("name", ["break", "obvious"])
def test_break_listings_agree_with_the_oracle(name, language, tmp_path):
    command = build(name, language, tmp_path)
    for walls in (each.tolist() for each in maps()):
        assert output_of(command, oracle.break_input(walls)) == oracle.break_output(walls)
    padded = oracle.break_input(walls).replace("\n", " \r\n")
    assert output_of(command, padded) == oracle.break_output(walls)


def test_the_distance_listing_agrees_with_the_oracle(language, tmp_path):
    command = build("distance", language, tmp_path)
    for walls in (each for each in maps() if not each.all()):
        places = np.argwhere(~walls).tolist()
        case = walls.tolist(), tuple(places[len(places) // 2])
        assert output_of(command, oracle.distance_input(*case)) == oracle.distance_output(*case)
    padded = oracle.distance_input(*case).replace("\n", " \r\n")
    assert output_of(command, padded) == oracle.distance_output(*case)


@pytest.mark.parametrize("name", TAGS)
def test_a_listing_has_every_tag_and_fits_its_pane(name, language):
    listing = load_listing(name, language)
    lines = listing.text.splitlines()
    assert set(listing.lines) == TAGS[name]
    assert "@" not in listing.text
    assert max(map(len, lines)) <= PANE_WIDTH
    assert any("pop" in lines[n] or "remove" in lines[n] for n in listing.lines["take"])


def test_a_line_may_have_several_tags_and_keeps_its_own_comment(language):
    mark = "#" if language == "python" else "//"
    source = f"a  {mark} @one @two\nb  {mark} why\nc  {mark} why  {mark} @one\n"
    assert strip_tags(source) == (f"a\nb  {mark} why\nc  {mark} why\n", {"one": [0, 2], "two": [0]})
