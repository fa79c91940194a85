"""Why a cell has its value, as data: the terms of a sentence, and the cells to light."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import Formatter
from typing import Literal, NamedTuple

from solver.core.grid import Cell, Numbers
from solver.core.groups import Groups
from solver.core.messages import Message, template


class Term(NamedTuple):
    """A piece of a sentence. A `group` or `repeat` has the colour of its `label`."""

    words: Message | str
    style: Literal["plain", "strong", "group", "repeat"] = "plain"
    label: int = 0

    def text(self, lang: str) -> str:
        return self.words if isinstance(self.words, str) else self.words.text(lang)


def strong(number: int | str) -> Term:
    return Term(number if isinstance(number, str) else f"{number:,}", "strong")


def group_term(groups: Groups, label: int, *, repeat: bool = False) -> Term:
    words = Message("explain.group", label=label, size=int(groups.sizes[label]))
    return Term(words, "repeat" if repeat else "group", label)


class Sentence(Message):
    """A message whose values may also be a `Term`, or a list of them."""

    def terms(self, lang: str) -> Iterator[Term]:
        words = template(lang, self.key, self.values.get("count"))
        for literal, name, spec, _ in Formatter().parse(words):
            if literal:
                yield Term(literal)
            value = self.values[name] if name else []
            if isinstance(value, list):
                yield from value
            elif isinstance(value, Term):
                yield value
            else:
                yield Term(value if isinstance(value, Message) else format(value, spec or ""))

    def text(self, lang: str = "en") -> str:
        return "".join(term.text(lang) for term in self.terms(lang))


class Way(NamedTuple):
    """A path, as indices in reading order. A `rival` is a second path, for comparison."""

    cells: Numbers
    style: Literal["way", "rival"] = "way"


@dataclass(frozen=True)
class Explanation:
    sentence: Sentence  # beside the picture
    working: Message | None = None  # the same with no picture, for a terminal
    groups: tuple[int, ...] = ()  # the labels to outline
    fades: bool = False  # whether the other groups are dimmed
    ways: tuple[Way, ...] = ()
    broken: Cell | None = None  # a wall that a way goes through


class Fact(NamedTuple):
    """A fact about the whole map, and the cell that it is about."""

    words: Message
    cell: Cell | None = None
