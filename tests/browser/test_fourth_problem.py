"""A problem is one folder and one entry in the registry: here one is added to a copy."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.support import DATA, ROOT

INPUT, OUTPUT = "3 3\n*.*\n.*.\n*.*\n", "3.3\n.5.\n3.3\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for name in (
        "solver",
        "assets",
        ".streamlit",
        "tests/problems",
        "tests/engine",
        "tests/render",
    ):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("app.py", "tests/support.py", "tests/__init__.py"):
        shutil.copy(ROOT / name, copy / name)
    shutil.copytree(DATA / "labyrinth", copy / "solver/problems/labyrinth")
    with (copy / "solver/problems/__init__.py").open("a", encoding="utf-8") as registry:
        registry.write("from solver.problems.labyrinth import LABYRINTH\nregister(LABYRINTH)\n")
    (copy / "in.txt").write_text(INPUT)
    return copy


def python(project, *words):
    command = [sys.executable, "-m", *words]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)


def test_it_keeps_the_contract(project):
    run = python(project, "pytest", "tests/problems/test_contract.py", "-k", "616C")
    assert run.returncode == 0, run.stdout


def test_the_commands_solve_check_and_pack_it(project):
    def wallbreak(command, *words):
        return python(project, "solver", command, "--problem", "616C", "--lang", "en", *words)

    assert wallbreak("solve", "in.txt").stdout == OUTPUT
    (project / "wrong.txt").write_text(OUTPUT.replace(".5.", "05."))
    checked = wallbreak("check", "in.txt", "wrong.txt")
    assert (checked.returncode, "(1, 0)" in checked.stdout) == (1, True), checked
    assert wallbreak("pack", "-o", "cases.zip").returncode == 0
    with ZipFile(project / "cases.zip") as cases:
        inputs = [cases.read(name) for name in cases.namelist() if name.endswith(".in")]
    assert inputs
    assert all(set(each.partition(b"\n")[2]) <= set(b"*.\n") for each in inputs)


def test_the_page_paints_and_exports_it(project, new_tab):
    with Server(cwd=project) as server:
        tab = new_tab("?problem=616C", url=server.url).upload(INPUT)
        expect(tab.board.get_by_role("link", name="Codeforces 616C")).to_be_visible()
        assert tab.text("judge-output") == OUTPUT
        tab.changes(lambda: tab.click(1, 1))
        assert tab.saved_map() == "3 3\n*.*\n...\n*.*\n"
        assert tab.saved_output() == tab.text("judge-output") == "6.6\n...\n6.6\n"
        assert tab.export("PNG")[0].endswith("-3x3-616C-figure.png")
        for mode in ("Check", "Explore", "Learn"):
            tab.press(mode)
            expect(tab.settled().notices.locator(".wb-error")).to_have_count(0)
        assert "Traceback" not in server.log
