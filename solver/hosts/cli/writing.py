"""Write all of something, to a stream or to a file, or raise OSError."""

import errno
import os
import shutil
import time
from pathlib import Path
from typing import TextIO


def write_stream(stream: TextIO | None, content: bytes | str) -> None:
    """A reader that has left, as `head` does, is no error."""
    if stream is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    if isinstance(content, str):
        # A Windows code page lacks many characters.
        content = content.encode(stream.encoding, errors="replace")
    # Past the buffer: what a failed write left there would fail again as Python exits.
    sink = getattr(stream.buffer, "raw", stream.buffer)
    rest = memoryview(content)
    try:
        stream.flush()
        while rest:
            written = sink.write(rest)
            if written is None:  # a full pipe that does not block
                time.sleep(0.005)
            rest = rest[written:]
    except OSError as error:
        closed_on_windows = os.name == "nt" and error.errno == errno.EINVAL
        if not (isinstance(error, BrokenPipeError) or closed_on_windows):
            raise


def write_file(path: Path, content: bytes) -> None:
    """Write beside the file and rename, so that a failure leaves the old file whole."""
    target = Path(os.path.realpath(path))
    if path.exists() and not (target.is_file() and os.access(target.parent, os.W_OK)):
        path.write_bytes(content)  # a device, a pipe, or a folder that takes no new file
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".wallbreak-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
