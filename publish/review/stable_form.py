"""Python code as words that depend on what it does, and not on how it is typed or on the Python that reads it.

`ast.dump` and `ast.unparse` change from release to release. A change here makes every record's code look changed.
"""

import ast
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

from publish.engine.table.methods import PLURAL_TYPES

# For each name that an import binds, its dotted name. One of the engine's own has no dots, and its modules have none.
Imports = Mapping[str, str]
_SAYS_NOTHING = ("ctx", "kind", "type_comment", "annotation", "returns", "type_params", "simple")
_SPECIAL = {ast.Constant, ast.JoinedStr, ast.BoolOp, ast.AnnAssign, ast.Expr, ast.Pass, ast.Import, ast.ImportFrom}


class _Word(str):
    """A word that the form itself adds, as against a text in the code."""


_END_OF_LIST, _END_OF_NODE = _Word("]"), _Word(")")


class StableForm(NamedTuple):
    words: list[str]
    names: set[str]  # those that it reads, of anything
    texts: set[str]


def does_nothing(node: ast.AST) -> bool:
    """Whether a statement is a docstring, `pass` or `...`."""
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def last_name(node: ast.AST) -> str:
    """The `a` of `a`, `b.a`, `a(…)` or `a[…]`."""
    if isinstance(node, ast.Call | ast.Subscript):
        return last_name(node.func if isinstance(node, ast.Call) else node.value)
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def stable_form(nodes: list[ast.AST], imports: Imports, *, has_fields: bool = False) -> StableForm:
    """The code's form. With `has_fields`, a name with only an annotation counts, as it does in a dataclass."""
    writer = _Writer(imports, has_fields)
    writer.write(nodes)
    # A local variable may share an import's name, which is known only once all of it has been read.
    if shadowed := writer.bound & imports.keys():
        writer = _Writer({name: full for name, full in imports.items() if name not in shadowed}, has_fields)
        writer.write(nodes)
    return StableForm(writer.words, writer.names - (writer.bound - writer.attributes), writer.texts)


class _Writer:
    def __init__(self, imports: Imports, has_fields: bool) -> None:
        self.imports = imports
        self.has_fields = has_fields
        self.words: list[str] = []
        self.names: set[str] = set()
        self.attributes: set[str] = set()
        self.bound: set[str] = set()
        self.texts: set[str] = set()

    def write(self, nodes: list[ast.AST]) -> None:
        """Add the nodes' words. It does not recurse, since a long run of `elif` nests deeply."""
        waiting: list[object] = [nodes]
        while waiting:
            value = waiting.pop()
            if type(value) is _Word:
                self.words.append(value)
            elif type(value) is list:
                self.words.append("[")
                waiting += [_END_OF_LIST, *reversed(value)]
            elif isinstance(value, ast.AST):
                waiting += reversed(self.parts(value))
            else:
                self.words.append(hex(value) if type(value) is int else ascii(value))

    def parts(self, node: ast.AST) -> list[object]:
        if isinstance(node, ast.Name | ast.Attribute):
            return self.name(node)
        if type(node) not in _SPECIAL:
            return self.fields(node)
        match node:
            case ast.Constant():
                self.texts.update([node.value] if isinstance(node.value, str) else [])
                return [_Word("Constant"), [node.value]]
            case ast.JoinedStr():
                parts = list(_text_parts(node)) or [ast.Constant("")]
                return [*parts] if all(type(part) is ast.Constant for part in parts) else [_Word("Text"), parts]
            case ast.BoolOp():
                return [_Word(type(node.op).__name__), list(_operands(node))]
            case ast.AnnAssign() if self.has_fields and isinstance(node.target, ast.Name):
                return [_Word("Field"), [node.target, node.value, last_name(node.annotation) == "ClassVar"]]
            case ast.AnnAssign() if node.value:
                return [ast.Assign([node.target], node.value)]
            case ast.Expr() if not does_nothing(node):
                return self.fields(node)
        return []

    def fields(self, node: ast.AST) -> list[object]:
        """A node's fields, without the empty ones, since each release of Python adds some."""
        self.words += [type(node).__name__, "("]
        parts: list[object] = []
        for field in _fields_of(node._fields):
            value = getattr(node, field, None)
            if value is not None and value != []:
                parts += [field, value]
        if isinstance(node, ast.arg):
            self.bound.add(node.arg)
        elif isinstance(node, ast.FunctionDef) and "phrase" in map(last_name, node.decorator_list):
            parts.append(_plural_slots(node))
        return [*parts, _END_OF_NODE]

    def name(self, node: ast.Name | ast.Attribute) -> list[object]:
        """A name in full, so that `math.ceil` is the same as `ceil`, whichever way it was imported."""
        attributes: list[str] = []
        base: ast.expr = node
        while isinstance(base, ast.Attribute):
            attributes.insert(0, base.attr)
            base = base.value
        self.attributes.update(attributes)
        if not isinstance(base, ast.Name):
            self.names.update(attributes)
            return [_Word("Attribute"), [base, *attributes]]
        if isinstance(base.ctx, ast.Store):
            self.bound.add(base.id)
        whole = [*filter(None, self.imports.get(base.id, base.id).split(".")), *attributes]
        self.names.update(whole)
        return [_Word(".".join(whole))]


@cache
def _fields_of(fields: tuple[str, ...]) -> list[_Word]:
    return [_Word(field) for field in sorted(fields) if field not in _SAYS_NOTHING]


def _text_parts(text: ast.JoinedStr) -> Iterator[ast.expr]:
    """An f-string's parts, with its plain text joined, since releases of Python split that differently."""
    for is_plain, run in groupby(text.values, lambda part: isinstance(part, ast.Constant)):
        if not is_plain:
            yield from run
        elif words := "".join(str(part.value) for part in run if isinstance(part, ast.Constant)):
            yield ast.Constant(words)


def _operands(node: ast.BoolOp) -> Iterator[ast.expr]:
    """The operands, flattened, so that `(a and b) and c` is `a and b and c`."""
    for value in node.values:
        yield from _operands(value) if isinstance(value, ast.BoolOp) and type(value.op) is type(node.op) else [value]


def _plural_slots(method: ast.FunctionDef) -> list[str]:
    """The slots that are annotated as lists, and so take all their cards at once. No other annotation counts."""
    slots = (each for each in (*method.args.args, *method.args.kwonlyargs) if each.annotation)
    typed = {each.arg: ast.unparse(each.annotation) for each in slots if each.annotation}
    return [name for name, annotation in typed.items() if any(word in annotation for word in PLURAL_TYPES)]
