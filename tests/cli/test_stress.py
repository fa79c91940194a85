import base64
import os
import shutil
import signal
import subprocess
import sys
import time
import zlib

import psutil
import pytest

from tests import support
from tests.check import students
from tests.check.test_program import IN_WINE, is_running, with_room_for
from tests.support import DATA, ROOT, wallbreak

pytestmark = pytest.mark.slow  # each starts a program many times
many_runs = pytest.mark.skipif(IN_WINE, reason="a process is slow to start there")


def stress(problem, *command, options=()):
    done = wallbreak("stress", "--problem", problem, *options, "--", sys.executable, "-S", *command)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_a_wrong_answer_gives_its_input_alone_and_an_account():
    status, given, said = stress("16946", students.__file__, "break", "group-counted-twice")
    assert (status, given) == (1, "2 2\n00\n01\n")
    assert "Expected output:\n  00\n  04\n" in said
    assert "Your output:\n  00\n  07\n" in said
    assert "group-counted-twice: " in said
    assert "mode=check#map=1.2x2." in said
    packed = said.split("&output=1.")[1].strip()
    assert zlib.decompress(base64.urlsafe_b64decode(packed + "==")).split() == [b"00", b"07"]


@many_runs
def test_a_crash_shows_what_the_program_said():
    status, given, said = stress("distance", students.__file__, "distance", "sizes-swapped")
    assert (status, sorted(given.split()[:2])) == (1, ["2", "3"])
    assert "Crash" in said
    assert "IndexError" in said


@pytest.mark.parametrize(
    ("code", "time_limit", "words"),
    [
        ("while True: pass", 0.5, "Time-out"),
        ("while True: print('0' * 99999)", 5, "Too much output"),
    ],
)
def test_a_program_that_never_ends(code, time_limit, words):
    status, given, said = stress("break", "-c", code, options=["--time-limit", time_limit])
    assert (status, given) == (1, "1 1\n0\n")
    headline, cause = [line for line in said.splitlines() if line and line[0] != "["][:2]
    assert (words in headline, cause.startswith("Likely cause")) == (True, True)


def test_a_right_program_passes():
    status, given, said = stress(
        "break", students.__file__, "break", "none", options=["--budget", 3]
    )
    assert (status, given) == (0, "")
    assert "No failure found" in said or "Not a pass yet" in said  # as far as 3 s reach
    assert "The judge allows 1056 MB for Python" in said


def field(name, problem, *options, folder=DATA / "programs"):
    """A program modelled on a public one, given as a source file."""
    if name.endswith(".cpp") and not shutil.which("g++"):
        pytest.skip("needs g++")
    words = "stress", "--problem", problem, "--budget", 600, *options, DATA / "programs" / name
    done = wallbreak(*words, cwd=folder)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("name", ["stack_locals.cpp", "stack_recursion.cpp"])
@pytest.mark.toolchain
def test_a_program_that_needs_a_large_stack_passes(name):
    status, _, said = field(name, "break")
    assert (status, "budget" in said) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the stack is linked in")
@pytest.mark.toolchain
def test_where_the_stack_cannot_be_raised_a_crash_says_how():
    import resource

    def limit_stack():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))

    words = "stress", "--problem", "break", DATA / "programs" / "stack_locals.cpp"
    done = support.wallbreak_process(*words, preexec_fn=limit_stack)
    status, said = done.returncode, done.stderr.decode()
    assert (status, "overflow the stack" in said, "ulimit" in said) == (1, True, True)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
@pytest.mark.parametrize(
    "command",
    [
        ["--", sys.executable, "-S", students.__file__, "break", "none"],
        pytest.param([DATA / "programs" / "stack_locals.cpp"], marks=pytest.mark.toolchain),
    ],
    ids=["input", "compiled"],
)
def test_a_full_disk_accuses_nobody(command):
    words = "stress", "--problem", "break", *command
    done = support.wallbreak_process(*words, preexec_fn=with_room_for(12))
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Cannot write a temporary file" in done.stderr


