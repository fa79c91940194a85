"""A map from an address, and a link to a map."""

from solver.engine.address import cells_named_by, open_address
from solver.engine.protocol import Cost, IncomingMap, MapRequest, Name, Request, call, cost_of
from solver.formats.link import public_url, write_link
from solver.problems import find_problem


class AddressRequest(Request):
    address: dict[str, str]

    @property
    def cost(self) -> Cost:
        return cost_of(cells_named_by(self.address))


@call
def open_map(request: AddressRequest) -> IncomingMap:
    return open_address(request.address)


class LinkRequest(MapRequest):
    recipe: dict[Name, Name]  # the address that makes the walls, if they are unedited
    mode: Name
    position: dict[Name, Name]


@call
def share_link(request: LinkRequest) -> str:
    """With no public address, the link is relative to the page."""
    grid, problem = request.map.grid(), find_problem(request.problem)
    tail = write_link(grid, problem, request.mode, recipe=request.recipe, position=request.position)
    return public_url() + tail
