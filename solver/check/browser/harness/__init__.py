"""Runs a program inside Pyodide. It imports the standard library alone, and itself relatively.

The server sends these files to the browser as text. Only tests run them under CPython.
"""

import json
from collections.abc import Callable
from typing import Any

from .execution import execute
from .meter import Meter
from .recorder import Recorder
from .rejections import python_rejections
from .tables import Tables
from .trace import make_trace


def handle(request: str, pulse: Callable[[], None] = lambda: None) -> str:
    """Do one job, from JSON to JSON. `pulse` is called now and then while lines are counted.

    A job has `source`, `given` and `outputLimit`. With `lineLimit`, its lines are counted. With
    `walls`, rows of 0 and 1, it is recorded for stepping through.
    """
    job = json.loads(request)
    program = job["source"], job["given"], job["outputLimit"]
    result: dict[str, Any]
    if job.get("walls"):
        recorder = Recorder(len(job["walls"]), len(job["walls"][0]), pulse)
        result = execute(*program, recorder)
        result["trace"] = make_trace(recorder, job["walls"])
    elif job.get("lineLimit"):
        for tables in (Tables(job["given"], pulse), Tables(None, pulse)):
            meter = Meter(job["lineLimit"], pulse, tables)
            result = execute(*program, meter)
            if not tables.was_written:
                break
        result["work"] = meter.work()
    else:
        result = execute(*program)
    return json.dumps(result | {"rejections": python_rejections(job["source"])})
