"""The listings as programs."""

import subprocess
import sys

from solver.lesson.listings import load_listing


def build(name, language, folder):
    """Save a listing as a student would, and give the command that runs it."""
    listing = load_listing(name, language)
    source = folder / listing.file_name
    source.write_text(listing.text)
    if language == "cpp":
        flags = ["-std=c++17", "-O2", "-Wall", "-Wextra", "-Werror"]
        subprocess.run(["g++", *flags, source, "-o", folder / "main"], check=True)
        return [folder / "main"]
    if language == "java":
        subprocess.run(["javac", "-Xlint:all", "-Werror", source], check=True)
        return ["java", "-cp", folder, "Main"]
    return [sys.executable, source]
