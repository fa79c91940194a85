"""The board among your own widgets: `streamlit run docs/embedded.py`."""

import numpy as np
import streamlit as st

import solver


def page() -> None:
    st.set_page_config("My maps", layout="wide")
    left, right = st.columns([1, 5])
    density = left.slider("Share of walls", 0.0, 1.0, 0.4)
    walls = np.random.default_rng(0).random((12, 16)) < density  # seeded: the same at each rerun
    with right:
        painted = solver.board(walls, problem="break")
    left.metric("Groups", len(solver.label_groups(painted).sizes) - 1)


app = st.App(page, routes=solver.routes())
