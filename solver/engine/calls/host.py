"""What depends on the host. These are the defaults, and a host may answer in their place."""

from solver.engine.protocol import Request, call


@call
def launch_command(request: Request) -> str:
    """What the user types to start the command line."""
    return "wallbreak"
