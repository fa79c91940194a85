"""Everything said to people, in English and Korean.

The words are in assets/locales, and in each problem's own folder.
"""

import json
from functools import cache
from pathlib import Path

from solver.core.resources import ASSETS

LANGUAGES = ("en", "ko")

_FOLDERS = [ASSETS / "locales"]


def add_words(folder: Path) -> None:
    """Also read `folder/LANG/*.json`."""
    _FOLDERS.append(folder)
    catalogue.cache_clear()


@cache
def catalogue(lang: str) -> dict[str, str]:
    """Every template of a language, by key. English stands in for any that it lacks."""
    templates = {} if lang == "en" else dict(catalogue("en"))
    for folder in _FOLDERS:
        for path in sorted((folder / lang).glob("*.json")):
            own: dict[str, str] = json.loads(path.read_text(encoding="utf-8"))
            for key in own:
                templates.pop(f"{key}.one", None)  # English's singular goes with its plural
            templates |= own
    return templates


def template(lang: str, key: str, count: object = None) -> str:
    """A key with a `.one` twin gives that twin when `count` is 1."""
    templates = catalogue(lang)
    return templates.get(f"{key}.one", templates[key]) if count == 1 else templates[key]


def say(lang: str, key: str, /, **values: object) -> str:
    words = {
        name: value.text(lang) if isinstance(value, Message) else value
        for name, value in values.items()
    }
    return template(lang, key, values.get("count")).format_map(words)


class Message:
    """Something to say, before the language is known."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, lang: str = "en") -> str:
        return say(lang, self.key, **self.values)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"
