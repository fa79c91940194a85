"""A tab without a browser: it speaks the engine's protocol, so that a hundred fit beside it."""

import http.client
import json

import numpy as np

from solver.engine.packet import pack
from solver.hosts.server.routes import PACKET
from tests.engine.client import Client


def read_packet(content):
    start = 4 + int.from_bytes(content[:4], "little")

    def array(value):
        if "$" not in value:
            return value
        kind, offset, length = value["$"]
        return np.frombuffer(content[start + offset : start + offset + length], kind)

    return json.loads(content[4:start], object_hook=array)


class WireTab(Client):
    def __init__(self, server, walls):
        super().__init__(walls)
        self._port = server.port

    def call(self, name, request):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=600)
        connection.request(
            "POST", f"/wallbreak/api/{name}", pack(request), {"Content-Type": PACKET}
        )
        response = connection.getresponse()
        content = response.read()
        assert response.status == 200, content
        return read_packet(content)

    def send(self):
        """The break counts of the map's top left corner, as the engine gives them."""
        while not (reply := self.call("view", self.request(fields=["heat"], side=128))):
            self.token = None
        self.token = reply["token"]
        return reply["windows"][0]["heat"]

    def close(self):
        rows, cols = self.walls.shape
        self.call("leave", {"tab": self.tab, "rows": rows, "cols": cols})
