"""The ways that people write a map down. Each takes rows of 0 and 1, where 1 is a wall."""

import io
import json
import pprint

import numpy as np


def joined(rows, separator="", symbols="01", end=""):
    return "".join(separator.join(symbols[cell] for cell in row) + end + "\n" for row in rows)


def size_line(rows, separator=" "):
    return f"{len(rows)}{separator}{len(rows[0])}\n"


def savetxt(rows, **options):
    text = io.StringIO()
    np.savetxt(text, rows, **options)
    return text.getvalue()


def numpy_text(function, rows, dtype=None):
    with np.printoptions(threshold=10**9):
        return function(np.array(rows, dtype))


def pandas_csv(rows):
    header = "".join(f",{col}" for col in range(len(rows[0])))
    lines = joined(rows, ",").splitlines()
    return header + "\n" + "".join(f"{index},{line}\n" for index, line in enumerate(lines))


def pandas_print(rows):
    header = "    " + "".join(f"{col:5}" for col in range(len(rows[0])))
    lines = (f"{n:<4}" + "".join(f"{cell:5}" for cell in row) for n, row in enumerate(rows))
    return "\n".join([header, *lines])


def java(rows):
    body = "".join("    {" + ", ".join(map(str, row)) + "},\n" for row in rows)
    return f"int[][] map = new int[][] {{\n{body}}};\n"


def moving_ai(rows):
    header = f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n"
    return header + joined(rows, symbols=".@")


# Rows alone, which may stand under a size line.
BODIES = {
    "digits": joined,
    "spaces": lambda rows: joined(rows, " "),
    "commas": lambda rows: joined(rows, ","),
    "commas and spaces": lambda rows: joined(rows, ", "),
    "semicolons": lambda rows: joined(rows, ";"),
    "tabs": lambda rows: joined(rows, "\t"),
    "trailing commas": lambda rows: joined(rows, ",", end=",,"),
    "quoted cells": lambda rows: joined(rows, ",", ['"0"', '"1"']),
    "quoted rows": lambda rows: "".join(f'"{line}"\n' for line in joined(rows).split()),
    "decimals": lambda rows: joined(rows, ",", ["0.0", "1.0"]),
    "decimal commas": lambda rows: joined(rows, ";", ["0,0", "1,0"]),
    "numpy.savetxt": savetxt,
    "hash and dot": lambda rows: joined(rows, symbols=".#"),
    "block and dot": lambda rows: joined(rows, symbols=".█"),
    "spaced symbols": lambda rows: joined(rows, " ", ".*"),
    "symbols in CSV": lambda rows: joined(rows, ",", ".#"),
    "a list on each line": lambda rows: "".join(f"{row}\n" for row in rows),
    "JSON": json.dumps,
}
TEXTS = {
    **BODIES,
    "indented JSON": lambda rows: json.dumps(rows, indent=2),
    "JSON object": lambda rows: json.dumps({"name": "a", "start": [0, 0], "map": rows, "v": 1}),
    "JSON strings": lambda rows: json.dumps(joined(rows, symbols=".█").split()),
    "Python": lambda rows: "grid = " + pprint.pformat(rows),
    "Python tuples": lambda rows: repr(tuple(map(tuple, rows))),
    "Python characters": lambda rows: repr([[".#"[cell] for cell in row] for row in rows]),
    "Java": java,
    "NumPy print": lambda rows: numpy_text(str, rows),
    "NumPy repr": lambda rows: numpy_text(repr, rows, np.float32),
    "NumPy booleans": lambda rows: numpy_text(str, rows, bool),
    "pandas CSV": pandas_csv,
    "pandas print": pandas_print,
    "Moving AI": moving_ai,
}
