"""What holds across the project: its words, its layers and its public surface."""

import json
import re

import pytest

import solver
from solver.core.messages import LANGUAGES, catalogue
from solver.core.resources import ASSETS
from solver.problems import PROBLEMS


def test_the_public_names():
    assert set(solver.__all__) >= {
        "Groups", "MapError", "break_counts", "distances_to", "label_groups", "solve",
    }  # fmt: skip


def test_both_languages_have_every_message_with_the_same_values():
    english, korean = catalogue("en"), catalogue("ko")
    plain = {key for key in english if not key.endswith(".one")}
    assert plain == {key for key in korean if not key.endswith(".one")}
    for key in plain:
        values = [set(re.findall(r"\{(\w+)", words[key])) for words in (english, korean)]
        assert values[0] == values[1], key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_stands_in_two_files(lang):
    folders = [ASSETS / "locales", *(problem.folder / "words" for problem in PROBLEMS.values())]
    files = [path for folder in folders for path in (folder / lang).glob("*.json")]
    assert sum(len(json.loads(path.read_bytes())) for path in files) == len(catalogue(lang))


def test_every_key_that_the_board_spells_out_exists():
    areas = "|".join({key.partition(".")[0] for key in catalogue("en")})
    key = re.compile(rf'"((?:{areas})\.(?!(?:js|css|html|txt|csv|pdf|png|zip|py)")[\w.]+)"')
    for path in (ASSETS / "board").rglob("*.js"):
        assert set(key.findall(path.read_text(encoding="utf-8"))) <= set(catalogue("en")), path
