"""From a file's bytes to its text: maps, outputs and source files alike."""

import io
import re

from solver.formats.limits import check_bytes

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("utf-8", "utf-8-sig", *_WIDE, "cp949", "cp1252")
_PIECE = 1 << 21  # characters
_EMOJI = re.compile("[\U00010000-\U0010ffff]")
_LONGEST_WITH_EMOJI = 30_000_000  # characters; longer than any map that is drawn in them


def decode_text(data: bytes) -> str:
    """A file's text, with a line feed for every line end and U+FFFD for a byte that is no text.

    Raises `MapError` only if the file is past the size limit.
    """
    import chardet  # slow to load, and clean judge input does not need it

    check_bytes(len(data))
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    file = io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline="")
    # The rest bounds the memory. One emoji would make the whole text take 4 bytes a character.
    is_long = len(data) - 3 * data.count(0xF0) > _LONGEST_WITH_EMOJI
    text = ""
    while piece := file.read(_PIECE):
        for _ in range(2):  # a line end stays in one piece
            piece += file.read(piece.endswith("\r"))
        if is_long and not piece.isascii():
            piece = _EMOJI.sub("\ufffd", piece)
        text += with_line_feeds(piece)
    return text


def with_line_feeds(text: str) -> str:
    if "\r" in text:
        # Windows doubles the return of a line end that is written twice over in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for line_end in "\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text.removesuffix("\x1a")  # the end-of-file mark that `copy` appends
