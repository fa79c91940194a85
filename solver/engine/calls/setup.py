"""What the board needs before it can draw: words, colours, and what each problem is like."""

from dataclasses import asdict
from functools import cache
from typing import Literal

from solver.check.rules import RULES
from solver.check.source import SIGNS, usual_file
from solver.core.grid import MAX_SIDE
from solver.core.messages import LANGUAGES, catalogue
from solver.core.problem import Lines, OneNumber, Problem, Table
from solver.engine.calls.exploring import ExploreSetup, describe_explore
from solver.engine.protocol import Marks, Record, Request, call
from solver.problems import PROBLEMS
from solver.problems.examples import EXAMPLES, TRAPS, load_example
from solver.render import painting
from solver.render.palette import DARK, LIGHT, Theme
from solver.render.versions import MAX_VERSIONS, MAX_WORKSHEET_SIDE

OutputKind = Literal["table", "number", "lines"]
_OUTPUT_KINDS: dict[type[Table], OutputKind] = {Table: "table", OneNumber: "number", Lines: "lines"}


class HeatData(Record):
    name: str
    ranked: bool


class ProblemData(Record):
    name: str
    number: str
    url: str
    difficulty: int
    chapter: int
    marks: list[str]
    heats: list[HeatData]
    # How its input is written. The board writes it, so that a map can be saved with no server.
    wall: str
    open: str
    target: str | None
    input_separator: str
    square: bool  # its size line is then N alone
    output: OutputKind
    output_separator: str


class ThemeData(Record):
    shades: list[str]  # the colour of each of the 256 shades
    colours: dict[str, str]  # the theme's own, by name


class Palette(Record):
    light: ThemeData
    dark: ThemeData
    first_group: int  # the shades before it are heat levels
    wall: int
    blank: int
    unreachable: int
    flood: int
    queued: int
    idle: int


class ExampleData(Record):
    name: str
    is_trap: bool
    problem: str
    marks: Marks


class LanguageData(Record):
    id: str
    name: str
    file: str  # a usual name for its source
    signs: str  # a regular expression, whose matches are counted to recognise it


class Abilities(Record):
    """What differs between hosts. The board offers only what its host can do."""

    draws: bool = True  # figures, worksheets and slides, which need Matplotlib and Pillow


class Setup(Record):
    abilities: Abilities
    words: dict[str, dict[str, str]]
    problems: list[ProblemData]
    palette: Palette
    examples: list[ExampleData]
    max_side: int
    max_worksheet_side: int
    max_versions: int
    explore: ExploreSetup
    languages: list[LanguageData]


@call
def ping(request: Request) -> None:
    """Tells a server that is busy from one that is gone."""


@call
def setup(request: Request) -> Setup:
    return describe_setup()


@cache
def describe_setup() -> Setup:
    return Setup(
        Abilities(),
        {lang: catalogue(lang) for lang in LANGUAGES},
        [describe_problem(problem) for problem in PROBLEMS.values()],
        describe_palette(),
        [_describe_example(name) for name in EXAMPLES],
        MAX_SIDE,
        MAX_WORKSHEET_SIDE,
        MAX_VERSIONS,
        describe_explore(),
        [
            LanguageData(key, rules.name, usual_file(key), SIGNS.get(key, "(?!)"))
            for key, rules in RULES.items()
            if rules.suffixes
        ],
    )


def _describe_example(name: str) -> ExampleData:
    reading = load_example(name)
    return ExampleData(name, name in TRAPS, reading.problem.name, Marks(**reading.grid.marks))


def describe_problem(problem: Problem) -> ProblemData:
    judge, symbols, output = problem.judge, problem.symbols, problem.output
    return ProblemData(
        problem.name,
        judge.number,
        judge.url,
        problem.difficulty,
        problem.chapter,
        list(problem.marks),
        [HeatData(heat.name, heat.ranked) for heat in problem.heats],
        symbols.wall,
        symbols.open,
        symbols.target,
        symbols.separator,
        problem.constraints.square,
        _OUTPUT_KINDS[type(output)],
        output.separator,
    )


def describe_palette() -> Palette:
    return Palette(
        _describe_theme(LIGHT),
        _describe_theme(DARK),
        painting.FIRST_GROUP,
        painting.WALL,
        painting.BLANK,
        painting.UNREACHABLE,
        painting.FLOOD,
        painting.QUEUED,
        painting.IDLE,
    )


def _describe_theme(theme: Theme) -> ThemeData:
    colours = {name: value for name, value in asdict(theme).items() if isinstance(value, str)}
    return ThemeData(list(painting.colours_of(theme)), colours)
