"""Reading a map in each of its forms, and what the limits cost."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from solver.core.grid import MAX_SIDE, Grid
from solver.formats.judge import write_input
from solver.formats.map_png import write_png
from solver.problems.breaks import BREAK
from solver.problems.distance import DISTANCE
from tests.benchmarks.timing import median_seconds, print_table
from tests.formats.files import greys, large_sheet, npy, picture, png_of, repacked, workbook
from tests.formats.spellings import TEXTS, joined
from tests.support import ROOT, noise, read_map

# The peak of the command alone: on Linux, ru_maxrss would include that of its parent.
_MEASURED = """
import re, sys
from solver.hosts.cli import main
status = main(["solve", sys.argv[1]])
if sys.platform == "linux":
    peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
elif sys.platform == "win32":
    import psutil
    peak = psutil.Process().memory_info().peak_wset
else:
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(status, peak, file=sys.stderr)
"""


def main():
    print_table("Reading 1000 × 1000", ["Form", "MB", "ms"], _forms())
    header = ["File", "Result", "Seconds", "Peak MB"]
    print_table("`wallbreak solve` at and past the limits", header, _limits())


def _forms():
    walls = noise(1000, 1000)
    walls[0, 0] = False
    grid, rows = Grid(walls, (0, 0)), walls.astype(int).tolist()
    forms = {
        "judge input, break": lambda: write_input(grid, BREAK),
        "judge input, distance": lambda: write_input(grid, DISTANCE),
        "UTF-16 with a title": lambda: ("예제 입력 1\r\n" + joined(rows, " ")).encode("utf-16"),
        "hash and space": lambda: joined(rows, symbols=" #").encode(),
        **{name: lambda spell=spell: spell(rows).encode() for name, spell in TEXTS.items()},
        "PNG": lambda: write_png(grid),
        ".npy": lambda: npy(walls.astype(int)),
    }
    for name, write in forms.items():
        data = write()
        assert np.array_equal(read_map(data).grid.walls, walls), name
        seconds = median_seconds(lambda data=data: read_map(data), 1)
        yield name, f"{len(data) / 1e6:.1f}", f"{seconds * 1000:.1f}"


def _costly_files():
    def speckled():
        """Too fine for any cells, yet small as a file."""
        return greys(np.tile(noise(100, 8000, 0.02), (80, 1)))

    def emoji(per_line):
        return ("🟩🧱" * (per_line // 2) + "\n").encode() * (15_000_000 // per_line)

    return {
        "4096 × 4096 PGM, maxval 1": lambda: b"P5 4096 4096 1\n" + noise(4096, 4096).tobytes(),
        "1000 × 1000 sheet": lambda: large_sheet(noise(1000, 1000).astype(int).tolist()),
        "1000 × 1000 cells in a 5500 × 5500 PNG": lambda: picture(
            Image.fromarray(greys(noise(1000, 1000))).resize((5500, 5500), 0)
        ),
        "4000 × 4000 .npy of random int32": lambda: npy(
            np.random.RandomState(0).randint(0, 2**31, (4000, 4000), np.int32)
        ),
        "5000 × 5000 plain PGM": lambda: (
            b"P2 5000 5000 1\n" + joined(noise(50, 5000).tolist(), " ").encode() * 100
        ),
        "4097 × 500 sheet": lambda: large_sheet(noise(4097, 500).astype(int).tolist()),
        "500 × 4097 sheet": lambda: large_sheet(noise(500, 4097).astype(int).tolist()),
        "60,000,000 × 1 PNG": lambda: png_of(60_000_000, 1, rows=bytes(60_000_001)),
        "1 × 60,000,000 PNG": lambda: png_of(1, 60_000_000, rows=bytes(120_000_000)),
        "8000 × 8000 RGB PNG": lambda: picture(speckled(), mode="RGB"),
        "8000 × 8000 16-bit PNG": lambda: picture(speckled().astype(np.uint16) * 257),
        "8000 × 8000 progressive JPEG": lambda: picture(
            speckled(), "JPEG", "RGB", progressive=True
        ),
        "8000 × 8000 WebP": lambda: picture(speckled(), "WEBP", lossless=True, method=0),
        "60 MB of emoji on one line": lambda: emoji(15_000_000),
        "60 MB of emoji in rows": lambda: emoji(3750),
        "60 MB of digits after an emoji": lambda: "🧱".encode() + (b"01" * 3750 + b"\r\n") * 8000,
    }


def _limits():
    largest = Grid(noise(MAX_SIDE, MAX_SIDE))
    files = {
        "4096 × 4096 judge input": lambda: write_input(largest, BREAK),
        "4096 × 4096 CSV": lambda: joined(largest.walls[:64].tolist(), ",").encode() * 64,
        "4096 × 4096 PNG": lambda: write_png(largest),
        "80 MB of text": lambda: (b"01" * 2000 + b"\n") * 20_000,
        "7900 × 7900 text": lambda: (b"01" * 3950 + b"\r\n") * 7900,
        "12000 × 12000 PNG": lambda: picture(np.zeros((12000, 12000), bool)),
        "200,000 opening brackets": lambda: b"[" * 200_000,
        "workbook of 100 MB unpacked": lambda: repacked(
            workbook(map=[[0, 1]]), lambda xml: xml + b" " * 10**8
        ),
    }
    files |= _costly_files()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map")
        for name, write in files.items():
            path.write_bytes(write())
            start = time.perf_counter()
            command = [sys.executable, "-c", _MEASURED, path]
            done = subprocess.run(command, capture_output=True, cwd=ROOT, check=True)
            seconds = time.perf_counter() - start
            status, peak = map(int, done.stderr.split()[-2:])
            yield name, "refused" if status else "solved", f"{seconds:.2f}", round(peak / 1e6)
