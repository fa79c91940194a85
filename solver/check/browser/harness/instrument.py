"""Rewrites a program so that it reports each line that it runs, and the work hidden in a line."""

import ast
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from .execution import FILE
from .hidden import COSTS
from .tables import as_table


class Site(NamedTuple):
    line: int
    kind: str  # "lines", or a kind of hidden work


@lru_cache(maxsize=1)
def instrument(source: str) -> tuple[CodeType, list[Site]]:
    """Code that calls `__tick__` and the other hooks of `meter.py` with an index into the sites."""
    compile(
        source, FILE, "exec", dont_inherit=True
    )  # errors are told of the code as it was written
    rewriter = _Rewriter()
    tree = ast.fix_missing_locations(rewriter.visit(ast.parse(source, FILE)))
    return compile(tree, FILE, "exec", dont_inherit=True), list(rewriter.sites)


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: dict[Site, int] = {}
        self._locals: set[str] | None = None  # None outside functions

    def _hook(self, name: str, node: ast.expr | ast.stmt, kind: str, *args: ast.expr) -> ast.expr:
        site = self.sites.setdefault(Site(node.lineno, kind), len(self.sites))
        call = ast.Call(ast.Name(f"__{name}__", ast.Load()), [ast.Constant(site), *args], [])
        return ast.copy_location(call, node)

    def generic_visit(self, node: ast.AST) -> Any:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                setattr(node, field, [each for line in block for each in self._counted(line)])
        return node

    def _counted(self, line: ast.stmt) -> list[ast.stmt]:
        match line:
            case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__"):
                return [line]  # these must come first
        hooks = [self._hook("tick", line, "lines")]
        match line:
            # CPython appends to a string in place only where it is a function's local.
            case ast.AugAssign(ast.Name(name), ast.Add()) if name not in (self._locals or ()):
                hooks.append(self._hook("text", line, "text", ast.Name(name, ast.Load())))
        return [*(ast.copy_location(ast.Expr(hook), line) for hook in hooks), line]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        inner = list(ast.walk(node))
        stored = {each.id for each in inner if isinstance(each, ast.Name)}
        shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        outer, self._locals = self._locals, stored - shared
        self.generic_visit(node)
        self._locals = outer
        return node

    def visit_While(self, node: ast.While) -> Any:
        self.generic_visit(node)
        node.test = self._after_tick(node.test)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        self.generic_visit(node)
        node.body = self._after_tick(node.body)
        return node

    def _after_tick(self, value: ast.expr) -> ast.expr:
        both = ast.BoolOp(ast.And(), [self._hook("tick", value, "lines"), value])
        return ast.copy_location(both, value)

    def _visit_comprehension(self, node: Any) -> Any:
        fills = isinstance(node, ast.ListComp) and _is_filler(node.elt)
        set_up = as_table(node)
        self.generic_visit(node)
        for loop in node.generators:
            loop.ifs.insert(0, self._hook("tick", node, "filled" if fills else "lines"))
        if set_up is None:
            return node
        return ast.copy_location(
            ast.IfExp(self._hook("set_up", node, "filled"), set_up, node), node
        )

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension

    def visit_match_case(self, node: ast.match_case) -> Any:
        pattern, node.pattern = node.pattern, ast.MatchAs()  # a pattern may hold no call
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        self.generic_visit(node)
        sides = (node.left, node.right)
        if isinstance(node.op, ast.Mult) or (
            isinstance(node.op, ast.Add | ast.Sub | ast.BitOr) and not any(map(_is_number, sides))
        ):
            kind = "fresh" if isinstance(node.op, ast.Mult) else "copy"
            return self._hook("made", node, kind, node)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Del):
            first = node.slice
            if isinstance(first, ast.Constant) and first.value == 0:
                node.value = self._hook("made", node, "shift", node.value)
        elif isinstance(node.ctx, ast.Load) and isinstance(node.slice, ast.Slice):
            return self._hook("made", node, "copy", node)
        return node

    def visit_Compare(self, node: ast.Compare) -> Any:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], ast.In | ast.NotIn):
            return node
        found = self._hook("contains", node, "search", node.left, node.comparators[0])
        if isinstance(node.ops[0], ast.NotIn):
            return ast.copy_location(ast.UnaryOp(ast.Not(), found), node)
        return found

    def visit_Call(self, node: ast.Call) -> Any:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        self.generic_visit(node)
        if name in COSTS:
            node.func = self._hook("call", node, COSTS[name].kind, node.func, ast.Constant(name))
        return node


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def _is_filler(node: ast.expr) -> bool:
    """Whether this is what a new array is filled with: 0, -1, [False] * m and the like."""
    match node:
        case ast.Constant() | ast.UnaryOp(operand=ast.Constant()):
            return True
        case ast.List(items):
            return all(map(_is_filler, items))
        case ast.BinOp(left, ast.Mult(), _) | ast.ListComp(left):
            return _is_filler(left)
    return False
