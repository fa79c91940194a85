"""A real server, on this computer alone."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request

from solver.hosts.server.addresses import ALLOWED_HOSTS_VARIABLE
from tests.support import ROOT

# Browser tests reach the server by these too, since a browser trusts a page on 127.0.0.1 more.
OTHER_NAMES = "classroom.test,[::ffff:7f00:1]"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def own_environment(home):
    """For a `Server` that is one person's own, with its files in `home`, and so runs programs."""
    return {ALLOWED_HOSTS_VARIABLE: "", "HOME": str(home), "TMPDIR": str(home)}


class Server:
    """`command` is given the port. By default it is `wallbreak` from this checkout."""

    def __init__(self, *flags, command=None, base_path="", cwd=ROOT, env=None):
        self.port, self._env = free_port(), {ALLOWED_HOSTS_VARIABLE: OTHER_NAMES, **(env or {})}
        self.url = f"http://127.0.0.1:{self.port}/{base_path}"
        command = command or [sys.executable, "-m", "solver", "--no-browser", *flags, "--port"]
        self._command, self._cwd = [*map(str, command), str(self.port)], cwd

    def __enter__(self):
        self._log = tempfile.TemporaryFile()
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            cwd=self._cwd,
            env={**os.environ, **self._env},
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(self.url + "_stcore/health", timeout=2).close()
                return
            except OSError:
                time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def token(self):
        """The latest that it has printed."""
        return re.findall(r"#token=([\w-]+)", self.log)[-1]

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode(errors="replace")
