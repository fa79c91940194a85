"""Streamlit's widgets, made fit to stand beside a board that reruns the page at every stroke."""

import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st


def drawer(label: str, icon: str, key: str, fill: Callable[[], None]) -> None:
    """Stays empty until first opened: Streamlit renders even hidden widgets at every stroke."""
    opened: dict[str, str] = st.session_state.setdefault("opened-drawers", {})
    if opened.get(key, label) != label:  # or a new language would make it a new, closed widget
        st.session_state[key] = st.session_state.get(key, False)
    expander = st.expander(label, icon=f":material/{icon}:", key=key, on_change="rerun")
    if expander.open or key in opened:
        opened[key] = label
        with expander:
            fill()


def steady(name: str, label: str, shown: object, moved: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments of a widget that shows `shown`, and calls `moved` only when a hand moves it.

    A request on its way still has a widget's old value, which Streamlit takes for a change. So to
    show another value, a widget with a new key takes the old one's place.
    """
    state = st.session_state
    current: dict[str, tuple[str, str]] = state.setdefault("steady-widgets", {})
    key, old_label = current.get(name, (name, None))
    if old_label != label or key not in state or state[key] != shown:
        key = f"{name}-{secrets.token_hex(4)}"
        state[key], current[name] = shown, (key, label)

    def changed() -> None:
        if current[name][0] == key:
            moved(state[key])

    return {"label": label, "key": key, "on_change": changed}
