"""Row and column numbers round a table, as pandas and spreadsheets add them."""

from solver.core.messages import Message
from solver.formats.cells import BLANK, MARKS, symbol_of
from solver.formats.choices import Choice, Options, Question
from solver.formats.text.lines import Line
from solver.formats.text.sizes import from_line
from solver.formats.text.splitting import Splitter

_CORNERS = ("id", "index", "row", "unnamed: 0")


def drop_headings(
    lines: list[Line], splitter: Splitter, options: Options
) -> tuple[list[Line], list[Message]]:
    """The rows without a header row that counts the columns, or a column that counts the rows."""
    if not splitter.separator:
        return lines, []
    top, below = splitter.filled(lines[0]), lines[1:]
    may_have_header = options.first_line is None
    if may_have_header and below and _heads_an_index(top, below, splitter):
        note = Choice("reading.header_and_index", "first_line", below[0].number)
        return _without_index(below, splitter), [note]
    notes: list[Message] = []
    if may_have_header and below and is_counting(top):
        # 0,1,2 is a sound row of a distance map, unless the map has another 2.
        if int(top[-1]) > 2 or (top[-1] == "2" and any("2" in line.text for line in below)):
            notes.append(Choice("reading.header", "first_line", below[0].number))
            lines = below
        elif top == ["0", "1", "2"] and not (options.problem and options.problem.needs_target):
            cause = Message("reading.ask.header", line=lines[0].number)
            raise Question(cause, [from_line(below[0]), from_line(lines[0])], lines[0].place())
    index = _index(lines, splitter)
    if index and (int(index[-1]) > 2 or _has_corner(lines[0], splitter)):
        return _without_index(lines, splitter), [*notes, Message("reading.index")]
    return lines, notes


def is_counting(cells: list[str]) -> bool:
    """Whether these are 0, 1, 2, … or 1, 2, 3, …"""
    starts = cells[:1] in (["0"], ["1"])
    return starts and all(cell == str(n) for n, cell in enumerate(cells, int(cells[0])))


def _first_cell(line: Line, splitter: Splitter) -> str:
    return next((cell for cell in map(symbol_of, splitter.split(line.sample)) if cell != BLANK), "")


def _index(lines: list[Line], splitter: Splitter) -> list[str] | None:
    column = [_first_cell(line, splitter) for line in lines]
    return column if is_counting(column) and len(splitter.filled(lines[0])) > 1 else None


def _heads_an_index(top: list[str], below: list[Line], splitter: Splitter) -> bool:
    """Whether `top` numbers the columns beside an index, with a blank or a word in the corner."""
    numbers = top[1:] if top and top[0][0].isalpha() and top[0] not in set(MARKS) else top
    if not (is_counting(numbers) and _index(below, splitter)):
        return False
    return len(splitter.filled(below[0])) == len(numbers) + 1


def _has_corner(first: Line, splitter: Splitter) -> bool:
    """Whether a header of names, skipped as a title, leaves the first column without one."""
    above = first.source.lines(0, first.start)
    if not above:
        return False
    names = splitter.filled(above[-1])
    is_corner_named = bool(names) and names[0].lower() in _CORNERS
    fits = len(names) - is_corner_named == len(splitter.filled(first)) - 1
    return fits and (is_corner_named or _margin(above[-1]) > _margin(first))


def _margin(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip(' \t,;|"'))


def _without_index(lines: list[Line], splitter: Splitter) -> list[Line]:
    def rest(line: Line) -> Line:
        text = line.text.replace("\t", " ") if splitter.separator == " " else line.text
        return line.part(text.find(splitter.separator, _margin(line)) + 1, len(text))

    return [rest(line) for line in lines]
