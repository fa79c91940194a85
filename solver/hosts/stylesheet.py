"""The board's styles as one sheet, for every host."""

from solver.core.resources import ASSETS


def stylesheet() -> str:
    # The board's own come first, so that a mode's styles can override them.
    sheets = sorted(
        ASSETS.glob("board/**/*.css"), key=lambda path: (path.parent.name != "styles", path)
    )
    return "\n".join(path.read_text(encoding="utf-8") for path in sheets)
