"""The sidebar's expanders."""

from collections.abc import Callable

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