@pytest.mark.toolchain
def test_memory_is_reported_against_the_judges_limit():
    status, _, said = field("too_much_memory.cpp", "distance")
    line = next(line for line in said.splitlines() if line.startswith("Memory"))
    assert (status, line.endswith("128 MB for C++."), "over the limit" in said) == (0, True, True)
    assert 280 < int(line.split()[3]) < 320


@pytest.mark.parametrize("has_file", [True, False])
def test_a_program_that_reads_its_own_file_ignores_its_input(has_file, tmp_path):
    folder = DATA / "programs" if has_file else tmp_path
    status, _, said = field("reads_own_file.py", "distance", folder=folder)
    assert (status, "ignores its input" in said, "mistake" in said) == (1, True, False)


def test_a_program_that_does_not_parse_does_not_start():
    status, _, said = field("syntax_error.py", "distance")
    assert (status, "does not start" in said, "IndentationError" in said) == (1, True, True)
    assert "Likely cause" not in said


@many_runs
def test_marking_on_pop_is_named_and_the_input_saved(tmp_path):
    status, given, said = field("marked_on_pop.py", "break", "-o", tmp_path / "failing.in")
    assert (status, given, "\nmarked-on-pop: " in said) == (1, "", True)
    assert (tmp_path / "failing.in").read_bytes() == b"2 3\n000\n001\n"


@many_runs
def test_a_layout_fault_hides_no_overflow():
    status, _, said = field("format_hides_wrong.py", "distance")
    assert (status, "you printed 0, the answer is 256" in said) == (1, True)
    assert said.index("Wrong answer") < said.index("overflows") < said.index("one plain space")


@pytest.mark.toolchain
def test_a_compile_error_is_shown(tmp_path):
    (tmp_path / "main.cpp").write_text("int main() { return missing; }")
    status, given, said = field(str(tmp_path / "main.cpp"), "break")
    assert (status, given, "does not compile" in said, "missing" in said) == (2, "", True, True)


@pytest.mark.parametrize(
    "words",
    [
        ["--", "no-such-program"],
        ["--budget", "nan", "--", "python"],
        ["--budget", "0.1", "--", sys.executable, "-c", "while True: pass"],
    ],
)
def test_bad_usage(words):
    done = wallbreak("stress", "--problem", "break", *words)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"error: " in done.stderr


if os.name == "nt":
    STOPS = [[signal.CTRL_BREAK_EVENT], [signal.SIGTERM]][IN_WINE:]  # it has no console to break
else:
    STOPS = [
        [signal.SIGINT],
        [signal.SIGTERM],
        [signal.SIGQUIT],
        [signal.SIGINT] * 3,
        [signal.SIGKILL],
    ]


def as_at_a_terminal():
    """A shell's background job ignores these, and so would every process that the tests start."""
    for stop in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(stop, signal.SIG_DFL)


@pytest.mark.parametrize("stops", STOPS, ids=str)
def test_no_way_of_stopping_leaves_the_program_running(stops, tmp_path):
    ready = tmp_path / "ready"
    code = f"import time; open({str(ready)!r}, 'w').close(); time.sleep(60)"
    words = ["stress", "--problem", "break", "--time-limit", "40", "--", sys.executable, "-c", code]
    with subprocess.Popen(
        [sys.executable, "-m", "solver", *words],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        preexec_fn=None if sys.platform == "win32" else as_at_a_terminal,
    ) as search:
        while not ready.exists() and search.poll() is None:
            time.sleep(0.02)
        children = psutil.Process(search.pid).children(recursive=True)
        for stop in stops:
            search.send_signal(stop)
            time.sleep(0.0003)
        assert b"Traceback" not in search.communicate()[1]
    if len(stops) == 1 and stops != STOPS[-1]:  # which cannot be caught
        assert search.returncode == 130
    assert children
    deadline = time.monotonic() + 30
    while any(is_running(child.pid) for child in children):
        assert time.monotonic() < deadline
        time.sleep(0.02)
