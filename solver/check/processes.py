"""Starting a program so that it can be stopped with everything that it starts."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TypeAlias

Process: TypeAlias = subprocess.Popen[bytes]


def _start(command: Sequence[str], stdin: IO[bytes], **options: Any) -> Process:
    pipe = subprocess.PIPE
    return subprocess.Popen(command, bufsize=0, stdin=stdin, stdout=pipe, stderr=pipe, **options)


if sys.platform == "win32":
    from ctypes.wintypes import HANDLE

    _CREATE_SUSPENDED = 0x4
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400
    _PROCESS_ALL_ACCESS = 0x1F0FFF

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    @contextmanager
    def process_tree(command: Sequence[str], stdin: IO[bytes]) -> Iterator[Process]:
        """Run in a job, which Windows ends, children and all, when its handle closes."""
        # The program waits until it is in the job, so that no child starts outside.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        process = _start(command, stdin, creationflags=flags)
        job = _new_job()
        handle = HANDLE(_kernel.OpenProcess(_PROCESS_ALL_ACCESS, False, process.pid))
        try:
            _kernel.AssignProcessToJobObject(job, handle)
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)
            yield process
        finally:
            process.kill()
            _kernel.CloseHandle(job)
            _kernel.CloseHandle(handle)
            process.wait()

    def _new_job() -> HANDLE:
        job = HANDLE(_kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(HANDLE) == 8 else 28))()
        limits[4] = _KILL_ON_CLOSE | _NO_CRASH_DIALOG
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        return job

else:
    _SET_CHILD_SUBREAPER = 36

    @contextmanager
    def process_tree(command: Sequence[str], stdin: IO[bytes]) -> Iterator[Process]:
        """Run in a process group of its own, and kill that group at the end."""
        with _orphans_killed():
            process = _start(command, stdin, start_new_session=True)
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):  # none is left alive
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    @contextmanager
    def _orphans_killed() -> Iterator[None]:
        """On Linux, also adopt and kill the descendants that have left the group."""
        if sys.platform != "linux":
            yield
            return
        prctl, before = ctypes.CDLL(None).prctl, _children()
        prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
        try:
            yield
        finally:
            while orphans := _children() - before:
                for pid in orphans:
                    try:
                        os.kill(pid, signal.SIGKILL)
                        os.waitpid(pid, 0)
                    except OSError:  # it is gone, or has become another user's
                        before.add(pid)
            prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(0))

    def _children() -> set[int]:
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return set()  # the usual case, which spares a walk through every process
        children = set()
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, IndexError):  # the process has just ended
                parent = (folder / "stat").read_bytes().rpartition(b")")[2].split()[1]
                if int(parent) == os.getpid():
                    children.add(int(folder.name))
        return children
