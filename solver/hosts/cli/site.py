"""`wallbreak site`."""

import argparse
import shutil
from pathlib import Path

from solver.check.browser import runtime
from solver.core.errors import MapError, printable
from solver.core.messages import Message, say
from solver.hosts.cli import terminal
from solver.hosts.site.build import SIGNATURE, site_files
from solver.hosts.site.packages import PACKAGES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="DIR", help="the folder to write"
    )


def run(args: argparse.Namespace) -> int:
    folder, shown = args.output, printable(str(args.output))
    try:
        page = folder / "index.html"
        if page.exists() and SIGNATURE not in page.read_bytes():
            raise MapError(Message("site.other_page", path=printable(str(page))))
        if folder.is_file():
            raise MapError(Message("site.not_a_folder", path=shown))
        _fetch(args.lang)
        files = {folder / name: content for name, content in site_files().items()}
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        path = printable(str(error.filename))
        raise MapError(Message("cli.cannot_write", path=path, reason=error.strerror)) from error
    terminal.save_together(files)
    megabytes = round(sum(map(len, files.values())) / 1e6)
    terminal.tell(say(args.lang, "site.written", path=shown, megabytes=megabytes))
    return 0


def _fetch(lang: str) -> None:
    """Whatever the cache lacks, or holds damaged."""
    steps = {}
    if not runtime.is_fetched():
        fetch = runtime.fetch_by_npm if shutil.which("npm") else runtime.fetch_from_cdn
        steps[f"Pyodide {runtime.VERSION}"] = fetch
    for package in PACKAGES:
        if not runtime.is_intact(package.wheel, package.sha256):
            steps[f"{package.name} {package.version}"] = package.fetch
    for number, (name, fetch) in enumerate(steps.items(), 1):
        terminal.tell(say(lang, "site.fetching", name=name, number=number, total=len(steps)))
        fetch()
