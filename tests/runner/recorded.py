"""Reading the trace of a recorded run, which must be one that the lesson's types accept."""

import json

import msgspec

from solver.lesson.packing import unpack
from solver.lesson.reader import TraceReader
from solver.lesson.trace import CLEAR, Trace


def trace_of(result):
    return msgspec.json.decode(json.dumps(result["trace"]), type=Trace)


def lines(result):
    reader = TraceReader(trace_of(result))
    return [int(reader.line(step).tag) for step in range(reader.trace.length)]


def variable(trace, name):
    return next(each for each in trace.variables if each.name == name)


def writes(result, name):
    """Each change to a variable: its line, and the new text of each cell by index."""
    trace = trace_of(result)
    layer = variable(trace, name).layer
    log = list(
        zip(
            *(unpack(a).tolist() for a in (layer.changed, layer.shades, layer.numbers)), strict=True
        )
    )
    ends = unpack(layer.ends).tolist()
    return [
        (
            line,
            {
                at: None if shade == CLEAR else trace.texts[n]
                for at, shade, n in log[start + 1 : end]
            },
        )
        for line, start, end in zip(lines(result), [0, *ends], ends, strict=False)
        if start < end
    ]


def items(result, name):
    """Each change to a queue or stack: its line, and the items, the next to be taken first."""
    reader = TraceReader(trace_of(result))
    held, trace = variable(reader.trace, name), reader.trace
    ends = [0, *unpack(held.layer.ends)]
    return [
        (line, [trace.texts[int(chip.words)] for chip in reader.chips(held.strip, step)[0]])
        for step, line in enumerate(lines(result))
        if ends[step] < ends[step + 1]
    ]
