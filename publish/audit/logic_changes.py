"""Small changes to a function's logic, each of which can be made in memory and undone."""

import ast
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from publish.playing.rules_code import Function

_OTHER: dict[type, type] = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult},
}
_OPPOSITE = {"min": "max", "max": "min", "any": "all", "all": "any"}
# The first argument of each that only words an event or a refusal.
_WORDING_FROM = {"cite": 0, "refuse": 0, "Refusal": 0, "require": 1, "end": 1, "played": 0}
_LONGEST_QUOTE = 70


@dataclass(frozen=True, eq=False)
class LogicChange:
    function: Function
    kind: str  # "comparison", "operator", "dropped condition", "off by one" or "swapped steps"
    old: ast.expr | ast.stmt
    new: Any  # what takes its place: a node, or for swapped steps the statement after it
    statement: ast.stmt

    @property
    def words(self) -> str:
        if self.kind == "swapped steps":
            return f"{_quoted(self.old)} comes after {_quoted(self.new)}"
        return f"{_quoted(self.old)} becomes {_quoted(self.new)}"


def _quoted(node: ast.AST) -> str:
    text = " ".join(ast.unparse(node).split())
    return f"`{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + '…'}`"


def logic_changes(function: Function) -> Iterator[LogicChange]:
    if function.node.name not in ("__str__", "__repr__"):
        yield from _in_block(function, function.node.body)


def _in_block(function: Function, block: list[ast.stmt]) -> Iterator[LogicChange]:
    # Before accept() there are only checks, whose order decides nothing but which refusal is given.
    accepts = [at for at, each in enumerate(block) if isinstance(each, ast.Expr) and _called(each.value) == "accept"]
    for first, second in pairwise(block[accepts[0] :] if accepts else block):
        if _is_a_step(first) and _is_a_step(second) and _touch(first, second):
            yield LogicChange(function, "swapped steps", first, second, first)
    for statement in block:
        if isinstance(statement, ast.Raise | ast.Assert) or _only_tells(statement):
            continue
        for name, value in ast.iter_fields(statement):
            parts = value if isinstance(value, list) else [value]
            if parts and isinstance(parts[0], ast.stmt):
                yield from _in_block(function, parts)
            elif name in ("cases", "handlers"):
                yield from (change for part in parts for change in _in_block(function, part.body))
            elif name not in ("annotation", "returns", "args", "decorator_list"):
                found = (each for part in parts if isinstance(part, ast.AST) for each in _in_expression(part))
                yield from (LogicChange(function, kind, old, new, statement) for kind, old, new in found)
        yield from (LogicChange(function, *each, statement) for each in _of_statement(statement))


