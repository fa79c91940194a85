"""Recognising a program's source, and its language."""

import re
from typing import Literal, TypeAlias, cast

from solver.check.rules import RULES

Language: TypeAlias = Literal["python", "cpp", "java", "js", "kotlin", "other"]

_LOOKED_AT = 20_000  # characters
# The editor counts these too, so they must mean the same in JavaScript.
SIGNS: dict[str, str] = {
    "python": r"^[ \t]*(?:import (?!java|kotlin)\w+[^;\n]*$|from \w+ import |def \w+\("
    r"|(?:for|while|if) .*:\s*$)|\binput\(\)|\bsys\.stdin|(?<![.\w])print\(",
    "cpp": r"^[ \t]*#\s*include\b|using namespace |\bint main\s*\("
    r"|\b(?:scanf|printf)\(|\bc(?:in|out) *[<>]",
    "java": r"^[ \t]*import java.*;|\bclass \w+\s*\{|static void main|System\.(?:in|out).*;"
    r"|\bnew (?:int|char|boolean)\[",
    "js": r"\brequire\(|console\.log\(|^[ \t]*(?:(?:const|let) (?:\w+ *[=;,]|\[)|function \w+\()",
    "kotlin": r"\bfun \w+ ?\(|\bval (?:\w+ *[=:]|\()|\breadln\(|\breadLine\(\)!!| in \w+ until ",
    "other": r"\b(?:fn|func) main\s*\(|\b(?:for|while|if) ?\(.*\{\s*$|^[ \t]*\}\s*$",
}
_ERROR_REPORT = re.compile(
    r"^Traceback \(|^[ \t]*File \".*\", line |: error: |^[ \t]+at [\w.$<>/]+ ?\(", re.M
)


def source_language(text: str) -> Language | None:
    """None for anything but source. An error report quotes source, and is not."""
    start = text[:_LOOKED_AT]
    counts = {name: len(re.findall(signs, start, re.MULTILINE)) for name, signs in SIGNS.items()}
    if sum(counts.values()) < 2 or _ERROR_REPORT.search(start):
        return None
    counts["other"] = min(counts["other"], 1)  # its signs are those of C++, Java and JavaScript too
    return cast(Language, max(counts, key=counts.__getitem__))


def usual_file(language: str | None) -> str:
    rules = RULES.get(language or "", RULES["python"])
    return ("Main" if language == "java" else "main") + rules.suffixes[0]
