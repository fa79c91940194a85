"""The board as a Streamlit component. docs/library.md has its contract."""

import base64
import hashlib
import uuid
from dataclasses import dataclass

import numpy as np
import streamlit as st
from streamlit.errors import StreamlitDuplicateElementKey

from solver.core.errors import MapError
from solver.core.grid import Mask
from solver.core.messages import LANGUAGES, Message, say
from solver.core.problem import Problem
from solver.core.resources import ASSETS
from solver.formats.link import pack_walls, unpack_walls

_LOADER = (ASSETS / "board" / "hosts" / "loader.js").read_text(encoding="utf-8")


@dataclass
class _Memory:
    """What a session knows of one board, from one run of the script to the next."""

    given: dict[str, object]  # the map that the script last put on the board
    argument: Mask
    returned: Mask


def fill_page() -> None:
    """It reports nothing, so painting never reruns the script."""
    component = st.components.v2.component("wallbreak_board", js=_LOADER, isolate_styles=False)
    component(key="wallbreak-page", data={"noRoutes": _no_routes()})


def show_in_box(walls: Mask, problem: Problem, height: int, key: str) -> Mask:
    name = f"wallbreak-{key.encode().hex()}"  # Streamlit refuses some keys
    memory = _remember(f"{name}-memory", walls)
    box = {"name": name, "given": memory.given, "problem": problem.name, "height": height}
    component = st.components.v2.component("wallbreak_board", js=_LOADER, isolate_styles=False)
    try:
        painted = component(
            key=name,
            data={"box": box, "noRoutes": _no_routes()},
            height=height,
            on_painted_change=lambda: None,
        ).get("painted")
    except StreamlitDuplicateElementKey:
        raise MapError(Message("library.same_key")) from None
    if painted and painted["id"] == memory.given["id"]:  # or it is of a map since replaced
        bits = base64.b64decode(painted["walls"])
        memory.returned = unpack_walls(bits, painted["rows"], painted["cols"])
    return memory.returned.copy()


def _remember(name: str, walls: Mask) -> _Memory:
    """`walls` replaces the map, unless the last run passed it or was given it back."""
    memory: _Memory | None = st.session_state.get(name)
    if memory and any(np.array_equal(walls, old) for old in (memory.argument, memory.returned)):
        memory.argument = walls
        return memory
    bits, (rows, cols) = pack_walls(walls), walls.shape
    given = {
        "id": uuid.uuid4().hex,
        "rows": rows,
        "cols": cols,
        "walls": base64.b64encode(bits).decode(),
        # After a reload or a restart, the board keeps what was painted on these same walls.
        "digest": f"{rows}x{cols}.{hashlib.sha256(bits).hexdigest()}",
        "startsSession": memory is None,
    }
    st.session_state[name] = memory = _Memory(given, walls, walls)
    return memory


def _no_routes() -> dict[str, str]:
    """Only the browser can tell that the routes are missing, and then it has no words of ours."""
    return {lang: say(lang, "library.no_routes") for lang in LANGUAGES}
