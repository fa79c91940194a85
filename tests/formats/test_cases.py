"""One small map as people save it: every row of cases.tsv, through the command line."""

import csv
import re

import pytest

from solver.hosts.cli import main
from tests.support import DATA

INPUTS = DATA / "inputs"
with (INPUTS / "cases.tsv").open(encoding="utf-8") as table:
    CASES = list(csv.reader(table, delimiter="\t"))[1:]

CAUSES = {
    "empty.txt": "the file is empty",
    "short-row.txt": "line 3 has 6 cells, not 7",
    "truncated.txt": "4 rows are announced and 3 follow",
    "sizes-swapped.txt": "says 7 by 4 and the map is 4 by 7.*swapped",
    "letter-o.txt": "line 4, column 3 holds the letter 'O'",
    "stray-two.txt": "a 2 at line 3, column 4.*typo.*distance map.*--problem distance",
    "two-targets.txt": "two targets, at line 2, column 1 and at line 3, column 7",
    "no-target.txt": "no target.*--target",
    "lost-leading-zeros.csv": "rows differ in length.*dropped leading zeros",
    "unknown-symbols.csv": "'R', 'W'. Which of them are walls.*--walls",
    "huge-size-line.txt": "past the 4096 by 4096 limit",
    "cut-off.png": "the image is damaged",
}


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(("name", "flags", "expected"), CASES)
def test_case(name, flags, expected, lang, capsysbinary):
    status = main(["solve", str(INPUTS / name), *flags.split(), "--lang", lang])
    out, err = capsysbinary.readouterr()
    if not expected.startswith("refused"):
        assert (status, out) == (0, (INPUTS / expected).read_bytes())
        return
    assert (status, out) == (2, b"")
    cause = CAUSES[name.removeprefix("refused-")] if lang == "en" else "오류: .*[가-힣]"
    assert re.search(cause, err.decode(), re.IGNORECASE | re.DOTALL)
