"""Ctrl-C ends a command with status 130 and no traceback, whenever it comes."""

import os
import signal
from contextlib import suppress

INTERRUPTED = 130


class Interrupts:
    """Swallows what Ctrl-C raises. Until `started` is set, Ctrl-C ends the process at once."""

    def __init__(self) -> None:
        self.started = False
        self._pressed = False

    def __enter__(self) -> "Interrupts":
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            with suppress(ValueError):  # not the main thread
                signal.signal(signal.SIGINT, self._handle)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if signal.getsignal(signal.SIGINT) == self._handle:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        # A compiled module that is interrupted while it loads raises ImportError instead.
        return self._pressed or isinstance(error, KeyboardInterrupt)

    def _handle(self, *_: object) -> None:
        if not self.started:
            os._exit(INTERRUPTED)  # there is nothing to clean up yet
        self._pressed = True
        raise KeyboardInterrupt
