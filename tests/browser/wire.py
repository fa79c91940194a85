"""A tab without a browser: it speaks Streamlit's protocol, so that thirty fit beside the server."""

import base64
import json

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from solver.formats.link import pack_walls


def read_frame(content):
    start = 4 + int.from_bytes(content[:4], "little")

    def array(value):
        if "$" not in value:
            return value
        kind, offset, length = value["$"]
        return np.frombuffer(content[start + offset : start + offset + length], kind)

    return json.loads(content[4:start], object_hook=array)


def request_for(walls, number, **changes):
    """A request for revision `number`. It carries all the walls, which costs the server most."""
    rows, cols = walls.shape
    side = 128 if walls.size <= 128 * 128 else 80
    window = {"top": 0, "left": 0, "bottom": min(rows, side), "right": min(cols, side)}
    return {
        "id": number,
        "lang": "en",
        "dark": False,
        "mode": "solve",
        "chapter": 1,
        "done": [],
        "refresh": False,
        "map": {
            "revision": number,
            "rows": rows,
            "cols": cols,
            "walls": base64.b64encode(pack_walls(walls)).decode(),
            "since": None,
            "offset": 0,
            "target": None,
            "problem": "break",
            "origin": {"name": "map", "address": {}},
        },
        "plane": number - 1,
        "marks": None,
        "windows": [{**window, "fields": ["labels", "sizes", "values", "printed", "theirs"]}],
        "focus": None,
        "lesson": None,
        "ask": None,
        **changes,
    }


class WireTab:
    def __init__(self, server):
        url = server.url.replace("http", "ws") + "_stcore/stream"
        self._socket = connect(
            url, subprotocols=["streamlit"], max_size=None, proxy=None, open_timeout=60
        )
        self._count = 0
        self._exchange(BackMsg(rerun_script={}), None)

    def send(self, walls):
        """The answer to a map, which counts as the next revision."""
        self._count += 1
        state = json.dumps({"request": request_for(walls, self._count)})
        widgets = {"widgets": [{"id": self._widget, "json_value": state}]}
        message = BackMsg(rerun_script={"widget_states": widgets, "fragment_id": self._fragment})
        return self._exchange(message, self._count)["answer"]

    def close(self):
        self._socket.close()

    def _exchange(self, message, number):
        self._socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(timeout=60))
            element = reply.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.HasField("bidi_component"):
                self._widget, self._fragment = element.bidi_component.id, reply.delta.fragment_id
                frame = read_frame(element.bidi_component.bytes)
                if frame.get("id") == number:
                    return frame
