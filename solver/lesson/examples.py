"""The named maps. Links name them, so none may change or go."""

from solver.errors import MapError, printable
from solver.formats.reader import Reading, read_map
from solver.messages import Message
from solver.resources import ASSETS

FIRST = "tour"
SAMPLES = ("break-1", "break-2", "distance-1")
TRAPS = ("ring", "twins", "ten", "corner", "sealed", "buried")
EXAMPLES = (FIRST, *SAMPLES, *TRAPS)


def load_example(name: str) -> Reading:
    if name not in EXAMPLES:
        known = ", ".join(EXAMPLES)
        raise MapError(Message("link.no_example", name=printable(name[:40]), known=known))
    return read_map((ASSETS / "examples" / f"{name}.txt").read_bytes())
