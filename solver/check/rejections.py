"""What the judge would reject in a program that may well run here."""

from typing import NamedTuple

from solver.check.browser.harness.rejections import python_rejections
from solver.check.native.languages import java_names
from solver.core.errors import printable
from solver.core.messages import Message


class Rejection(NamedTuple):
    kind: str
    line: int
    name: str = ""

    @property
    def message(self) -> Message:
        return Message(f"run.rejected.{self.kind}", line=self.line, name=printable(self.name[:60]))


def find_rejections(language: str | None, source: str) -> list[Rejection]:
    """Those that the source alone shows. Only a compiler finds Java that is too new."""
    if language in ("python", "pypy"):
        return [Rejection(*found) for found in python_rejections(source)]
    names = java_names(source) if language == "java" else {}
    return [
        Rejection(kind, line, name)
        for kind, (name, line) in names.items()
        if kind == "package"
        or (name != "Main" and (kind == "main" or names.get("main") != (name, line)))
    ]
