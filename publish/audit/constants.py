"""Each value under `constants`, the other values to try in its place, and the sources with one of them changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

from publish.expressions.values import printed
from publish.model.rules import Model
from publish.model.rules_reader import constant
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

Route = tuple[str | int, ...]


@dataclass(frozen=True)
class Constant:
    """One value: a constant, or an entry of a list or mapping inside one."""

    route: Route
    node: Scalar
    value: object

    @property
    def name(self) -> str:
        """As an expression reads it."""
        steps = (
            f"[{step}]" if str(step).isdigit() else f".{step}" if str(step).isidentifier() else f'["{step}"]'
            for step in self.route
        )
        return "rules" + "".join(steps)

    @property
    def number(self) -> int | Fraction | None:
        return self.value if isinstance(self.value, int | Fraction) and not isinstance(self.value, bool) else None

    def other_values(self) -> list[Scalar]:
        """Near ones first. The far ones are for a limit that nothing comes close to."""
        style = ""
        if (number := self.number) is not None:
            step = 1 if isinstance(number, int) else Fraction(1, 10)
            texts = [printed(other) for other in (number + step, number - step, 1, 0, number * 2, number * 10 + 10)]
        elif isinstance(self.value, bool):
            texts = [str(not self.value).lower()]
        else:
            # A square such as F2 is moved before it is made nonsense of.
            text, style = str(self.value), '"'
            moved = [re.sub("[0-9]{1,9}", lambda digits, by=by: str(int(digits[0]) + by), text) for by in (1, -1)]  # type: ignore[misc]
            texts = [*moved, f"{text}x", "x", ""]
        others = [Scalar(text, self.node.place, style=style) for text in dict.fromkeys(texts)]
        return [other for other in others if constant(other, Problems()) != self.value]


def under_constants(workspace: Workspace, model: Model) -> Iterator[tuple[Route, Node]]:
    """Every value, and every list and mapping too."""
    rules = workspace.read_yaml(workspace.root / model.place.file, Problems())
    return _inside(rules.get("constants") if isinstance(rules, Entries) else None)


def _inside(node: Node | None, route: Route = ()) -> Iterator[tuple[Route, Node]]:
    if isinstance(node, Entries):
        for key, (_, value) in node.entries.items():
            yield from _inside(value, (*route, key))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _inside(item, (*route, index))
    if node and route:
        yield route, node


def _with(node: Node, route: Route, value: Node) -> Node:
    if not route or isinstance(node, Scalar):
        return value
    step, rest = route[0], route[1:]
    if isinstance(node, Items):
        items = [_with(item, rest, value) if index == step else item for index, item in enumerate(node.items)]
        return replace(node, items=items)
    key, inner = node.entries[str(step)]
    return replace(node, entries={**node.entries, str(step): (key, _with(inner, rest, value))})


@dataclass(frozen=True)
class Sources(Workspace):
    """A workspace that reads each file once, and can pretend that constants are different. Nothing is written.

    It keeps texts and not their nodes, which readers may alter.
    """

    texts: dict[tuple[Path, str | None], Scalar] = field(default_factory=dict, compare=False)
    changes: tuple[tuple[Path, Route, Node], ...] = ()

    def read_text(self, path: Path, encoding: str | None = None, problems: Problems | None = None) -> Scalar:
        if (path, encoding) not in self.texts:
            self.texts[path, encoding] = super().read_text(path, encoding, problems)
        return self.texts[path, encoding]

    def read_yaml(self, path: Path, problems: Problems, encoding: str | None = None) -> Node | None:
        node = super().read_yaml(path, problems, encoding)
        for file, route, value in self.changes:
            if node and path == file:
                node = _with(node, route, value)
        return node

    def constants(self, model: Model) -> list[Constant]:
        values = ((route, node) for route, node in under_constants(self, model) if isinstance(node, Scalar))
        return [Constant(route, node, constant(node, Problems())) for route, node in values]

    def changing(self, changed: Constant, value: Scalar) -> "Sources":
        return self.setting(changed.node.place.file, changed.route, value)

    def setting(self, file: str, route: Route, value: Node) -> "Sources":
        return replace(self, changes=(*self.changes, (self.root / file, ("constants", *route), value)))
