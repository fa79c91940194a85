"""Every way out of a command: closed pipes, full disks, short writes, Ctrl-C and `-o FILE`."""

import io
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from solver.hosts.cli import main
from tests.support import ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")
full_disk = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
buffering = pytest.mark.parametrize("unbuffered", ["", "1"])

MAP, ANSWER = b"3 3\n101\n010\n101\n", b"303\n050\n303\n"
LARGE = ["generate", "random", "--rows", "1000", "--cols", "1000"]
LARGE_BYTES = len("1000 1000\n") + 1000 * 1001


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    Path("map.txt").write_bytes(MAP)
    Path("wrong.txt").write_bytes(b"000\n000\n000\n")


def start(*words, script=None, **options):
    command = [sys.executable, *(["-c", script] if script else ["-m", "solver"]), *words]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, **streams | options)


def finish(process):
    out, err = process.communicate()
    return process.returncode, out, (err or b"").decode().replace("\r", "")


def size_limit(size):
    """Writes past this size are cut short and then fail, as on a disk that fills up."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["solve", "map.txt"], 0),
        (["--help"], 0),
        (["check", "map.txt", "wrong.txt"], 1),
        (["stress", "--problem", "break", "--", sys.executable, "-S", "-c", "print(7)"], 1),
        (["solve", "--no-such-flag"], 2),
    ],
)
def test_a_reader_that_has_left_changes_no_status(words, status, closed_pipe):
    assert start(*words, stdout=closed_pipe, stderr=closed_pipe).wait() == status


def test_a_reader_that_leaves_half_way_gets_no_complaint():
    process = start(*LARGE)
    assert process.stdout.readline() == b"1000 1000\n"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@full_disk
@pytest.mark.parametrize("words", ["solve map.txt", "--help"])
@pytest.mark.slow
def test_a_full_disk_is_named(words):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start(*words.split(), stdout=full))
    assert (status, err) == (2, "error: Cannot write to standard output: the disk is full.\n")


@posix
@pytest.mark.slow
def test_a_closed_output_is_named():
    status, _, err = finish(start("solve", "map.txt", preexec_fn=lambda: os.close(1)))
    assert (status, err) == (2, "error: Cannot write to standard output: it is closed.\n")


@posix
@pytest.mark.slow
def test_with_no_standard_error_notes_stay_out_of_the_result():
    Path("map.txt").write_text("#.#\n.#.\n#.#\n")
    assert "note:" in finish(start("solve", "map.txt"))[2]
    assert finish(start("solve", "map.txt", preexec_fn=lambda: os.close(2)))[:2] == (0, ANSWER)


@posix
@buffering
@pytest.mark.slow
def test_an_answer_that_is_cut_short_is_an_error(unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with Path("out").open("wb") as out:
        status, _, err = finish(start(*LARGE, stdout=out, preexec_fn=size_limit(500_000)))
    assert (status, err) == (2, "error: Cannot write to standard output: File too large.\n")


@posix
@buffering
@pytest.mark.slow
def test_a_pipe_that_does_not_block_still_gets_everything(unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    status, out, err = finish(start(*LARGE, preexec_fn=lambda: os.set_blocking(1, False)))
    assert (status, len(out), err) == (0, LARGE_BYTES, "")


def test_a_code_page_without_korean_gets_question_marks(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["solve", "absent.txt", "--lang", "ko"]) == 2
    assert sys.stderr.buffer.getvalue().startswith(b"??: ")


@posix
def test_a_failed_write_leaves_the_old_file():
    Path("old.png").write_text("old")
    status, _, err = finish(start(*LARGE, "-o", "old.png", preexec_fn=size_limit(1000)))
    assert status == 2 and err.endswith("error: Cannot write old.png: File too large.\n")
    assert Path("old.png").read_text() == "old"
    assert {path.name for path in Path().iterdir()} == {"map.txt", "wrong.txt", "old.png"}


@pytest.mark.parametrize("words", ["solve map.txt", "generate maze --rows 5 --cols 5"])
def test_a_file_gets_the_bytes_that_would_be_printed(words, capsysbinary):
    assert main([*words.split(), "-o", "-"]) == 0
    printed = capsysbinary.readouterr().out
    for _ in ("a new file", "over the old one"):
        assert main([*words.split(), "-o", "정답 1.txt"]) == 0
        assert Path("정답 1.txt").read_bytes() == printed != b""
    assert capsysbinary.readouterr().out == b"" and b"\r" not in printed


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent/out.txt", "its folder does not exist"),
        (".", "it is a folder"),
        ("x" * 300, "Cannot write"),
    ],
    ids=["no folder", "folder", "long"],
)
def test_a_bad_file_name_is_refused(name, cause, capsys):
    assert main(["solve", "map.txt", "-o", name]) == 2
    assert cause in capsys.readouterr().err and Path("map.txt").read_bytes() == MAP


@pytest.mark.parametrize("name", ["same", "hard link", pytest.param("symbolic link", marks=posix)])
@pytest.mark.parametrize(
    ("words", "suffix"),
    [
        ("solve", ".txt"),
        ("solve FILE", ".txt"),
        ("convert -", ".txt"),
        ("convert FILE", ".txt"),
        ("render -", ".png"),
        ("render FILE", ".png"),
        ("animate -", ".gif"),
        ("animate FILE", ".gif"),
        ("lesson -", ".html"),
        ("lesson FILE", ".html"),
        ("stress --problem break FILE", ".py"),
    ],
)
def test_no_command_replaces_its_own_input(words, suffix, name, monkeypatch, capsys):
    given, output = Path("map.txt").rename(f"same{suffix}"), Path(name + suffix)
    if name != "same":
        (output.hardlink_to if name == "hard link" else output.symlink_to)(given)
    with (Path("wrong.txt") if "FILE" in words else given).open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main([*words.replace("FILE", str(given)).split(), "-o", str(output)]) == 2
    assert "Give -o another name" in capsys.readouterr().err
    assert given.read_bytes() == output.read_bytes() == MAP


@posix
def test_another_hard_link_to_the_output_is_left_as_it_was():
    Path("out.txt").hardlink_to("wrong.txt")
    assert main(["solve", "map.txt", "-o", "out.txt"]) == 0
    assert Path("out.txt").read_bytes() == ANSWER != Path("wrong.txt").read_bytes()


@posix
def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert main(["solve", "map.txt", "-o", "pipe"]) == 0
        assert pipe.read() == ANSWER and Path("pipe").is_fifo()


@posix
def test_a_link_and_its_file_s_permissions_are_kept():
    Path("wrong.txt").chmod(0o640)
    Path("link").symlink_to("wrong.txt")
    assert main(["solve", "map.txt", "-o", "link"]) == 0
    assert Path("link").is_symlink() and Path("wrong.txt").read_bytes() == ANSWER
    assert stat.S_IMODE(Path("wrong.txt").stat().st_mode) == 0o640


PRESS_WHILE_LOADING = """
import signal, sys
class Finder:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as a compiled module does") from None
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
from solver.hosts.cli import main
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.parametrize(
    "words", ["argparse --help", "numpy solve map.txt", "streamlit page --no-browser --port 0"]
)
def test_ctrl_c_at_start_up_is_quiet(words):
    assert finish(start(*words.split(), script=PRESS_WHILE_LOADING)) == (130, b"", "")


def test_ctrl_c_is_given_back_to_the_caller():
    before = signal.getsignal(signal.SIGINT)
    main(["solve", "map.txt"])
    assert signal.getsignal(signal.SIGINT) is before


def test_help_loads_no_heavy_library():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from solver.hosts.cli import main; main()"
    )
    status, out, err = finish(start("--help", script=script))
    assert status == 0 and b"generate" in out and "argparse" in err.split()
    assert not {"scipy", "numpy", "streamlit", "matplotlib"} & set(err.split())
