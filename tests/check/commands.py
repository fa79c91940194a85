"""The command line, run in this process: a new one would load SciPy again."""

import io
import sys
from contextlib import chdir
from subprocess import CompletedProcess
from unittest.mock import patch

from solver.hosts.cli import main


def wallbreak(command, *words, stdin=b"", cwd="."):
    streams = [io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin, b"", b"")]
    with patch.multiple(sys, stdin=streams[0], stdout=streams[1], stderr=streams[2]), chdir(cwd):
        try:
            status = main([command, "--lang", "en", *map(str, words)])
        except SystemExit as ending:
            status = ending.code
    stdout, stderr = (each.detach().getvalue().replace(b"\r\n", b"\n") for each in streams[1:])
    return CompletedProcess(words, status, stdout, stderr)
