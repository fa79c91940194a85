"""A request for every call of the engine, on every problem."""

from solver.check.cases import full_cases
from solver.check.output_link import _pack, link_with_output
from solver.core.grid import Grid
from solver.core.problem import solve_grid
from solver.engine.answering import answer, failure_in
from solver.engine.calls.exploring import DENSITIES
from solver.engine.packet import Blob, pack
from solver.engine.protocol import MapData
from solver.explore.generators import KINDS, Recipe, generate
from solver.formats.judge import write_output
from solver.problems import PROBLEMS
from solver.problems.course import COURSE


def solved(problem, side):
    walls = problem.constraints.fit(generate(Recipe("random", side, side, 0.3, 5)).walls)
    return solve_grid(problem.place_marks(Grid(walls), None).grid, problem)


def map_requests(problem, side):
    """Sizes matter, since NumPy's default integer has 32 bits in a browser."""
    solution = solved(problem, side)
    data = MapData.of(solution.grid)
    about = {"map": data, "problem": problem.name}
    tab = {"tab": f"{side:016x}{problem.name.encode().hex():0>16.16}", "rows": side, "cols": side}
    window = {"top": 0, "left": 0, "bottom": 9, "right": 9, "fields": ["labels", "heat", "printed"]}
    view = {"since": None, "offset": 0, "bits": data.bits, "marks": data.marks, "heat": None}
    view |= {"problem": problem.name, "windows": [window], "explains": True, "focus": (3, 4)}
    yield "view", tab | view
    yield from ((name, tab) for name in ("group_colours", "leave"))
    yield from ((name, about) for name in ("output", "map_measures", "connect_everything"))
    yield "best_walls", about
    yield "map_statistics", about | {"heat": None}
    yield "table", about | {"table": "sizes"}
    wrong = write_output(solution).replace(b"1", b"2").replace(b"3", b"4")
    yield "check_output", about | {"output": Blob(wrong), "anySize": True}


def problem_requests(problem):
    solution, named = solved(problem, 9), {"problem": problem.name}
    about = named | {"map": MapData.of(solution.grid)}
    yield from map_requests(problem, 9)
    yield "share_link", about | {"recipe": {}, "mode": "solve", "position": {}}
    yield "check_aids", named
    yield "search_step", named | {"state": "", "results": [], "stop": False}
    yield "plan_run", about | {"watch": False}
    run = {"key": "board", "cells": 81, "stdout": "0", "stderr": "", "status": 0, "seconds": 0.1}
    yield "judge_run", about | {"result": run}
    yield "lesson_prediction", about | {"cell": None}
    plan = named | {"sizes": [8], "trials": 1, "seed": 0, "kind": "random"}
    yield "sweep_maps", {"plan": plan, "start": len(DENSITIES) - 1}


def reading(file):
    return {"file": Blob(file), "name": "map", "problem": "break", "choices": {}}


def requests():
    for problem in PROBLEMS.values():
        yield from problem_requests(problem)
    solution = solved(PROBLEMS["break"], 9)
    about = {"map": MapData.of(solution.grid), "problem": "break"}
    yield from ((name, {}) for name in ("ping", "setup", "launch_command", "lesson_contents"))
    for kind in KINDS:
        yield "open_map", {"address": {"kind": kind, "rows": "61", "cols": "61", "seed": "7"}}
    for heading in COURSE.contents():
        yield "lesson_chapter", {"map": about["map"], "chapter": heading.number, "wall": None}
    yield "lesson_painting", {"map": about["map"], "question": "5.paint_twice"}
    yield "lesson_file", {"map": about["map"], "title": "숙제"}
    yield "read_file", reading("지도\n# . #\n. . #\n".encode("cp949"))
    yield "decode_source", {"file": Blob("# 주석\n".encode("cp949"))}
    yield "worst_case", {"problem": "maze", "name": next(iter(full_cases(PROBLEMS["maze"]))).name}
    yield "case_pack", {"problem": "maze"}
    link = link_with_output(solution, b"1\n", 2000)
    yield "linked_output", {"value": link.partition("output=")[2].partition("&")[0]}
    verdict = _pack(b'["slow", [["run.no_compile", {}]], null, "full-snake"]')
    yield "linked_verdict", {"problem": "maze", "value": verdict}
    yield "why_no_compilers", {}

    yield "start_program", {"id": "a", "problem": "break", "language": "cpp", "source": ""}
    yield "follow_program", {"id": "a"}
    yield from ((name, about) for name in ("map_png", "worksheet"))
    yield "worksheet_versions", about | {"count": 1}
    yield "figure", about | {"format": "svg", "heat": None, "dark": False, "colours": None}
    slide = {"cell": None, "chapter": 1, "section": 0, "painted": None, "step": 0, "dark": False}
    yield "lesson_picture", about | slide | {"format": "png"}


DRAWING = {"map_png", "worksheet", "worksheet_versions", "figure", "lesson_picture"}
NEED_INSTALL = DRAWING | {"start_program", "follow_program"}


def failures():
    found = ((name, failure_in(answer(name, pack(body)))) for name, body in requests())
    return [(name, failure.message) for name, failure in found if failure]
