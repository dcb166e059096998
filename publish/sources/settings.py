"""Reading a YAML mapping whose keys are known. A bad value is reported and reads as missing."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar, is_blank
from publish.sources.problems import Fault, Place, Problems, key_suggestion
from publish.sources.typed import read_choice, read_color, read_flag, read_integer

T = TypeVar("T")


def entries_of(node: Node | None, what: str, problems: Problems) -> list[tuple[Scalar, Node]]:
    if isinstance(node, Entries):
        return list(node.entries.values())
    if node is not None and not is_blank(node):
        problems.error(node.place, "wrong-shape", f'{what} should be a mapping, with lines such as "key: value"')
    return []


def items_of(node: Node | None) -> list[Node]:
    """A list's items. One value on its own is a list of one."""
    if node is None or is_blank(node):
        return []
    return node.items if isinstance(node, Items) else [node]


def longhand(node: Node, key: str) -> Node:
    """The mapping that one value stands for, as `cost: int` does for `cost: {type: int}`."""
    return node if isinstance(node, Entries) else Entries({key: (Scalar(key, node.place), node)}, node.place)


class Settings:
    def __init__(self, node: Node, keys: Collection[str], what: str, problems: Problems) -> None:
        self.place = node.place
        self.what = what
        self.problems = problems
        self.nodes: dict[str, Node] = {}
        self._explained = not isinstance(node, Entries) and not is_blank(node)
        for key, value in entries_of(node, what, problems):
            if key.text in keys:
                self.nodes[key.text] = value
            else:
                hint = key_suggestion(key.text, keys)
                problems.error(key.place, "unknown-key", f'{what} has no key "{key.text}"{hint}')
                self._explained = True

    def __contains__(self, key: str) -> bool:
        return not is_blank(self.nodes.get(key))

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place

    def scalar(self, key: str, *, required: bool = False) -> Scalar | None:
        if key in self.nodes:
            try:
                scalar = as_scalar(self.nodes[key], key)
                scalar.require_whole()
            except Fault as fault:
                self.problems.report(fault, self.place)
                return None
            if not scalar.blank:
                return scalar
        # After an unknown key, a missing one is most likely the same slip.
        if required and not self._explained:
            self.problems.error(self.place, "missing-key", f'{self.what} needs "{key}"')
        return None

    def read(self, key: str, reader: Callable[[str, str], T]) -> T | None:
        if scalar := self.scalar(key):
            with self.problems.at(scalar.place):
                return reader(scalar.text.strip(), key)
        return None

    def text(self, key: str, default: str = "") -> str:
        return self.read(key, lambda text, _: text) or default

    def integer(self, key: str) -> int | None:
        return self.read(key, read_integer)

    def flag(self, key: str, default: bool = False) -> bool:
        flag = self.read(key, read_flag)
        return default if flag is None else flag

    def color(self, key: str) -> str | None:
        return self.read(key, read_color)

    def choice(self, key: str, options: Collection[str], default: str = "") -> str:
        return self.read(key, partial(read_choice, options=options)) or default

    def entries(self, key: str) -> list[tuple[Scalar, Node]]:
        return entries_of(self.nodes.get(key), key, self.problems)

    def items(self, key: str) -> list[Node]:
        return items_of(self.nodes.get(key))

    def scalars(self, key: str) -> list[Scalar]:
        found = []
        for item in self.items(key):
            with self.problems.at(item.place):
                found.append(as_scalar(item, f"each item of {key}"))
        return found
