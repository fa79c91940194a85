"""Puts Windows Python, Wine, Firefox and WebKit in place. Needs Debian on x86-64, and micromamba.

It installs Debian's packages, and fills .tools/.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
WINDOWS = TOOLS / "windows"
GECKODRIVER = TOOLS / "programs" / "bin" / "geckodriver"
POWERSHELL = TOOLS / "programs" / "bin" / "pwsh"

DEBIAN_PACKAGES = {
    "wine": ["wine", "wine64"],
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "Xvfb": ["xvfb"],
}
WINDOWS_PYTHON = "3.11"  # 3.12 calls a function that Wine 8 lacks


def run(*words):
    subprocess.run(list(map(str, words)), check=True, stdout=subprocess.DEVNULL)


def install_system():
    missing = [
        name
        for program, names in DEBIAN_PACKAGES.items()
        if not shutil.which(program)
        for name in names
    ]
    if not missing:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(f"These tests need Debian's packages: apt-get install {' '.join(missing)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing)


def from_conda_forge(folder, *words):
    if not shutil.which("micromamba"):
        sys.exit(
            "These tests need micromamba, to fetch Windows Python, geckodriver and PowerShell."
        )
    shutil.rmtree(folder, ignore_errors=True)
    run("micromamba", "create", "--quiet", "--yes", "-p", folder, "-c", "conda-forge", *words)


def install_tools():
    if not (GECKODRIVER.exists() and POWERSHELL.exists()):
        from_conda_forge(TOOLS / "programs", "geckodriver", "powershell")
    dev = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]["dev"]
    packages = [
        *(ROOT / "requirements.txt").read_text().splitlines(),
        *(name for name in dev if name.split(">")[0] in ("hypothesis", "pytest")),
        # pip reads `sys_platform` markers as this computer would.
        *("colorama", "tzdata"),
    ]
    stamp = WINDOWS / "requirements.txt"
    if stamp.exists() and stamp.read_text().splitlines() == packages:
        return
    from_conda_forge(WINDOWS, "--platform", "win-64", f"python={WINDOWS_PYTHON}")
    draft = stamp.with_suffix(".in")
    draft.write_text("\n".join(packages))
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--only-binary=:all:"),
        *("--platform", "win_amd64", "--python-version", WINDOWS_PYTHON),
        *("--target", WINDOWS / "Lib" / "site-packages", "--requirement", draft),
    )
    draft.rename(stamp)


if __name__ == "__main__":
    install_system()
    install_tools()
