"""A game's sources, read as if some constants had other values."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from publish.model.rules import Model
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

Route = tuple[str | int, ...]


def under_constants(workspace: Workspace, model: Model) -> Iterator[tuple[Route, Node]]:
    """Everything under `constants`, with its route: each value, and each list and mapping too."""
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
    """A copy of the node with another value at this route."""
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

    def setting(self, file: str, route: Route, value: Node) -> "Sources":
        return replace(self, changes=(*self.changes, (self.root / file, ("constants", *route), value)))
