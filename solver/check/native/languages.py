"""How the judge builds and runs a source file in each language.

The test pack's runner includes this file, so it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

SUFFIXES = (".py", ".cpp", ".cc", ".cxx", ".c", ".java", ".js")
_DEFINES = ["-DONLINE_JUDGE=1", "-DBOJ=1"]
# Java keeps statistics in a temporary file, and warns on standard output if the disk is full.
_NO_STATISTICS = "-XX:-UsePerfData"


class Build(NamedTuple):
    compile: list[str]  # empty where there is nothing to compile
    run: list[str]
    has_stack: bool = False  # the judge's, whatever the system's own limit


class MissingTool(Exception):
    """Its argument names the compiler or interpreter."""


def is_source(command: list[str]) -> bool:
    """A script that says how it is run, and may be run, is a command like any other."""
    if len(command) != 1 or Path(command[0]).suffix.lower() not in SUFFIXES:
        return False
    found = shutil.which(command[0]) if os.name != "nt" else None
    return not (found and Path(found).read_bytes().startswith(b"#!"))


def plan_build(source: Path, text: str, folder: Path, megabytes: int) -> Build:
    """`text` is what the source file holds. What is built goes into `folder`.

    The stack may be as large as the judge's memory limit, which is `megabytes`.
    """
    suffix, source = source.suffix.lower(), source.absolute()
    if suffix == ".py":
        return Build([], [sys.executable, "-W", "ignore", str(source)])
    if suffix == ".js":
        return Build([], [_find("node"), str(source)])
    if suffix == ".java":
        return _plan_java(source, text, folder, megabytes)
    is_c, program = suffix == ".c", str(folder / "main.exe")
    compiler = _find("gcc", "clang") if is_c else _find("g++", "clang++")
    flags = ["-O2", "-std=gnu11" if is_c else "-std=gnu++17", "-lm", *_DEFINES]
    stack = {
        "win32": ["-static", f"-Wl,--stack,{megabytes << 20}"],
        "darwin": [f"-Wl,-stack_size,{megabytes << 20:#x}"],
    }.get(sys.platform, [])
    return Build([compiler, str(source), "-o", program, *flags, *stack], [program], bool(stack))


def with_stack(command: list[str], megabytes: int, allowed: int) -> Build:
    """Java and Node limit their own stacks. The system allows the main thread `allowed` bytes.

    The program is found as a shell would find it: Windows itself looks beside Python first.
    """
    program, *words = command
    name, program = Path(program).stem.lower(), shutil.which(program) or program
    if name == "java":
        return Build([], [program, f"-Xss{megabytes}m", _NO_STATISTICS, *words], has_stack=True)
    if name == "node" and allowed >= 16 << 20:
        words.insert(0, f"--stack-size={(allowed >> 10) * 7 // 8}")
    return Build([], [program, *words], allowed >= megabytes << 20)


def _plan_java(source: Path, text: str, folder: Path, megabytes: int) -> Build:
    """The file may have any name and package. The compiler gets a copy in UTF-8."""
    code = re.sub(r"(?s)//[^\n]*|/\*.*?\*/", " ", text)
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
    package = re.search(r"(?m)^\s*package\s+([\w.]+)", code)
    name = public[1] if public else "Main" if re.search(r"\bclass\s+Main\b", code) else source.stem
    copy = folder / f"{name}.java"
    copy.write_bytes(text.encode())
    options = [f"-Xmx{2 * megabytes + 16}m", "-XX:+UseSerialGC", *_DEFINES]
    return Build(
        [_find("javac"), "-encoding", "UTF-8", "-d", str(folder), str(copy)],
        [_find("java"), *options, "-cp", str(folder), f"{package[1]}.{name}" if package else name],
    )


def _find(*names: str) -> str:
    for name in names:
        found = shutil.which(name)
        if found:
            return found
    raise MissingTool(names[0])
