"""The programs that the lesson shows, from the `listings` folder of a problem.

There, a trailing comment such as `# @take` ties a line to the steps of a trace that run it.
`NAME-fast.py` stands beside a plain program that is too slow for the judge, and
`comments.LANG.json` translates the comments.
"""

import json
import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from solver.core.messages import LANGUAGES
from solver.core.problem import Problem

CODE_LANGUAGES = {"py": "Python", "cpp": "C++", "java": "Java"}  # by suffix

_TAG = re.compile(r"\s+(?:#|//) @(\w+)$")
_COMMENT = re.compile(r"((?:^|\s)(?:#|//) )(.+)$", re.MULTILINE)


class Listing(Struct, frozen=True, rename="camel"):
    language: str
    fast: bool
    file_name: str  # to save it under
    source: dict[str, str]  # without its tags, by the language of its comments
    lines: dict[str, list[int]]  # by tag, counted from 0


@cache
def load_listings(problem: Problem, name: str) -> list[Listing]:
    folder = problem.folder / "listings"
    paths = (folder / f"{name}{twin}.{end}" for end in CODE_LANGUAGES for twin in ("", "-fast"))
    return [_load(path) for path in paths if path.exists()]


def _load(path: Path) -> Listing:
    source, lines = strip_tags(path.read_text(encoding="utf-8"))
    sources = {lang: _translate(source, path.parent, lang) for lang in LANGUAGES}
    language, is_fast = CODE_LANGUAGES[path.suffix[1:]], path.stem.endswith("-fast")
    name = "Main.java" if language == "Java" else path.name  # as its public class is named
    return Listing(language, is_fast, name, sources, lines)


def _translate(source: str, folder: Path, lang: str) -> str:
    path = folder / f"comments.{lang}.json"
    comments: dict[str, str] = json.loads(path.read_bytes()) if path.exists() else {}
    return _COMMENT.sub(lambda found: found[1] + comments.get(found[2], found[2]), source)


def strip_tags(source: str) -> tuple[str, dict[str, list[int]]]:
    """`source` without its tags, and the lines that each tag stood on."""
    text = ""
    lines: dict[str, list[int]] = {}
    for number, line in enumerate(source.splitlines()):
        if found := _TAG.search(line):
            lines.setdefault(found[1], []).append(number)
        text += _TAG.sub("", line) + "\n"
    return text, lines
