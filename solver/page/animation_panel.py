"""The row under the lesson that makes a GIF of it, in the background."""

from typing import NamedTuple

import streamlit as st

from solver.page import jobs
from solver.page.session import Session
from solver.problems import Solution
from solver.render.animation import chapters_to_play, render_animation
from solver.render.palette import DARK, LIGHT

_JOB = "gif"


class _Gif(NamedTuple):
    content: bytes
    file_name: str
    chapters: tuple[int, ...]


def draw(session: Session) -> None:
    chapters = chapters_to_play(session.problem.name, session.chapter)
    with st.container(horizontal=True, vertical_alignment="center"):
        asked = st.button(
            session.say("export.panel.make_gif", title=_title(session, chapters)),
            key="export-make-gif",  # the board holds such a click until a stroke is answered
            icon=":material/gif_box:",
            disabled=session.solution is None,
        )
        if asked and session.solution:
            _start(session, session.solution, chapters)
        jobs.show(session, _JOB, session.say("export.panel.drawing"))
        if gif := jobs.result(_JOB):
            _offer(session, gif)


def _start(session: Session, solution: Solution, chapters: tuple[int, ...]) -> None:
    lang, colouring, theme = session.lang, session.colouring, DARK if session.dark else LIGHT
    name = session.file_name("chapter-" + "-".join(map(str, chapters)), "gif")

    def work(report: jobs.Report) -> _Gif:
        content = render_animation(solution, chapters, lang, colouring, theme, report)
        return _Gif(content, name, chapters)

    jobs.start(_JOB, work)


def _offer(session: Session, gif: _Gif) -> None:
    st.download_button(
        session.say("export.panel.download_gif"),
        lambda: gif.content,
        file_name=gif.file_name,
        mime="image/gif",
        key="export-gif",
        icon=":material/download:",
        type="primary",
        on_click="ignore",
    )
    title, megabytes = _title(session, gif.chapters), max(0.1, len(gif.content) / 1e6)
    st.caption(session.say("export.panel.about_gif", title=title, megabytes=megabytes))


def _title(session: Session, chapters: tuple[int, ...]) -> str:
    return " + ".join(session.say(f"lesson.{chapter}.title") for chapter in chapters)
