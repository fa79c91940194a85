"""Write all of something, to a stream or to a file, or raise OSError."""

import errno
import os
import shutil
import time
from contextlib import ExitStack, suppress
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


def write_files(files: dict[Path, bytes]) -> None:
    """Write drafts beside the files and then rename them, so that a failure changes no file.

    The error's `filename` is the path that failed.
    """
    replaced = []
    with ExitStack() as cleanup, ExitStack() as undo:
        try:
            drafts = {}
            for path, content in files.items():
                drafts[path] = _write_draft(path, content, cleanup)
            for path, draft in drafts.items():
                target = Path(os.path.realpath(path))
                if draft is None:
                    path.write_bytes(files[path])
                    continue
                if not target.exists():
                    undo.callback(_remove, target)
                elif len(files) > 1:  # keep the old one, in case a later file fails
                    replaced.append(target.rename(_temporary_beside(target)))
                    undo.callback(replaced[-1].replace, target)
                draft.replace(target)
        except OSError as error:
            error.filename = path
            raise
        undo.pop_all()
    for old in replaced:
        _remove(old)


def _write_draft(path: Path, content: bytes, cleanup: ExitStack) -> Path | None:
    """None for what must be written in place: a device, a pipe, or a file in a read-only folder."""
    target = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    if path.exists() and not (target.is_file() and os.access(target.parent, os.W_OK)):
        return None
    draft = _temporary_beside(target)
    cleanup.callback(_remove, draft)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, draft)
    return draft


def _temporary_beside(target: Path) -> Path:
    return target.with_name(f".wallbreak-{os.urandom(4).hex()}.tmp")


def _remove(path: Path) -> None:
    with suppress(OSError):  # it was renamed, or could not be made
        path.unlink()
