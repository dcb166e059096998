"""The small changes that can be made to a function's logic."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from publish.engine.source import name_called
from publish.playing.citations import RULE_ARGUMENT
from publish.playing.rules_code import Function

_OTHER: dict[type, type] = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult},
}
_OPPOSITE = {"min": "max", "max": "min", "any": "all", "all": "any"}
# From this argument on, each of these calls only words an event or a refusal.
_WORDING_FROM = {**RULE_ARGUMENT, "played": 0}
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
    accepts = [
        at for at, each in enumerate(block) if isinstance(each, ast.Expr) and name_called(each.value) == "accept"
    ]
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


def _accepts(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and name_called(statement.value) == "accept"


def _only_tells(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return all(map(_only_tells, statement.body + statement.orelse))
    return isinstance(statement, ast.Expr) and name_called(statement.value) in ("cite", "played")


def _is_a_step(statement: ast.stmt) -> bool:
    """A call of one of the game's own methods, or a change to what something holds."""
    if isinstance(statement, ast.Expr):
        called = name_called(statement.value)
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
    called = name_called(node)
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
