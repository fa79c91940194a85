"""`python -m solver`, and `python PATH/solver` for a checkout that is not installed."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if not __package__:
        sys.path[0] = str(Path(__file__).resolve().parent.parent)

    from solver.hosts.cli import main

    raise SystemExit(main())