def _called(node: ast.AST) -> str:
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def _only_tells(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return all(map(_only_tells, statement.body + statement.orelse))
    return isinstance(statement, ast.Expr) and _called(statement.value) in ("cite", "played")


def _is_a_step(statement: ast.stmt) -> bool:
    """A call of one of the game's own methods, or a change to what something holds."""
    if isinstance(statement, ast.Expr):
        called = _called(statement.value)
        return called not in ("", "accept", *_WORDING_FROM) and not called.lstrip("_").startswith(("require", "check"))
    targets = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    is_assigning = isinstance(statement, ast.Assign | ast.AugAssign)
    return is_assigning and all(isinstance(each, ast.Attribute | ast.Subscript) for each in targets)


def _touch(first: ast.stmt, second: ast.stmt) -> bool:
    """Whether their order could plainly matter: both are steps of the game, or one sets what the other reads."""

    def is_own_call(statement: ast.stmt) -> bool:
        call = statement.value if isinstance(statement, ast.Expr) else None
        return isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[0] == "self"

    def attributes(statement: ast.stmt, use: type) -> set[str]:
        return {node.attr for node in ast.walk(statement) if isinstance(node, ast.Attribute) and type(node.ctx) is use}

    pairs = ((first, second), (second, first))
    is_read = any(attributes(one, ast.Store) & attributes(other, ast.Load) for one, other in pairs)
    return is_read or (is_own_call(first) and is_own_call(second))


def _of_statement(statement: ast.stmt) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(statement, ast.AugAssign) and type(statement.op) in _OTHER:
        yield "operator", statement, ast.AugAssign(statement.target, _OTHER[type(statement.op)](), statement.value)
    elif isinstance(statement, ast.If) and not isinstance(statement.test, ast.BoolOp) and not _binds(statement.test):
        leaves = isinstance(statement.body[-1], ast.Return | ast.Continue | ast.Break)
        yield "dropped condition", statement.test, ast.Constant(not leaves)


def _binds(node: ast.AST) -> bool:
    return any(isinstance(each, ast.NamedExpr) for each in ast.walk(node))


def _in_expression(node: ast.AST) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(node, ast.JoinedStr):
        return
    yield from _of_expression(node)
    called = _called(node)
    if isinstance(node, ast.Call) and called in _WORDING_FROM:
        parts: list[ast.AST] = [*node.args[: _WORDING_FROM[called]]]
        if called == "require" and node.args and not isinstance(node.args[0], ast.BoolOp) and not _binds(node.args[0]):
            yield "dropped condition", node.args[0], ast.Constant(True)
    else:
        parts = list(ast.iter_child_nodes(node))
    for part in parts:
        yield from _in_expression(part)


def _of_expression(node: ast.AST) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(node, ast.Compare):
        for index, test in enumerate(node.ops):
            tests = [*node.ops[:index], _OTHER[type(test)](), *node.ops[index + 1 :]]
            yield "comparison", node, ast.Compare(node.left, tests, node.comparators)
    elif isinstance(node, ast.BoolOp):
        for dropped in (each for each in node.values if not _binds(each)):
            rest = [each for each in node.values if each is not dropped]
            yield "dropped condition", node, ast.BoolOp(node.op, rest) if len(rest) > 1 else rest[0]
    elif isinstance(node, ast.BinOp) and type(node.op) in _OTHER:
        yield "operator", node, ast.BinOp(node.left, _OTHER[type(node.op)](), node.right)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield "operator", node, node.operand
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _OPPOSITE:
        yield "operator", node, ast.Call(ast.Name(_OPPOSITE[node.func.id], ast.Load()), node.args, node.keywords)
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield "off by one", node, ast.Constant(node.value + 1)


class LoadedCode:
    """The functions of an engine that has been loaded, whose code can be swapped."""

    def __init__(self, package: str) -> None:
        def is_ours(value: Any) -> bool:
            return str(getattr(value, "__module__", "")).partition(".")[0] == package

        found = [
            each
            for each in gc.get_objects()
            if type(each) is FunctionType or type(each).__name__ == "_lru_cache_wrapper"
        ]
        self.caches = [each for each in found if type(each) is not FunctionType and is_ours(each)]
        self.functions: dict[tuple[Path, int], list[FunctionType]] = {}
        for each in (each for each in found if type(each) is FunctionType and is_ours(each)):
            code = each.__code__
            if code.co_name != "<lambda>":
                self.functions.setdefault((Path(code.co_filename), code.co_firstlineno), []).append(each)

    def changed_code(self, change: LogicChange) -> CodeType:
        function = change.function
        with _edited(change):
            module = compile(function.module, str(function.path.resolve()), "exec", dont_inherit=True)
        return next(
            code
            for code in _codes(module)
            if (code.co_name, code.co_firstlineno) == (function.node.name, _first_line(function))
        )

    @contextmanager
    def running(self, function: Function, code: CodeType) -> Iterator[None]:
        loaded = self.functions.get((function.path.resolve(), _first_line(function)), [])
        before = [each.__code__ for each in loaded]
        try:
            for each in loaded:
                # A dropped condition may have held the function's only use of super().
                each.__code__ = code if code.co_freevars == each.__code__.co_freevars else each.__code__
            self.forget()
            yield
        finally:
            for each, old in zip(loaded, before, strict=True):
                each.__code__ = old
            self.forget()

    def forget(self) -> None:
        """Empty the engine's caches, whose answers would hide both a change and the lines that it is on."""
        for cache in self.caches:
            cache.cache_clear()


def _first_line(function: Function) -> int:
    return min([function.node.lineno, *(each.lineno for each in function.node.decorator_list)])


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in (each for each in code.co_consts if isinstance(each, CodeType)):
        yield inner
        yield from _codes(inner)


@contextmanager
def _edited(change: LogicChange) -> Iterator[None]:
    swaps = {id(change.old): change.new}
    if change.kind == "swapped steps":
        swaps[id(change.new)] = change.old
    elif not hasattr(change.new, "lineno"):
        ast.fix_missing_locations(ast.copy_location(change.new, change.old))
    undo = []
    for node in list(ast.walk(change.function.node)):
        for name, value in ast.iter_fields(node):
            if id(value) in swaps or (isinstance(value, list) and any(id(each) in swaps for each in value)):
                undo.append((node, name, value))
                new = [swaps.get(id(each), each) for each in value] if isinstance(value, list) else swaps[id(value)]
                setattr(node, name, new)
    try:
        yield
    finally:
        for node, name, value in undo:
            setattr(node, name, value)
