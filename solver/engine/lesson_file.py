"""The lesson as one HTML file: the board's own player, and the chapters as data."""

import hashlib
import html
import re
from collections.abc import Iterable

import msgspec

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import LANGUAGES, Message, catalogue, say
from solver.core.resources import ASSETS
from solver.engine.calls.setup import describe_palette
from solver.lesson.bundling import bundle
from solver.lesson.course import Chapter
from solver.problems.course import COURSE

_BOARD = ASSETS / "board"
_SHARED_STYLES = ("base", "board", "chart", "dialog", "panes", "picture")
_PLAYERS_WORDS = re.compile(r"board\..+|lesson\.\D.*")  # a chapter's own come with its data
_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"

_PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
* {{ box-sizing: border-box; }}
body {{ margin: 0; background: #f6f7fb; }}
body {{ font-family: system-ui, "Malgun Gothic", "Apple SD Gothic Neo", sans-serif; }}
h1 {{ overflow-wrap: anywhere; }}
@media (prefers-color-scheme: dark) {{ body {{ background: #11141c; }} }}
{styles}
</style>
<body>
<noscript>{no_script}</noscript>
<script type="application/json" id="content">{content}</script>
<script type="module">
const {{ startLesson }} = {script};
startLesson(JSON.parse(document.getElementById("content").textContent));
</script>
</html>
"""


def write_lesson(
    grid: Grid,
    title: str = "",
    lang: str = "en",
    chapters: Iterable[int] = (),
    code: str | None = None,
) -> bytes:
    """It opens in `lang`, and has the other languages too.

    It has all the chapters, and the programs in every language, unless some are named.
    """
    numbers = sorted({COURSE.find(each).number for each in chapters} or COURSE.plans)
    side = max(plan.largest for plan in COURSE.plans.values())
    if grid.walls.size > side * side:
        raise MapError(Message("lesson.too_large", limit=side * side, side=side))
    title = title.encode(errors="replace").decode()  # a shell can pass bytes that are no text
    name = title or say(lang, f"lesson.{numbers[0]}.title" if len(numbers) == 1 else "lesson.name")
    cut = bytes(numbers) if len(numbers) < len(COURSE.plans) else b""
    content = {
        # Progress is kept under this, so two pieces of homework on one site do not share theirs.
        "id": hashlib.sha256(title.encode() + grid.walls.tobytes() + cut).hexdigest()[:12],
        "title": title,
        "lang": lang,
        "words": {each: _words(each) for each in LANGUAGES},
        "palette": describe_palette(),
        "contents": [each for each in COURSE.contents(paintable=False) if each.number in numbers],
        "chapters": {each: _chapter(each, grid, code) for each in numbers},
    }
    return _PAGE.format(
        lang=lang,
        policy=_POLICY,
        title=html.escape(name),
        styles=_styles(),
        no_script=html.escape(say(lang, "lesson.no_script")),
        content=msgspec.json.encode(content).decode().replace("<", "\\u003c"),
        script=bundle(_BOARD / "hosts" / "lesson-file.js"),
    ).encode()


def _chapter(number: int, grid: Grid, code: str | None) -> Chapter:
    chapter = COURSE.chapter(number, grid, paintable=False)
    listings = [each for each in chapter.listings if code in (None, each.language)]
    return msgspec.structs.replace(chapter, listings=listings)


def _styles() -> str:
    sheets = [_BOARD / "styles" / f"{name}.css" for name in _SHARED_STYLES]
    sheets += sorted((_BOARD / "lesson").glob("*.css"))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def _words(lang: str) -> dict[str, str]:
    return {key: words for key, words in catalogue(lang).items() if _PLAYERS_WORDS.fullmatch(key)}
