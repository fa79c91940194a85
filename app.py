"""Wallbreak's page: `streamlit run app.py`."""

import streamlit as st

import solver
from solver.core.resources import ASSETS
from solver.hosts.server.app import MIDDLEWARE, lifespan


def page() -> None:
    """Streamlit hosts the board, which then talks to the engine by the routes below."""
    st.set_page_config("Wallbreak", ASSETS / "icon.svg", layout="wide")
    solver.board(whole_page=True)


app = st.App(page, routes=solver.routes(), middleware=MIDDLEWARE, lifespan=lifespan)
