"""The pinned wheels that the engine needs in a browser: fetching them, and what is kept of them."""

import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from solver.check.browser import runtime

_PIP_DOWNLOAD = [
    *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--retries=1"),
    *("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"),  # those of our Pyodide
]
_UNUSED = re.compile(r"/(tests|include|f2py)/|\.(pyi|pxd|a)$")  # over half of NumPy's bytes
_LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]$|LICEN[CS]E)")


class Package(NamedTuple):
    name: str  # for pip and for `import` alike
    version: str
    sha256: str

    @property
    def wheel(self) -> Path:
        return runtime.CACHE / "wheels" / f"{self.name}-{self.version}.zip"

    def fetch(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            command = [sys.executable, *_PIP_DOWNLOAD, f"{self.name}=={self.version}"]
            runtime.run_fetcher("pip", command, scratch)
            runtime.keep(next(Path(scratch).glob("*.whl")).read_bytes(), self.wheel, self.sha256)

    def files(self) -> dict[str, bytes]:
        with ZipFile(self.wheel) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if not _UNUSED.search(name)}

    def licences(self) -> list[str]:
        with ZipFile(self.wheel) as wheel:
            names = filter(_LICENCE.search, wheel.namelist())
            return [f"==== {name} ====\n\n{wheel.read(name).decode()}" for name in names]


PACKAGES = (
    Package("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
    Package(
        "msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
    ),
    Package("chardet", "7.8.0", "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"),
    Package(
        "openpyxl", "3.1.5", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"
    ),
    Package(
        "et_xmlfile", "2.0.0", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"
    ),
)
NEEDED_FIRST = ("numpy", "msgspec")  # a browser fetches each of the others at its first import
