"""The judge's rules for each language: extra time and memory, and its compiler's flags.

They come from copies of its help page made before April 2026. The test pack's runner includes
this file, so it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class Rules(NamedTuple):
    name: str
    suffixes: tuple[str, ...] = ()  # of a source file, the usual one first
    runners: tuple[str, ...] = ()  # how the name of the program that runs it starts
    time: tuple[int, int] = (1, 0)  # multiply the problem's limit by the first, and add the second
    memory: tuple[int, int] = (1, 0)
    flags: tuple[str, ...] = ()  # for the compiler
    stack: int | None = None  # megabytes; None where the memory limit alone bounds it

    def seconds(self, stated: int) -> int:
        return stated * self.time[0] + self.time[1]

    def megabytes(self, stated: int) -> int:
        return stated * self.memory[0] + self.memory[1]


_RELEASE = "--release", "11"

RULES = {
    "python": Rules("Python", (".py",), ("python",), time=(3, 2), memory=(2, 32)),
    "pypy": Rules("PyPy", (), ("pypy",), time=(3, 2), memory=(2, 128)),
    "cpp": Rules("C++", (".cpp", ".cc", ".cxx"), flags=("-O2", "-std=gnu++17", "-lm")),
    "c": Rules("C", (".c",), flags=("-O2", "-std=gnu11", "-lm")),
    "java": Rules(
        "Java", (".java",), ("java",), time=(2, 1), memory=(2, 16), flags=_RELEASE, stack=512
    ),
    "js": Rules("JavaScript", (".js",), ("node",), time=(3, 2), memory=(2, 0), stack=64),
    "kotlin": Rules("Kotlin", (".kt",), ("kotlin",), time=(2, 1), memory=(2, 16), stack=512),
}


def language_of(command: list[str]) -> str | None:
    """The key in `RULES` for a source file, or for a command such as `pypy3 main.py`."""
    runner, suffixes = Path(command[0]), [Path(word).suffix.lower() for word in command]
    if not any(suffixes[0] in rules.suffixes for rules in RULES.values()):
        for language, rules in RULES.items():
            if runner.name.lower().startswith(rules.runners):
                return language
    found = (key for suffix in suffixes for key, rules in RULES.items() if suffix in rules.suffixes)
    return next(found, None)
