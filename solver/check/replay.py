"""The search in steps, for a program that runs elsewhere. Nothing is kept between steps.

The caller holds a journal of the runs so far. Each step replays the search from it, and where the
journal ends, supposes that the program passes in order to see which trials would follow.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from solver.check.conclusion import Conclusion, conclude
from solver.check.outcome import Outcome, Summary, judge, without_output
from solver.check.runs import Run, Trial
from solver.check.stress import BUDGET, STAGES, Search
from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Problem

_STAGES = tuple(stage for stage in STAGES if stage != "growth")  # the browser counts lines instead
_BATCH_TRIALS, _BATCH_CELLS = 40, 2000
_MOST_RUNS = 3000  # after which a search ends, however fast its runs are


@dataclass(frozen=True)
class Step:
    state: str  # to give to the next step
    trials: list[Trial]  # run the first, and as many of the others, in order, as is handy
    share: float
    label: Message
    conclusion: Conclusion | None


class _Entry(msgspec.Struct, array_like=True):
    key: str
    run: Run
    summary: Summary


class _Pause(Exception):
    pass


def advance(
    problem: Problem,
    state: str = "",
    runs: Sequence[tuple[str, Run]] = (),
    *,
    stages: Sequence[str] = _STAGES,
    budget: float = BUDGET,
    time_limit: float | None = None,
    language: str | None = None,
    stop: bool = False,
) -> Step:
    """Take in `runs`, each with its trial's key. With `stop`, conclude from what is known."""
    try:
        journal = msgspec.json.decode(state or "[]", type=list[_Entry])
    except msgspec.DecodeError as error:
        raise MapError(Message("stress.bad_state")) from error
    replay = _Replay(journal, runs, stop)
    replay.search = search = Search(
        replay.attempt,
        problem,
        budget,
        time_limit,
        stages,
        replay.show,
        lambda: replay.elapsed,
        language,
    )
    with suppress(_Pause):
        search.run()
    state = msgspec.json.encode(replay.journal()).decode()
    found = None if replay.batch else conclude(search, was_stopped=stop)
    return Step(state, replay.batch, *replay.shown, found)


class _Replay:
    search: Search

    def __init__(self, journal: list[_Entry], runs: Sequence[tuple[str, Run]], stop: bool) -> None:
        self._old, self._new, self._stop = deque(journal), deque(runs), stop
        self._entries: list[_Entry] = []
        self._needed: list[Run] = []  # whose output a conclusion may show
        self.batch: list[Trial] = []
        self.elapsed = 0.0
        self.shown = 0.0, Message("stress.edge")

    def show(self, share: float, label: Message) -> None:
        if not self.batch:
            self.shown = share, label

    def attempt(self, trial: Trial) -> Outcome:
        if len(self._entries) >= _MOST_RUNS:
            raise _Pause
        if self._old:
            entry = self._old.popleft()
            if entry.key != trial.key:
                raise MapError(Message("stress.bad_state"))
            outcome = Outcome(trial, entry.run, entry.summary)
        elif self._new and self._new[0][0] == trial.key and not self.batch:
            outcome = judge(trial, self._new.popleft()[1])
        else:
            return self._suppose(trial)
        self._entries.append(_Entry(trial.key, outcome.run, outcome.summary))
        self.elapsed += outcome.run.elapsed
        return outcome

    def _suppose(self, trial: Trial) -> Outcome:
        if self._stop:
            raise _Pause
        self._note_needed()
        cells = sum(each.grid.walls.size for each in (*self.batch, trial))
        if cells <= _BATCH_CELLS or not self.batch:
            self.batch.append(trial)
        if cells > _BATCH_CELLS or len(self.batch) == _BATCH_TRIALS:
            raise _Pause
        return Outcome(trial, Run(), Summary())

    def _note_needed(self) -> None:
        if not self.batch:
            self._needed = [each.run for each in (self.search.failure, self.search.layout) if each]

    def journal(self) -> list[_Entry]:
        """Only the outputs that may yet be shown stay in it."""
        self._note_needed()
        needed = set(map(id, self._needed))
        return [
            entry
            if id(entry.run) in needed
            else msgspec.structs.replace(entry, run=without_output(entry.run))
            for entry in self._entries
        ]
