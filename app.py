"""Wallbreak's page: `streamlit run app.py`."""

import streamlit as st

from solver.core.resources import ASSETS
from solver.hosts.server.app import MIDDLEWARE, lifespan, routes

LOADER = (ASSETS / "board" / "hosts" / "loader.js").read_text(encoding="utf-8")


def page() -> None:
    """Streamlit hosts the board, which then talks to the engine by the routes below."""
    st.set_page_config("Wallbreak", ASSETS / "icon.svg", layout="wide")
    board = st.components.v2.component("wallbreak_board", js=LOADER, isolate_styles=False)
    board(key="board")


app = st.App(page, routes=routes(), middleware=MIDDLEWARE, lifespan=lifespan)
