"""Spaces and empty cells: noise round some maps, and the open cells of others."""

from collections.abc import Callable
from itertools import accumulate, chain, islice, takewhile

from solver.core.grid import check_size
from solver.core.messages import Message
from solver.formats.cells import BLANK, MARKS
from solver.formats.choices import SPACE_RULES, Candidate, Choice, Question
from solver.formats.text.lines import Line
from solver.formats.text.sizes import Row, Size


def blanks_are_cells(rows: list[Row], size: Size | None) -> bool:
    inner = [row.cells.strip(BLANK) for row in rows]
    if any(BLANK in cells for cells in inner):
        return True
    if size and {len(cells) for cells in inner} == {size.cols} and len(rows) == size.rows:
        return False
    others = accumulate((set(cells) - set(MARKS) for cells in inner), lambda a, b: a | b)
    has_open_symbol = any(len(seen) > 1 or not seen.isdisjoint("01.") for seen in others)
    margins = {(_indent(row), len(cells)) for row, cells in zip(rows, inner, strict=True)}
    return not has_open_symbol or (len(margins) > 1 and len({len(r.cells) for r in rows}) == 1)


def strip_blanks(rows: list[Row]) -> list[Row]:
    return [Row(row.line, row.cells.strip(BLANK), _indent(row)) for row in rows]


def pad(rows: list[Row], size: Size | None, rule: str) -> tuple[list[Row], list[Message]]:
    """Rows of one width. A size line, or the rule `trim`, decides which margins are cells."""
    inked = [row for row in rows if row.cells.strip(BLANK)]
    indent = min(map(_indent, inked), default=0)
    ink_end = max((len(row.cells.rstrip(BLANK)) for row in inked), default=0)
    start, end = (indent, ink_end) if rule == "trim" else (0, max(len(row.cells) for row in rows))
    if size:
        own_indent = len(size.lines[0].text) - len(size.lines[0].text.lstrip(BLANK))
        start = min(indent, max(start, own_indent, ink_end - size.cols))
        end = max(ink_end, start + size.cols)
    check_size(len(rows), end - start)
    padded = [Row(row.line, row.cells[start:end].ljust(end - start), start) for row in rows]
    notes: list[Message] = []
    if any(BLANK in row.cells for row in padded):
        has_margin = not size and (start < indent or end > ink_end)
        key = "reading.blank_margin" if has_margin else "reading.blank_cells"
        notes.append(Choice(key, "spaces", rule, SPACE_RULES))
    if short := [row for row in rows if len(row.cells) < end]:
        notes.append(Message("reading.padded", count=len(short), line=short[0].line.number))
    return padded, notes


def with_blank_rows(
    rows: list[Row], size: Size | None, rule: str, asked: str | None, split: Callable[[Line], Row]
) -> tuple[list[Row], list[Message]]:
    """Bring back the blank lines that are rows: as wide as the map, or counted by the size line.

    `asked` says whether to "keep" or "skip" the other blank lines inside the map.
    """
    first, last = (row.line.source.line_at(row.line.start) for row in (rows[0], rows[-1]))
    if size and len(rows) == size.rows:
        return rows, []
    inked = {row.line.end: row for row in rows}
    if size:
        counted = list(islice(size.lines[-1].onward(), size.rows))
        if len(counted) == size.rows and inked.keys() <= {line.end for line in counted}:
            return [inked.get(line.end) or split(line) for line in counted], []

    width = max(len(row.cells.rstrip(BLANK)) for row in rows)

    def is_margin(row: Row) -> bool:
        is_blank = bool(row.line.text) and not row.cells.strip(BLANK)
        return rule != "trim" and is_blank and len(row.cells) >= width

    kept = list(takewhile(is_margin, map(split, first.onward(is_upward=True))))[::-1]
    skipped = []
    for line in chain([first], first.onward()):
        row = inked.get(line.end) or split(line)
        if line.end in inked or asked == "keep" or (line.text and len(row.cells) >= width):
            kept.append(row)
        else:
            skipped.append(line)
        if line.end >= last.end:
            break
    kept += takewhile(is_margin, map(split, last.onward()))
    if not skipped:
        return kept, []
    is_double_spaced = len(skipped) == len(rows) - 1 > 1
    if not asked and not is_double_spaced:
        candidates = [
            Candidate(Message(f"reading.as.{way}_blank_lines"), {"blank_lines": way})
            for way in ("keep", "skip")
        ]
        raise Question(Message("reading.ask.blank_line", line=skipped[0].number), candidates)
    return kept, [Message("reading.blank_lines", count=len(skipped), line=skipped[0].number)]


def _indent(row: Row) -> int:
    return len(row.cells) - len(row.cells.lstrip(BLANK))
