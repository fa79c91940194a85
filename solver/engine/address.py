"""The map that a page address names: a link's fragment, an example, or a generator's recipe."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from solver.core.errors import MapError, printable
from solver.core.grid import MARKS, Grid
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.engine.protocol import IncomingMap
from solver.explore.generators import KINDS, Recipe, generate
from solver.formats import link
from solver.problems import find_problem
from solver.problems.examples import FIRST, load_example

Number = TypeVar("Number", int, float)

DEFAULT_SIDE = 50
_RECIPE_KEYS = {"kind", "rows", "cols", "density", "seed"}


def open_address(address: Mapping[str, str]) -> IncomingMap:
    """`address` holds the query's values and the fragment's `map`. A bare one gives the tour.

    The board itself sets the marks in the address, so that a bad one does not cost the map.
    """
    link.check_version(address.get("v", link.VERSION))
    if "map" in address:
        return IncomingMap.of(
            Grid(link.read_fragment(address["map"])), "link", {"map": address["map"]}
        )
    if "example" in address:
        name, reading = address["example"], load_example(address["example"])
        return IncomingMap.of(reading.grid, name, {"example": name}, reading.problem)
    if _RECIPE_KEYS & address.keys():
        return _generated(_read_recipe(address), _problem_to_fit(address))
    reading = load_example(FIRST)
    return IncomingMap.of(reading.grid, FIRST, {}, reading.problem)  # a bare address stays bare


def cells_named_by(address: Mapping[str, str]) -> int:
    """Roughly, and without making the map."""
    if size := re.match(r"[0-9]+\.([0-9]{1,4})x([0-9]{1,4})\.", address.get("map", "")):
        return int(size[1]) * int(size[2])
    try:
        recipe = _read_recipe(address)
    except MapError:
        return 0
    return recipe.rows * recipe.cols


def _problem_to_fit(address: Mapping[str, str]) -> Problem | None:
    """The problem whose judge must accept a generated map.

    A share link, or an address with a mark, names a map that was already on someone's board. Its
    walls stay as they were, so they are fitted only if it says that they had been.
    """
    is_existing_map = {"v", *MARKS} & address.keys()
    name = address.get("fit") or (None if is_existing_map else address.get("problem"))
    return find_problem(name) if name else None


def _generated(recipe: Recipe, problem: Problem | None) -> IncomingMap:
    kind = KINDS[recipe.kind]
    address = {"kind": recipe.kind, "rows": str(recipe.rows), "cols": str(recipe.cols)}
    if kind.density is not None:
        address["density"] = str(kind.density if recipe.density is None else recipe.density)
    if kind.seeded:
        address["seed"] = str(recipe.seed)
    name = f"{recipe.kind}-seed{recipe.seed}" if kind.seeded else recipe.kind
    grid = generate(recipe)
    if problem and ((walls := problem.constraints.fit(grid.walls)) != grid.walls).any():
        grid, address["fit"] = Grid(walls), problem.name
    return IncomingMap.of(grid, name, address)


def _read_recipe(address: Mapping[str, str]) -> Recipe:
    def number(name: str, read: Callable[[str], Number], default: Number) -> Number:
        try:
            return read(address[name]) if name in address else default
        except ValueError as error:
            text = printable(address[name][:40])
            raise MapError(Message("link.not_a_number", name=name, text=text)) from error

    problem = _problem_to_fit(address)
    size = DEFAULT_SIDE, DEFAULT_SIDE
    rows, cols = problem.constraints.nearest_size(*size) if problem else size
    return Recipe(
        address.get("kind", "random"),
        number("rows", int, rows),
        number("cols", int, cols),
        number("density", float, 0.0) if "density" in address else None,
        number("seed", int, 0),
    )
