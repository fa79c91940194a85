"""What depends on the host. These are the defaults, and a host may answer in their place."""

from typing import Annotated, Literal

from msgspec import Meta

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.engine.calls.verdicts import ProgramStep
from solver.engine.protocol import Name, Request, call


@call
def launch_command(request: Request) -> str:
    """What the user types to start the command line."""
    return "wallbreak"


@call
def why_no_compilers(request: Request) -> Literal["site", "shared", "token"] | None:
    """None where this tab may use them. The board sends no code until it has heard so."""
    return "site"


class FollowRequest(Request):
    id: Name  # the board's own, for one press of Run
    stop: bool = False


class StartRequest(FollowRequest, kw_only=True):
    problem: Name
    language: Name
    source: Annotated[str, Meta(max_length=1 << 19)]


@call
def start_program(request: StartRequest) -> ProgramStep:
    raise MapError(Message("site.needs_install"))


@call
def follow_program(request: FollowRequest) -> ProgramStep:
    """It waits a moment for the verdict, so it can be sent again at once."""
    raise MapError(Message("site.needs_install"))
