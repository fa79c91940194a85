"""What the board sends. assets/board/sync/exchange.js is the writer."""

from typing import Any, TypedDict

from solver.page.plane import Window


class MapState(TypedDict):
    revision: int
    rows: int
    cols: int
    walls: str  # bit-packed, in base64: all the bytes, or only a run of them that has changed
    since: int | None  # the answered revision that such a run changes
    offset: int  # where the run starts
    target: list[int] | None
    problem: str
    origin: dict[str, Any]


class LessonRequest(TypedDict):
    key: str
    chapter: int
    wall: list[int] | None


class Request(TypedDict):
    id: int
    lang: str
    dark: bool
    mode: str
    chapter: int
    done: list[str]  # the commands that it has carried out
    refresh: bool  # painting is at rest: a good moment to redraw the panels
    map: MapState | None  # None while it is still finding out which map to open
    plane: int | None  # the revision whose plane it holds
    marks: str | None  # the marks that it holds
    windows: list[Window]
    focus: list[int] | None
    lesson: LessonRequest | None
    ask: dict[str, Any] | None
