"""Check mode: take a program's output, and keep its verdict with the map that it was given for."""

from dataclasses import dataclass

import streamlit as st

from solver.check.mistakes import Mistake, hidden_mistakes
from solver.check.pack import write_pack
from solver.check.printout import decode_output
from solver.check.verdict import Report, Verdict, check_output
from solver.errors import MapError
from solver.messages import Message
from solver.page import check_report
from solver.page.session import Marks, Origin, Session
from solver.problems import Solution

_STATE, _PASTED = "check:submission", "check-pasted"
# The browser sends a text box again with every stroke, so a long output does not stay in it.
_LONGEST_KEPT = 100_000
_MOST_CELLS_PASTED = 250_000


@dataclass(frozen=True, eq=False)
class _Judged:
    report: Report
    hidden: list[Mistake]
    marks: Marks | None
    origin: Origin

    def is_about(self, solution: Solution) -> bool:
        mine = self.report.solution
        return mine.problem is solution.problem and mine.grid == solution.grid


@dataclass
class _Submission:
    text: str | None = None
    refusal: Message | None = None
    judged: _Judged | None = None
    uploads: int = 0  # in the uploader's key, which is the only way to empty it

    @property
    def uploader(self) -> str:
        return f"check-upload-{self.uploads}"


def draw(session: Session) -> None:
    submission: _Submission = st.session_state.setdefault(_STATE, _Submission())
    if submission.text is not None and submission.judged is None and session.solution:
        submission.judged = _judge(submission.text, session.solution, session.origin)
    session.mark(submission.judged.marks if submission.judged else None)

    given, said = st.columns([2, 3])
    with given:
        _inputs(session, submission)
    with said, st.container(key="check-result"):
        _result(session, submission)
    stress, pack = st.columns([3, 2], border=True)
    with stress:
        _stress_command(session)
    with pack:
        _pack_download(session)


def _judge(text: str, solution: Solution, origin: Origin) -> _Judged:
    report = check_output(text, solution)
    hidden = hidden_mistakes(solution) if report.verdict is Verdict.ACCEPTED else []
    marks = Marks(solution, report.wrong, report.theirs) if report.wrong_cells else None
    return _Judged(report, hidden, marks, origin)


def _inputs(session: Session, submission: _Submission) -> None:
    is_large = session.grid is not None and session.grid.walls.size > _MOST_CELLS_PASTED
    st.text_area(
        session.say("check.page.paste"),
        key=_PASTED,
        placeholder=session.say(f"check.page.placeholder{'_large' if is_large else ''}"),
        height=130,
        on_change=_take_pasted,
        args=(submission,),
        persist_state="session",
    )
    st.html(f"<style>.st-key-{_PASTED} textarea {{ font-family: monospace }}</style>")
    with st.container(horizontal=True):
        # Pressing it also takes the focus from the text box, which then sends what it holds.
        st.button(
            session.say("check.page.check"),
            key="check-now",
            type="primary",
            on_click=_judge_again,
            args=(submission,),
        )
        st.button(
            session.say("check.page.clear"), "check-clear", on_click=_clear, args=(submission,)
        )
    st.file_uploader(
        session.say("check.page.upload"),
        key=submission.uploader,
        on_change=_take_uploaded,
        args=(submission,),
    )


def _take(submission: _Submission, text: str | None) -> None:
    submission.text, submission.refusal, submission.judged = text, None, None


def _take_pasted(submission: _Submission) -> None:
    text: str = st.session_state[_PASTED]
    _take(submission, text or None)
    submission.uploads += 1
    if len(text) > _LONGEST_KEPT:
        st.session_state[_PASTED] = ""


def _take_uploaded(submission: _Submission) -> None:
    file = st.session_state.get(submission.uploader)
    st.session_state[_PASTED] = ""
    try:
        _take(submission, decode_output(file.getvalue()) if file else None)
    except MapError as error:
        _take(submission, None)
        submission.refusal = error.message


def _judge_again(submission: _Submission) -> None:
    submission.judged = None


def _clear(submission: _Submission) -> None:
    _take(submission, None)
    submission.uploads += 1
    st.session_state[_PASTED] = ""


def _result(session: Session, submission: _Submission) -> None:
    judged = submission.judged
    if submission.refusal:
        st.error(submission.refusal.text(session.lang))
    elif session.grid and session.solution is None:
        st.info(session.say("check.page.no_answer"))
    elif judged is None or session.solution is None:
        st.markdown(f"**{session.say('check.page.start')}**\n\n{session.say('check.page.steps')}")
    elif judged.is_about(session.solution):
        check_report.draw(session, judged.report, judged.hidden)
    else:
        _changed(session, submission, judged)


def _changed(session: Session, submission: _Submission, judged: _Judged) -> None:
    """No verdict on a map that the program never saw. What was learned of it stays in view."""
    solution = judged.report.solution
    st.info(session.say("check.page.changed"), icon=":material/history:")
    with st.container(horizontal=True):
        st.button(
            session.say("check.page.back"),
            key="check-back",
            on_click=session.offer,
            args=(solution.grid, judged.origin, solution.problem),
        )
        st.button(
            session.say("check.page.anyway"),
            key="check-anyway",
            on_click=_judge_again,
            args=(submission,),
        )
    if judged.report.mistakes:
        st.caption(session.say("check.page.earlier"))
        check_report.draw_mistakes(session, judged.report)


def _stress_command(session: Session) -> None:
    st.markdown(f"**{session.say('check.page.stress')}**")
    st.caption(session.say("check.page.stress_about"))
    command = f"wallbreak stress --problem {session.problem.name} -- python main.py"
    st.code(command, language=None, wrap_lines=True)


def _pack_download(session: Session) -> None:
    st.markdown(f"**{session.say('check.page.pack')}**")
    st.caption(session.say("check.page.pack_about"))
    st.download_button(
        session.say("check.page.pack_download"),
        lambda: write_pack(session.problem, session.lang),
        f"wallbreak-{session.problem.name}-tests.zip",
        "application/zip",
        key="check-pack",
        on_click="ignore",
        icon=":material/download:",
    )
