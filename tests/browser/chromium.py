"""Finds Chromium or Chrome. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    # Each new profile would start these beside the page, at a quarter of the cost of a test.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,Translate,MediaRouter,OptimizationHints",
)


def find(playwright):
    candidates = [*map(shutil.which, NAMES), *PLACES, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def _options(playwright, flags):
    path = find(playwright)
    if not path:
        raise RuntimeError("No Chromium or Chrome: run `python -m tests.browser.chromium`.")
    return {"executable_path": path, "args": [*QUIET, *flags]}


def launch(playwright, *flags):
    return playwright.chromium.launch(**_options(playwright, flags))


def launch_profile(playwright, folder, *flags, **options):
    """A profile on disk, as people have. Other contexts are incognito, and store in memory."""
    return playwright.chromium.launch_persistent_context(
        folder, **_options(playwright, flags), **options
    )


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        install()
