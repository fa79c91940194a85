"""Reading the trace of a recorded run."""


def writes(result, name):
    """Each change to a variable on the map: its line, and the new text of each cell by index."""
    trace = result["trace"]
    number = [each["name"] for each in trace["variables"]].index(name)
    return [(line, dict(c[2])) for line, _, cs in trace["steps"] for c in cs if c[0] == number]
