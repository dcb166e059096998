"""Saying which part of a game cannot be copied, and where the engine puts it there."""

import ast
import copy
import inspect
from collections.abc import Iterator
from io import IOBase

from publish.engine.contents import attributes, items
from publish.engine.source import engine_files
from publish.expressions.values import Fixed
from publish.model.design import Design
from publish.sources.problems import Place

_WHAT_IT_MAY_HOLD = (
    "A game may hold numbers, text, cards, pieces, lists, dicts and objects made of those. Keep an unfinished effect "
    "as a list of the steps that are left, and keep a file or a process outside the game"
)


class Uncopyable(TypeError):
    """A game holds something that cannot be copied. `names` are the attributes that lead to it."""

    def __init__(self, path: str, names: tuple[str, ...], culprit: object) -> None:
        super().__init__(f"the game cannot be copied, because {path} is {_described(culprit)}. {_WHAT_IT_MAY_HOLD}")
        self.names = names

    def place_in(self, design: Design) -> Place | None:
        """The line of the engine that most likely stored the thing that cannot be copied."""
        stores = [
            (is_literal, -self.names.index(name), design.workspace.place(path)._replace(line=line))
            for path, tree in engine_files(design)
            for name, line, is_literal in _stores(tree)
            if name in self.names
        ]
        return min(stores)[-1] if stores else None


def _described(culprit: object) -> str:
    if inspect.isgenerator(culprit):
        return "a generator" if culprit.__name__ == "<genexpr>" else f"a generator, from {culprit.__name__}()"
    if isinstance(culprit, IOBase):
        return "an open file"
    name = type(culprit).__name__
    return "a running process" if name == "Popen" else f"of the type {name}"


def _stores(tree: ast.Module) -> Iterator[tuple[str, int, bool]]:
    """Each attribute that is set or added to, its line, and whether it only gets something like None or []."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign) and node.value:
            targets, value = node.targets if isinstance(node, ast.Assign) else [node.target], node.value
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("append", "insert", "add") and node.args:
            targets, value = [node.func], node.args[-1]
        else:
            continue
        is_literal = not any(isinstance(each, ast.Call | ast.Name) for each in ast.walk(value))
        for each in (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Attribute)):
            yield each.attr, node.lineno, is_literal


def find_uncopyable(game: object) -> Uncopyable | None:
    """The error that names the innermost part of the game that cannot be copied. None if all of it can."""
    seen: dict[int, object] = {}

    def search(value: object, path: str, names: tuple[str, ...]) -> Uncopyable | None:
        if isinstance(value, Fixed) or id(value) in seen:
            return None
        try:
            copy.deepcopy(value, dict(seen))  # so that a way back to its holder is not blamed
        except Exception:
            seen[id(value)] = value
            inside = [(item, f"{path}[{key!r}]", names) for key, item in items(value) or ()]
            inside += [(item, f"{path}.{name}", (*names, name)) for name, item in attributes(value) or ()]
            return next(filter(None, (search(*each) for each in inside)), Uncopyable(path, names, value))
        return None

    return search(game, "self", ())
