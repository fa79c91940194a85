"""What to type in a new terminal on this computer, in any folder, to run Wallbreak."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def command_prefix() -> str:
    """`wallbreak` where that is enough, and else a full path. `stress ...` may follow it."""
    scripts = Path(sysconfig.get_path("scripts"))
    script = scripts / ("wallbreak.exe" if os.name == "nt" else "wallbreak")
    if not script.is_file():
        # Not `-m solver`: that needs an install, and a student's own solver.py would shadow it.
        return f"{quote(sys.executable, first=True)} {quote(str(_PACKAGE))}"
    found = shutil.which("wallbreak")
    if found and script.samefile(found):
        # An activated environment is on this process's PATH, but not on a new terminal's.
        activated = sys.prefix != sys.base_prefix or "CONDA_PREFIX" in os.environ
        if not (activated and scripts.samefile(Path(found).parent)):
            return "wallbreak"
    return quote(str(script), first=True)


def quote(word: str, *, first: bool = False) -> str:
    """One word of a command, for this system's shells. `first` says that it names the program."""
    return quote_for_windows(word, first=first) if os.name == "nt" else shlex.quote(word)


def quote_for_windows(word: str, *, first: bool = False) -> str:
    """For both PowerShell and cmd, or for PowerShell alone where no spelling suits both."""
    if re.fullmatch(r"[\w.:\\/~+-]+", word):
        return word
    # PowerShell takes a line that opens on a quote for a string, so the drive stays outside.
    drive = word[:3] if re.match(r"[A-Za-z]:\\", word) else ""
    if re.search(r'[$`%"“”„]|\\$', word) or (first and not drive):
        return ("& " if first else "") + "'" + re.sub(r"['‘’‚‛]", r"\g<0>\g<0>", word) + "'"  # noqa: RUF001
    return f'{drive}"{word[3:]}"' if first else f'"{word}"'
