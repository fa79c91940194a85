"""The engine's protocol as TypeScript, for `tsc`: `python -m tests.protocol_types`."""

import inspect
import types
import typing
from pathlib import Path

import msgspec
import numpy as np

from solver.engine.answering import CALLS
from solver.engine.packet import Blob
from solver.engine.protocol import Failure

OUTPUT = Path(__file__).parents[1] / ".tools" / "protocol.d.ts"
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}
PLAIN[bytes] = "string"  # in base64


class Declarations:
    def __init__(self):
        self.structs = {}
        self.lines = []

    def spell(self, kind, sent=False):
        """A field with a default may be left out of what is `sent` to Python."""
        origin, parts = typing.get_origin(kind), typing.get_args(kind)
        if kind is None or kind in PLAIN:
            return PLAIN[kind or type(None)]
        if kind is Blob:
            return "Uint8Array<ArrayBuffer>"
        if origin is np.ndarray:
            (scalar,) = typing.get_args(parts[1])
            return "Uint8Array<ArrayBuffer>" if scalar is np.uint8 else "Numbers"
        if type(kind).__name__ == "TypeAliasType" or type(origin).__name__ == "TypeAliasType":
            return self.spell(origin.__value__[parts] if origin else kind.__value__, sent)
        if origin is typing.Annotated:
            return self.spell(parts[0], sent)
        if origin is typing.Literal:
            return " | ".join(msgspec.json.encode(each).decode() for each in parts)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(self.spell(part, sent) for part in parts)
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.spell(parts[0], sent)}>"
        if origin is tuple:
            return f"[{', '.join(self.spell(part, sent) for part in parts)}]"
        if origin is dict:
            return f"{{ [key: string]: {self.spell(parts[1], sent)} }}"
        if inspect.isclass(kind) and issubclass(kind, msgspec.Struct):
            return self._declare(kind, sent)
        raise TypeError(f"the protocol has no TypeScript for {kind}")

    def _declare(self, struct, sent):
        name = struct.__name__
        if name not in self.structs:
            self.structs[name] = struct
            config = struct.__struct_config__
            fields = [f"{config.tag_field}: {config.tag!r};"] if config.tag else []
            for field in msgspec.structs.fields(struct):
                optional = "?" if not field.required and (sent or config.omit_defaults) else ""
                fields.append(f"{field.encode_name}{optional}: {self.spell(field.type, sent)};")
            self.lines.append(f"interface {name} {{ {' '.join(fields)} }}")
        assert self.structs[name] is struct, f"two records are named {name}"
        return name


def main():
    declarations, calls = Declarations(), CALLS
    declarations.spell(Failure)
    replies = {name: declarations.spell(call.reply) for name, call in calls.items()}
    requests = {name: declarations.spell(call.request, sent=True) for name, call in calls.items()}
    table = [f"{name}: {{ request: {requests[name]}; reply: {replies[name]} }};" for name in calls]
    numbers = "type Numbers = Uint8Array | Int16Array | Int32Array | Float64Array;"
    lines = [numbers, *declarations.lines, "interface Calls {", *table, "}"]
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text("declare namespace Protocol {\n" + "\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
