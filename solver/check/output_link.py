"""A link that opens Check on a map, with what a program printed for it or with its verdict."""

import base64
import zlib
from typing import Annotated

import msgspec

from solver.check.conclusion import Conclusion
from solver.check.stress import Search
from solver.core.errors import MapError
from solver.core.messages import Message
from solver.core.problem import Solution
from solver.formats.link import VERSION, check_version, write_link

_LONGEST_OUTPUT = 1 << 21  # bytes
# Anyone can write a link, so it cannot make the page recommend a command, or say much else.
_Name = Annotated[str, msgspec.Meta(pattern="^(?!command)")]
_Word = Annotated[str, msgspec.Meta(max_length=60)]


class _Sentence(msgspec.Struct, array_like=True):
    """A message by its key, so that a link opens in its reader's language."""

    key: str
    values: dict[_Name, "_Sentence | _Word | int | float"]

    @classmethod
    def of(cls, message: Message) -> "_Sentence":
        values = message.values.items()
        parts = {name: cls.of(each) if isinstance(each, Message) else each for name, each in values}
        return cls(message.key, parts)  # type: ignore[arg-type]

    def message(self) -> Message:
        values = self.values.items()
        parts = {
            name: each.message() if isinstance(each, _Sentence) else each for name, each in values
        }
        return Message(self.key, **parts)


class LinkedVerdict(msgspec.Struct, array_like=True):
    verdict: str
    sentences: list[_Sentence]  # the headline, and perhaps the cause
    chapter: int | None
    case: str | None = None  # names the map, where it is too large for the link


def link_to_verdict(search: Search, found: Conclusion, longest: int) -> str | None:
    """With the output where that can be judged again, and else with the verdict's words.

    It holds no error text, which may quote the source.
    """
    failure = found.failure
    assert failure is not None
    if failure.report and (link := link_with_output(failure.solution, failure.run.stdout, longest)):
        return link
    sentences = [_Sentence.of(each) for each in (found.headline, found.cause) if each]
    verdict = LinkedVerdict(found.verdict, sentences, found.chapter)
    link = _link(failure.solution, "verdict", msgspec.json.encode(verdict), longest)
    case = search.failed_case
    if link or not case or case.name != failure.trial.key:
        return link
    verdict.case = case.name
    query = f"?v={VERSION}&problem={search.problem.name}&mode=check"
    return f"{query}#verdict={_pack(msgspec.json.encode(verdict))}"


def link_with_output(solution: Solution, output: bytes, longest: int) -> str | None:
    return _link(solution, "output", output, longest) if len(output) < _LONGEST_OUTPUT else None


def _link(solution: Solution, name: str, content: bytes, longest: int) -> str | None:
    """The content follows the map in the fragment. None if the link would be too long."""
    try:
        link = write_link(solution.grid, solution.problem, mode="check")
    except MapError:
        return None
    link += f"&{name}={_pack(content)}"
    return link if len(link) <= longest else None


def _pack(content: bytes) -> str:
    return f"{VERSION}." + base64.urlsafe_b64encode(zlib.compress(content, 9)).rstrip(b"=").decode()


def read_verdict(value: str, lang: str) -> tuple[LinkedVerdict, list[str]]:
    """What follows `verdict=`, with its sentences in `lang`."""
    content = read_output(value)
    try:
        verdict = msgspec.json.decode(content, type=LinkedVerdict)
        headline, *causes = (each.message() for each in verdict.sentences)
        said = headline, *(Message("stress.cause", cause=cause) for cause in causes)
        return verdict, [each.text(lang) for each in said]
    except (msgspec.DecodeError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise MapError(Message("check.link_damaged")) from error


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
