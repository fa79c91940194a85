"""From a file's bytes to its text."""

import codecs

from solver.errors import MapError
from solver.formats.limits import check_bytes
from solver.messages import Message

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode_text(data: bytes) -> str:
    """The text of a file in any common encoding, with a line feed for every line end.

    Raises `MapError` if the file is past the size limit, or is not text.
    """
    check_bytes(len(data))
    text = _decode(data)
    if "\0" in text:
        raise MapError(Message("reading.not_text"))
    return with_line_feeds(text)


def with_line_feeds(text: str) -> str:
    if "\r" in text:
        # Windows doubles the return of a line end that is written twice over in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for line_end in "\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text.removesuffix("\x1a")  # the end-of-file mark that `copy` appends


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise MapError(Message("reading.not_text"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    # With no mark, UTF-16 still shows: every second byte of a digit or a space is zero.
    even, odd = data[0:4096:2], data[1:4096:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return ("utf-16-le",)
    if even.count(0) > len(even) / 2 > odd.count(0):
        return ("utf-16-be",)
    return "utf-8", "cp949", "cp1252"
