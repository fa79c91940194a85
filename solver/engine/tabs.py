"""What the engine remembers of each tab. It only saves work, and any of it may be dropped."""

import time
from dataclasses import dataclass, field

import numpy as np

from solver.engine.incremental.solved_map import SolvedMap
from solver.render.painting import Shades

BUDGET = 600 << 20  # bytes, for all the tabs: fifty maps of 1000 × 1000
_TAB_BYTES = 16 << 10  # beside its arrays
_KEPT_SECONDS = 30 * 60  # for a tab that closed without calling `leave`


@dataclass(eq=False)
class Tab:
    solved: SolvedMap
    token: str  # names the last reply, which the next request may build on
    lit: Shades = field(default_factory=lambda: np.zeros(0, np.uint8))
    nbytes: int = 0
    used_at: float = field(default_factory=time.monotonic)


class Tabs:
    """A call takes its tab out, and puts it back if all went well, so a failure leaves nothing
    half changed. Calls may overlap: each use of the dictionary is one atomic operation."""

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget
        self._tabs: dict[str, Tab] = {}  # the least recently used first

    def take(self, tab_id: str) -> Tab | None:
        return self._tabs.pop(tab_id, None)

    def peek(self, tab_id: str) -> Tab | None:
        return self._tabs.get(tab_id)

    def put(self, tab_id: str, tab: Tab) -> None:
        tab.nbytes = tab.solved.nbytes + tab.lit.nbytes + _TAB_BYTES
        tab.used_at = time.monotonic()
        others = self._tabs.copy()
        others.pop(tab_id, None)
        self._tabs[tab_id] = tab
        total = tab.nbytes + sum(other.nbytes for other in others.values())
        # The largest go first: dropping one large map spares a whole class of small ones.
        while total > self.budget and others:
            largest = max(others, key=lambda each: others[each].nbytes.bit_length())
            total -= others.pop(largest).nbytes
            self.take(largest)

    def drop_unused(self) -> None:
        for tab_id, tab in self._tabs.copy().items():
            if time.monotonic() - tab.used_at > _KEPT_SECONDS:
                self.take(tab_id)


TABS = Tabs()
