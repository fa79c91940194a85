"""The command line: the only code that prints or exits.

This module imports next to nothing, so that Ctrl-C is in hand before anything slow is loaded.
"""

import os
import sys
from collections.abc import Sequence

from solver.hosts.cli.interrupts import INTERRUPTED, Interrupts


def main(argv: Sequence[str] | None = None) -> int:
    # We do no linear algebra, and NumPy would start a busy thread for each core as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with Interrupts() as interrupts:
        from solver.hosts.cli import commands

        command = commands.load(sys.argv[1:] if argv is None else argv)
        interrupts.started = True
        return command()
    return INTERRUPTED
