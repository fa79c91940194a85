"""A link that opens Check on a map, with what a program printed for it."""

import base64
import zlib

from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Solution
from solver.formats.link import VERSION, check_version, write_link

_LONGEST_OUTPUT = 1 << 21  # bytes


def link_with_output(solution: Solution, output: bytes | None, longest: int) -> str | None:
    """The output follows the map in the fragment, as `&output=1.` and its zlib stream in base64.

    An output that would make the link too long is left out. None if the map alone does.
    """
    try:
        link = write_link(solution.grid, solution.problem, mode="check")
    except MapError:
        return None
    if output is not None and len(output) < _LONGEST_OUTPUT:
        packed = base64.urlsafe_b64encode(zlib.compress(output, 9)).rstrip(b"=").decode()
        if len(whole := f"{link}&output={VERSION}.{packed}") <= longest:
            return whole
    return link if len(link) <= longest else None


def read_output(value: str) -> bytes:
    """The output in what follows `&output=`."""
    version, _, packed = value.partition(".")
    check_version(version)
    inflater = zlib.decompressobj()
    try:
        output = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), _LONGEST_OUTPUT)
    except (ValueError, zlib.error) as error:
        raise MapError(Message("check.link_damaged")) from error
    if not inflater.eof:
        raise MapError(Message("check.link_damaged"))
    return output
