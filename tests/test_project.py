"""What holds across the project: its words, its layers and its public surface."""

import json
import re

import pytest

import solver
from solver.core import messages
from solver.core.messages import LANGUAGES, catalogue
from solver.core.resources import ASSETS
from solver.problems import PROBLEMS


def test_the_public_names():
    assert set(solver.__all__) >= {
        "Groups", "MapError", "break_counts", "distances_to", "label_groups", "solve",
    }  # fmt: skip


def files_of(lang):
    folders = [ASSETS / "locales", *(problem.folder / "words" for problem in PROBLEMS.values())]
    return [
        json.loads(path.read_bytes()) for each in folders for path in each.glob(f"{lang}/*.json")
    ]


def test_a_missing_korean_word_falls_back_to_english(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "new.json").write_text('{"new": "{count} doors", "new.one": "a door"}')
    monkeypatch.setattr(messages, "_FOLDERS", [ASSETS / "locales", tmp_path])
    monkeypatch.setattr(messages, "catalogue", catalogue.__wrapped__)
    assert [messages.say("ko", "new", count=count) for count in (1, 2)] == ["a door", "2 doors"]
    assert "group" not in messages.say("ko", "board.summary.groups", count=1)


def test_both_languages_have_every_message_with_the_same_values():
    english, korean = (
        {key: text for file in files_of(lang) for key, text in file.items()} for lang in LANGUAGES
    )
    plain = {key for key in english if not key.endswith(".one")}
    assert plain == {key for key in korean if not key.endswith(".one")}
    for key in plain:
        values = [set(re.findall(r"\{(\w+)", words[key])) for words in (english, korean)]
        assert values[0] == values[1], key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_stands_in_two_files(lang):
    keys = [key for file in files_of(lang) for key in file]
    assert len(keys) == len(set(keys))


def test_every_key_that_the_board_spells_out_exists():
    areas = "|".join({key.partition(".")[0] for key in catalogue("en")})
    key = re.compile(rf'"((?:{areas})\.(?!(?:js|css|html|txt|csv|pdf|png|zip|py)")[\w.]+)"')
    for path in (ASSETS / "board").rglob("*.js"):
        assert set(key.findall(path.read_text(encoding="utf-8"))) <= set(catalogue("en")), path
