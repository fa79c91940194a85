"""Finding, fetching and serving the pinned runtime."""

import json
import re
import urllib.error
import urllib.request

import pytest

from solver.check.browser import runtime
from solver.core.errors import MapError
from solver.hosts.cli import main
from tests.runner.host import serving
from tests.support import ROOT


def make_copy(folder, version=runtime.VERSION):
    folder.mkdir(exist_ok=True)
    for name in runtime.FILES:
        (folder / name).write_text(f'var version="{version}"')
    return folder


@pytest.mark.parametrize("inner", ["", "package", "pyodide"])
def test_a_copy_is_found_as_it_was_unpacked(tmp_path, inner):
    folder = make_copy(tmp_path / inner)
    assert runtime.find_copy(tmp_path) == folder.resolve()


def test_a_bad_copy_is_refused_with_its_cause(tmp_path):
    with pytest.raises(MapError, match=r"must hold pyodide\.mjs"):
        runtime.find_copy(tmp_path / "absent")
    with pytest.raises(MapError, match="another version"):
        runtime.find_copy(make_copy(tmp_path, "0.26.4"))


def test_with_no_npm_the_fetch_says_what_happens_instead(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "FETCHED", tmp_path / "copy")
    assert runtime.main() == 1
    assert re.search(r"no npm.*CDN", capsys.readouterr().err)


def test_the_server_offers_its_copy_and_nothing_beside_it(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.FOLDER_VARIABLE, str(tmp_path))
    get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with serving() as (url, _):
        assert json.load(get(f"{url}runner/kit"))["local"] is None
        (make_copy(tmp_path) / "notes.txt").write_text("private")
        local = f"{url}runner/" + json.load(get(f"{url}runner/kit"))["local"]
        assert runtime.VERSION.encode() in get(local + "pyodide.mjs").read()
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(local + "notes.txt")


def test_the_page_refuses_a_bad_copy_before_it_starts(tmp_path, capsys):
    assert main(["--no-browser", "--pyodide", str(tmp_path)]) == 2
    assert "not an unpacked copy of Pyodide" in capsys.readouterr().err


def test_the_docs_name_the_pinned_version():
    docs = (ROOT / "docs" / "running.md").read_text(encoding="utf-8")
    assert set(re.findall(r"pyodide[@-]([0-9.]+[0-9])", docs)) == {runtime.VERSION}
