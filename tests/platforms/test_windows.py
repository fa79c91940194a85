"""Windows Python under Wine: the command line's own tests, a console, and cmd."""

import os
import pty
import re
import select
import subprocess
import termios
from contextlib import contextmanager

import pytest

from solver.core.launcher import quote_for_windows
from tests import oracle
from tests.browser.server import Server
from tests.platforms import browsers, wine
from tests.platforms.driver import Tab, until
from tests.support import ROOT, noise

pytestmark = pytest.mark.usefixtures("windows")

# Starting a process takes seconds under Wine. These are the tests of what Windows does differently.
NAMES = "solve", "exits", "convert", "check", "launcher", "page"
USUAL = [f"tests/cli/test_{name}.py" for name in NAMES]
USUAL.append("tests/check/test_program.py")
THE_REST = ["tests/cli", *(f"--ignore={path}" for path in USUAL)]


@pytest.fixture(scope="module")
def windows():
    with wine.running():
        yield


@pytest.mark.parametrize(
    "tests", [USUAL, pytest.param(THE_REST, marks=pytest.mark.thorough)], ids=["usual", "the rest"]
)
def test_the_command_line_tests_pass(tests):
    options = ["-q", "--tb=short", "-p", "no:cacheprovider"]
    done = wine.run(wine.PYTHON, "-m", "pytest", *options, *tests, timeout=1800)
    report = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0 and " passed" in report, report


@contextmanager
def in_a_console(*words):
    """Wine makes a Windows console of a terminal. Gives the process, the terminal and its text."""
    terminal, program_side = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 200))
    command = ["setsid", "--ctty", *wine.WINE, wine.PYTHON, "-m", "solver", *words]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), program_side)
    process = subprocess.Popen(command, cwd=ROOT, **streams)
    shown = bytearray()

    def screen():
        while select.select([terminal], [], [], 0)[0]:
            shown.extend(os.read(terminal, 4096))
        text = re.sub(r"\x1b\[[?\d;]*\w", "", shown.decode(errors="replace"))
        assert "Traceback" not in text
        return text

    try:
        yield process, terminal, screen
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(program_side)


def test_a_console_is_read():
    """It refuses a read of over 32 MiB. Wine's has no Ctrl+Z, so the typing is never ended."""
    with in_a_console("solve", "--lang=ko") as (process, terminal, screen):
        # Wine takes the echo over from the terminal once a read has begun.
        until(lambda: screen() and not termios.tcgetattr(terminal)[3] & termios.ECHO)
        os.write(terminal, b"0110\r")
        until(lambda: "0110" in screen())
        assert "참고" in screen() and "Ctrl+Z" in screen() and process.poll() is None


def test_ctrl_c_in_a_console():
    words = ["sweep", "--size", "500", "--trials", "100", "--densities", "0.3,0.4,0.5,0.6"]
    with in_a_console(*words) as (process, terminal, screen):
        until(lambda: "%" in screen())
        os.write(terminal, b"\x03")
        until(lambda: screen() and process.poll() is not None)
        assert process.returncode == 130


def test_cmd_runs_a_program_whose_path_has_spaces(tmp_path):
    (tmp_path / "My Tools").symlink_to(wine.PYTHON.parent)
    program = quote_for_windows(wine.windows_path(tmp_path / "My Tools/python.exe"), first=True)
    package = quote_for_windows(wine.windows_path(ROOT / "solver"))
    (tmp_path / "run.bat").write_text(f"@{program} {package} --help\r\n")
    assert b"usage: wallbreak" in wine.run("cmd", "/c", "run.bat", cwd=tmp_path).stdout


def test_the_page_is_served(tmp_path):
    walls = noise(300, 400, density=0.7)
    (tmp_path / "map.txt").write_text(oracle.break_input(walls))
    serve = [*wine.WINE, wine.PYTHON, "-m", "solver", "--no-browser", "--port"]
    through_pipes = ["bash", "-c", 'exec "$@" < <(:) > >(cat) 2>&1', "-", *serve]
    with Server(command=through_pipes) as server, browsers.webkit(tmp_path) as driver:
        driver.set_window_size(1366, 768)
        tab = Tab(driver, server.url).open().upload(tmp_path / "map.txt")
        assert tab.saved_output() == oracle.break_output(walls)
        tab.press("Export")
        assert tab.download("PNG").startswith(b"\x89PNG")  # drawn in another process
        assert "Traceback" not in server.log, server.log
