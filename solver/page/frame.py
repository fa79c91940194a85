"""A frame: JSON with arrays in it, as the one `bytes` value that Streamlit passes on untouched.

Four bytes give the JSON's length. Each array stands there as `{"$": [type, offset, length]}`,
and its bytes follow the JSON. assets/board/sync/frame.js is the reader.
"""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray


def pack_frame(content: Mapping[str, object]) -> bytes:
    blobs: list[bytes] = []

    def place(value: object) -> object:
        if isinstance(value, np.generic):
            return value.item()
        array = np.frombuffer(value, np.uint8) if isinstance(value, bytes) else _narrow(value)
        offset = sum(map(len, blobs))
        blobs.append(array.tobytes())
        return {"$": [array.dtype.name, offset, array.nbytes]}

    header = json.dumps(content, default=place, ensure_ascii=True).encode()
    return b"".join([len(header).to_bytes(4, "little"), header, *blobs])


def _narrow(value: object) -> NDArray[Any]:
    """An array of integers in the smallest type that holds it: a megabyte costs about 25 ms."""
    if not isinstance(value, np.ndarray):
        raise TypeError(f"a frame cannot hold {type(value).__name__}")
    if value.dtype == np.uint8 or not value.size:
        return value.astype(np.uint8, copy=False)
    low, high = value.min(), value.max()
    for kind in (np.uint8, np.int16, np.int32):
        if np.iinfo(kind).min <= low and high <= np.iinfo(kind).max:
            return value.astype(kind, copy=False)
    return value.astype(np.float64)
