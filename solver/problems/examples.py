"""The named maps. Links name them, so none may change or go.

A problem's folder may have more in `examples/`: the judge's samples, named after it, and traps.
"""

from pathlib import Path

from solver.core.errors import MapError, printable
from solver.core.messages import Message
from solver.core.resources import ASSETS
from solver.formats.reader import Options, Reading, read_map
from solver.problems import PROBLEMS

_OWN = {
    path.stem: problem
    for problem in PROBLEMS.values()
    for path in sorted(problem.folder.glob("examples/*.txt"))
}
_OWN_SAMPLES = [name for name, problem in _OWN.items() if name.startswith(problem.name)]
_OWN_TRAPS = [name for name in _OWN if name not in _OWN_SAMPLES]

FIRST = "tour"
# A problem's first example is the one that opens with it, so tours come first.
SAMPLES = sorted(
    ("break-1", "break-2", "distance-1", *_OWN_SAMPLES), key=lambda name: "tour" not in name
)
TRAPS = ("ring", "twins", "ten", "corner", "sealed", "buried", *_OWN_TRAPS)
EXAMPLES = (FIRST, *SAMPLES, *TRAPS)


def load_example(name: str) -> Reading:
    if name not in EXAMPLES:
        known = ", ".join(EXAMPLES)
        raise MapError(Message("link.no_example", name=printable(name[:40]), known=known))
    return read_map(
        example_path(name).read_bytes(), Options(problem=_OWN.get(name)), PROBLEMS.values()
    )


def example_path(name: str) -> Path:
    return (_OWN[name].folder if name in _OWN else ASSETS) / "examples" / f"{name}.txt"
