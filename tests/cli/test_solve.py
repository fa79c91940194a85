"""`wallbreak solve`, and the arguments that every command reads a map by."""

import io
import subprocess
import sys

import pytest

from solver.hosts.cli import main
from tests.formats.files import greys, picture, workbook
from tests.support import DATA, ROOT, drawn, wallbreak


@pytest.mark.parametrize("name", ["break-2", "distance-1"])
def test_clean_input_gives_the_output_and_nothing_else(name):
    sample = DATA / "samples" / name
    done = wallbreak("solve", stdin=sample.with_suffix(".in").read_bytes())
    expected = sample.with_suffix(".out").read_bytes()
    assert (done.returncode, done.stdout, done.stderr) == (0, expected, b"")


def test_a_refusal_marks_the_column():
    done = wallbreak("solve", DATA / "inputs" / "refused-letter-o.txt")
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.decode().splitlines()[1:] == ["  4 | 01O1110", "        ^"]


def test_text_needs_no_heavy_library():
    script = "import sys, solver.hosts.cli; solver.hosts.cli.main(['solve']); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], input=b"0,1\n1,1", capture_output=True, cwd=ROOT, check=True
    )
    words = set(done.stdout.decode().split())
    assert "numpy" in words and not words & {"streamlit", "matplotlib", "PIL", "openpyxl"}


@pytest.mark.parametrize(
    ("data", "flags", "output"),
    [
        (b"1 3\n010\n", "--walls 0", "202"),
        (b"1 3\n010\n", "--invert", "202"),
        (b"1 3\n001\n", "--problem 14940 --target 0,1", "1 0 0"),
        (b"1 3 5\n010\n", "--first-line 2", "030"),
        (b"# #\n", "--spaces open", "202"),
        (workbook(a=[[1, 1]], b=[[0, 1]]), "--sheet b", "02"),
        (picture(greys(drawn("01").walls, 2)), "--cell 1", "0051\n0051"),
        (picture(greys(drawn("01").walls, 1, 100, 200)), "--threshold 50", "00"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_flags_override_the_reader(data, flags, output, tmp_path, capsysbinary):
    (tmp_path / "map").write_bytes(data)
    assert main(["solve", str(tmp_path / "map"), *flags.split()]) == 0
    assert capsysbinary.readouterr().out.decode() == output + "\n"


def test_files_that_cannot_be_read(tmp_path, capsys):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(80 << 20)
    for name, cause in {"absent": "There is no file", "": "is a folder", "large": "64 MB"}.items():
        assert main(["solve", str(tmp_path / name), "--lang", "en"]) == 2
        assert cause in capsys.readouterr().err


def test_standard_input_is_read_no_further_than_the_limit(monkeypatch, capsys):
    stream = io.BytesIO(bytes(66 << 20))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    assert main(["solve", "--lang", "en"]) == 2
    assert "64 MB" in capsys.readouterr().err and stream.tell() < 65 << 20


def test_a_terminal_is_told_what_is_awaited(monkeypatch, capsys):
    class Keyboard(io.TextIOWrapper):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Keyboard(io.BytesIO(b"1 2\n01\n")))
    assert main(["solve", "--lang", "en"]) == 0
    out, err = capsys.readouterr()
    assert out == "02\n" and "Ctrl+" in err
