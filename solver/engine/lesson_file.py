"""The whole lesson as one HTML file: the board's own player, and every chapter as data."""

import hashlib
import html
import re

import msgspec

from solver.core.errors import MapError
from solver.core.grid import Grid
from solver.core.messages import LANGUAGES, Message, catalogue, say
from solver.core.resources import ASSETS
from solver.engine.calls.setup import describe_palette
from solver.lesson.bundling import bundle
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
body {{ margin: 0; background: #f6f7fb; }}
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


def write_lesson(grid: Grid, title: str = "", lang: str = "en") -> bytes:
    """It opens in `lang`, and has the other languages too."""
    side = max(plan.largest for plan in COURSE.plans.values())
    if grid.walls.size > side * side:
        raise MapError(Message("lesson.too_large", limit=side * side, side=side))
    title = title.encode(errors="replace").decode()  # a shell can pass bytes that are no text
    content = {
        # Progress is kept under this, so two pieces of homework on one site do not share theirs.
        "id": hashlib.sha256(title.encode() + grid.walls.tobytes()).hexdigest()[:12],
        "title": title,
        "lang": lang,
        "words": {each: _words(each) for each in LANGUAGES},
        "palette": describe_palette(),
        "contents": COURSE.contents(paintable=False),
        "chapters": {each: COURSE.chapter(each, grid, paintable=False) for each in COURSE.plans},
    }
    return _PAGE.format(
        lang=lang,
        policy=_POLICY,
        title=html.escape(title or say(lang, "lesson.name")),
        styles=_styles(),
        no_script=html.escape(say(lang, "lesson.no_script")),
        content=msgspec.json.encode(content).decode().replace("<", "\\u003c"),
        script=bundle(_BOARD / "hosts" / "lesson-file.js"),
    ).encode()


def _styles() -> str:
    sheets = [_BOARD / "styles" / f"{name}.css" for name in _SHARED_STYLES]
    sheets += sorted((_BOARD / "lesson").glob("*.css"))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def _words(lang: str) -> dict[str, str]:
    return {key: words for key, words in catalogue(lang).items() if _PLAYERS_WORDS.fullmatch(key)}
