"""A recorded run as a trace."""

from typing import Any

from .recorder import Recorder
from .timeline import make_timeline


def make_trace(recorder: Recorder, walls: list[list[int]]) -> dict[str, Any]:
    return make_timeline(recorder, walls) | {"rows": len(walls), "cols": len(walls[0])}
