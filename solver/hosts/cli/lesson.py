"""`wallbreak lesson`."""

import argparse
import re

from solver.core.errors import MapError, printable
from solver.core.grid import Grid
from solver.core.messages import Message
from solver.hosts.cli import source, terminal
from solver.hosts.cli.animate import add_wall_option, chosen_wall, follow_chapter
from solver.hosts.cli.outfile import add_output, check_output
from solver.problems.course import COURSE
from solver.problems.examples import FIRST, example_path

_EASY_TO_SEND = 1_500_000  # bytes
_CODE = {"python": "Python", "py": "Python", "c++": "C++", "cpp": "C++", "java": "Java"}
_OPTIONS = {
    "html": {"title", "code"},
    "pdf": {"wall"},
    "png": {"wall", "step"},
    "svg": {"wall", "step"},
}


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a map, or - for standard input (default: the map that the page opens with)"
    parser.add_argument("file", nargs="?", metavar="FILE", help=summary)
    add_output(
        parser,
        "the file to write: .html for the lesson, .pdf for a chapter's slides,"
        " .png or .svg for one step",
    )
    parser.add_argument("--title", help="the title of the HTML file, and of the results handed in")
    summary = "such as 4, 1-7 or 1-3,7 (default: all); slides are of one chapter"
    parser.add_argument("--chapters", "--chapter", metavar="LIST", help=summary)
    summary = "the one language of the HTML file's programs (default: all three)"
    parser.add_argument("--code", type=str.lower, choices=_CODE, help=summary)
    parser.add_argument(
        "--step", type=int, metavar="N", help="the step to draw (default: the last)"
    )
    add_wall_option(parser)
    source.add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    suffix = check_output(args, _OPTIONS)
    for option in sorted(set().union(*_OPTIONS.values()) - _OPTIONS[suffix]):
        if getattr(args, option) is not None:
            raise MapError(Message("lesson.not_for", option=f"--{option}", suffix=suffix))
    chapters = [] if args.chapters is None else _read_chapters(args.chapters)
    if suffix != "html":
        if len(chapters) != 1:
            raise MapError(Message("lesson.needs_chapter"))
        args.chapter = chapters[0]
        follow_chapter(args)
    grid = source.load_map(
        args.file or str(example_path(FIRST)), args, place_ends=bool(args.file)
    ).grid
    terminal.save(
        args.output,
        _page(grid, chapters, args) if suffix == "html" else _slides(grid, suffix, args),
    )
    return 0


def _read_chapters(text: str) -> list[int]:
    chapters: list[int] = []
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-~\u2013]\s*(\d{1,9})\s*)?", part)
        if not found:
            raise MapError(Message("lesson.bad_chapters", text=printable(text[:40])))
        first, last = sorted(COURSE.find(int(end)).number for end in found.groups(found[1]))
        chapters += range(first, last + 1)
    return chapters


def _page(grid: Grid, chapters: list[int], args: argparse.Namespace) -> bytes:
    from solver.engine.lesson_file import write_lesson

    page = write_lesson(grid, args.title or "", args.lang, chapters, _CODE.get(args.code))
    if len(page) > _EASY_TO_SEND:
        terminal.note(Message("lesson.large_file", megabytes=len(page) / 1e6), args.lang)
    return page


def _slides(grid: Grid, suffix: str, args: argparse.Namespace) -> bytes:
    from solver.lesson.export.slides import render_chapter, render_step

    chapter = COURSE.chapter(args.chapter, grid, chosen_wall(args, grid))
    if suffix == "pdf":
        return render_chapter(chapter, args.lang)
    step = chapter.trace.length - 1 if args.step is None else args.step
    return render_step(chapter.trace, args.chapter, step, suffix, args.lang)
