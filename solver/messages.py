"""Everything said to people, in English and Korean. The words are in assets/locales."""

import json
from functools import cache

from solver.resources import ASSETS

LANGUAGES = ("en", "ko")


@cache
def catalogue(lang: str) -> dict[str, str]:
    """Every template of a language, by key."""
    templates: dict[str, str] = {}
    for path in sorted((ASSETS / "locales" / lang).glob("*.json")):
        templates |= json.loads(path.read_text(encoding="utf-8"))
    return templates


def say(lang: str, key: str, /, **values: object) -> str:
    """Fill in a template. A key with a `.one` twin uses that twin when `count` is 1."""
    templates = catalogue(lang)
    if values.get("count") == 1 and f"{key}.one" in templates:
        key += ".one"
    words = {
        name: value.text(lang) if isinstance(value, Message) else value
        for name, value in values.items()
    }
    return templates[key].format_map(words)


class Message:
    """Something to say, before the language is known."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, lang: str = "en") -> str:
        return say(lang, self.key, **self.values)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"
