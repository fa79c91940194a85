"""A stand-in for a reverse proxy: another port, whose connections are passed on to the server."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pour(source, sink):
    with suppress(OSError):
        while chunk := source.recv(65536):
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def relay_to(port):
    """Gives the relay's own port."""

    class Connection(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as server:
                threading.Thread(target=_pour, args=(self.request, server), daemon=True).start()
                _pour(server, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Connection) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay.server_address[1]
        finally:
            relay.shutdown()
