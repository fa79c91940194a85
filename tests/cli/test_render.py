import pytest
from PIL import Image

from solver.formats.map_png import write_png
from solver.hosts.cli import main
from tests import oracle
from tests.support import DATA, drawn, noise, wallbreak

SAMPLE = DATA / "samples" / "break-2.in"


def render(*words):
    return main(["render", "--lang", "en", *map(str, words)])


def test_it_draws_standard_input_in_korean_without_a_word(tmp_path):
    out = tmp_path / "그림 1.png"
    done = wallbreak("render", "-", "-o", out, "--lang", "ko", stdin=SAMPLE.read_bytes())
    assert (done.returncode, done.stdout) == (0, b"")
    assert b"Glyph" not in done.stderr
    with Image.open(out) as picture:
        assert (picture.format, picture.width) == ("PNG", 2600)


@pytest.mark.parametrize(("name", "start"), [("a.svg", b"<?xml"), ("a.b.PDF", b"%PDF")])
def test_the_suffix_picks_the_format(name, start, tmp_path):
    assert render(SAMPLE, "-o", tmp_path / name, "--problem", "distance", "--target", "0,2") == 0
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_worksheet_has_two_pages(tmp_path):
    assert render(SAMPLE, "-o", tmp_path / "sheet.pdf", "--worksheet") == 0
    assert b"/Count 2" in (tmp_path / "sheet.pdf").read_bytes()


def test_versions_keep_their_keys_in_another_file(tmp_path, capsys):
    assert render(SAMPLE, "-o", tmp_path / "quiz.pdf", "--versions", "3", "--problem", "2206") == 0
    sheets, keys = ((tmp_path / name).read_bytes() for name in ("quiz.pdf", "quiz-keys.pdf"))
    assert b"/Count 3" in sheets
    assert b"/Count 3" in keys
    assert len(keys) > len(sheets)
    assert "quiz-keys.pdf" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.jpg", [], ".png, .svg, .pdf"),
        ("a", [], ".png, .svg, .pdf"),
        ("a.png", ["--worksheet"], ": .pdf"),
        ("a.pdf", ["--worksheet"], "this map is 30 by 4"),
        ("a.png", ["--versions", "2"], ": .pdf"),
        ("a.pdf", ["--versions", "2"], "this map is 30 by 4"),
        ("a.png", ["--heat", "saved"], "Choose from count, gain, digit"),
        ("nowhere/a.png", [], "folder does not exist"),
        ("a.png", ["--problem", "distance", "--target", "99,0"], "outside"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(name, flags, cause, tmp_path, capsys):
    source = tmp_path / "map.txt"
    source.write_text(oracle.break_input(noise(30, 4).tolist()))
    assert render(source, "-o", tmp_path / name, *flags) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [source]


def test_it_will_not_draw_over_the_map_itself(tmp_path, capsys):
    source, content = tmp_path / "map.png", write_png(drawn("01/10"))
    source.write_bytes(content)
    assert render(source, "-o", source) == 2
    assert "the map itself" in capsys.readouterr().err
    assert source.read_bytes() == content
