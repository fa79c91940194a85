"""A problem's explanation, in the form that the board draws."""

from typing import Literal

from solver.core.explanation import Explanation, Sentence
from solver.core.grid import Cell, Numbers
from solver.engine.protocol import Record
from solver.render.colouring import Colouring
from solver.render.painting import FIRST_GROUP


class TermData(Record):
    text: str
    style: Literal["plain", "strong", "group", "repeat"]
    shade: int  # of a group's chip


class WayData(Record):
    cells: Numbers
    style: Literal["way", "rival"]


class ExplanationData(Record):
    terms: list[TermData]
    ways: list[WayData]
    broken: Cell | None
    fades: bool


def describe_sentence(sentence: Sentence, lang: str, colouring: Colouring) -> list[TermData]:
    return [
        TermData(term.text(lang), term.style, FIRST_GROUP + int(colouring.colours[term.label]))
        for term in sentence.terms(lang)
    ]


def describe_explanation(
    explanation: Explanation, lang: str, colouring: Colouring
) -> ExplanationData:
    return ExplanationData(
        describe_sentence(explanation.sentence, lang, colouring),
        [WayData(way.cells, way.style) for way in explanation.ways],
        explanation.broken,
        explanation.fades,
    )
