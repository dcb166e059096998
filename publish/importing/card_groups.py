"""Finding the cards in a YAML or JSON file, however they are grouped."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from publish.markup.names import fold
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.settings import items_of

Pair = tuple[Scalar, Node]

_LONGEST_NAME = 40
_LABEL_KEYS = ("name", "title", "label")


def card_nodes(root: Node) -> Iterator[Node]:
    """The cards of a file that is a list, a mapping by name, either under one key, or a list under each type."""
    if isinstance(root, Entries) and len(root.entries) == 1:
        [(_, inner)] = root.entries.values()
        by_name = isinstance(inner, Entries) and all(isinstance(card, Entries) for _, card in inner.entries.values())
        root = inner if isinstance(inner, Items) or by_name else root
    if isinstance(root, Items):
        yield from root.items
    elif (
        isinstance(root, Entries) and root.entries and all(isinstance(each, Items) for _, each in root.entries.values())
    ):
        for group, cards in root.entries.values():  # a list for each type
            for card in items_of(cards):
                if isinstance(card, Entries) and "type" not in map(fold, card.entries):
                    card = Entries({**card.entries, "type": (Scalar("type", group.place), group)}, card.place)
                yield card
    elif isinstance(root, Entries) and isinstance(root.get("name"), Scalar):
        yield root
    elif isinstance(root, Entries):
        for name, card in root.entries.values():
            named = {"name": (Scalar("name", name.place), name), **(card.entries if isinstance(card, Entries) else {})}
            yield Entries(named, name.place) if isinstance(card, Entries) or is_blank(card) else card
    elif not root.blank:
        yield root


def holds_mappings(node: Node) -> bool:
    if isinstance(node, Items):
        return any(isinstance(item, Entries) for item in node.items)
    return isinstance(node, Entries) and any(not isinstance(value, Scalar) for _, value in node.entries.values())


def _has_values(mapping: Entries) -> bool:
    return any(isinstance(value, Scalar) and not value.blank for _, value in mapping.entries.values())


def _is_numbered_text(mapping: Entries) -> bool:
    """Whether this is mostly texts by number, as a suit is with `2: Hide a boat.`"""
    values = (value for _, value in mapping.entries.values())
    numbers = sum(key.isdecimal() for key in mapping.entries)
    return numbers * 2 > len(mapping.entries) and all(isinstance(value, Scalar) for value in values)


def _pair(key: str, value: Node) -> dict[str, Pair]:
    return {key: (Scalar(key, value.place), value)}


@dataclass(frozen=True)
class _Group:
    """The groups that a card is in: how many, and the values that they give it."""

    depth: int = 0
    values: dict[str, Pair] = field(default_factory=dict)


@dataclass
class Nesting:
    """How cards are grouped. Keys in `inside` only hold cards, and any other is a group, named by `levels`."""

    inside: Collection[str]
    levels: Sequence[str]
    skips: Callable[[str], bool]

    def cards(self, root: Node) -> Iterator[Node]:
        if isinstance(root, Entries) and any(not isinstance(value, Scalar) for _, value in root.entries.values()):
            # Beside the cards, a lone value is about the file: a title, or a version.
            return self._pairs([pair for pair in root.entries.values() if not isinstance(pair[1], Scalar)], _Group())
        return self._within(root, _Group())

    def _within(self, node: Node, group: _Group) -> Iterator[Node]:
        if isinstance(node, Entries):
            yield from self._pairs(list(node.entries.values()), group)
        elif pairs := self._as_pairs(items_of(node)):
            yield from self._pairs(pairs, group)
        else:
            for item in items_of(node):
                yield from self._item(item, group)

    def _as_pairs(self, items: list[Node]) -> list[Pair]:
        """The mapping that a list of `- Oar: …` is. Empty if its keys repeat, as those of `- name: Oar` do."""
        pairs = [pair for item in items if isinstance(item, Entries) for pair in item.entries.values()]
        if not all(isinstance(item, Entries) and len(item.entries) == 1 for item in items):
            return []
        all_differ = len({key.text for key, _ in pairs}) == len(pairs) > 1
        return pairs if all_differ or any(not isinstance(value, Scalar) for _, value in pairs) else []

    def _item(self, item: Node, group: _Group) -> Iterator[Node]:
        if isinstance(item, Items):
            yield item  # no card, and reported as such
        elif isinstance(item, Scalar):
            if not item.blank:
                is_name = len(item.text) <= _LONGEST_NAME and not item.text.rstrip().endswith((".", "?", "!"))
                yield Entries(_pair("name" if is_name else "text", item) | group.values, item.place)
        elif self._holders(item):
            yield from self._described_group(None, item, group)
        else:
            yield Entries(item.entries | _without(group.values, item), item.place)

    def _pairs(self, pairs: list[Pair], group: _Group) -> Iterator[Node]:
        pairs = [(key, value) for key, value in pairs if not self.skips(key.text)]
        among_cards = any(self._is_card(key, value) for key, value in pairs)
        for key, value in pairs:
            if self._is_card(key, value) or (among_cards and is_blank(value)):
                yield self._keyed_card(key, value, group)
            elif fold(key.text) in self.inside:
                yield from self._within(value, group)
            elif isinstance(value, Entries) and self._holders(value):
                yield from self._described_group(key, value, group)
            else:
                yield from self._within(value, self._deeper(group, key, []))

    def _is_card(self, key: Scalar, value: Node) -> bool:
        if fold(key.text) in self.inside or isinstance(value, Items):
            return False
        if isinstance(value, Scalar):
            return not value.blank
        return _has_values(value) and not self._holders(value) and not _is_numbered_text(value)

    def _keyed_card(self, key: Scalar, value: Node, group: _Group) -> Entries:
        own = value.entries if isinstance(value, Entries) else _pair("text", value)
        card = Entries(_pair("key" if "name" in map(fold, own) else "name", key) | own, key.place)
        return Entries(card.entries | _without(group.values, card), key.place)

    def _holders(self, mapping: Entries) -> list[Node]:
        values = (value for key, value in mapping.entries.values() if fold(key.text) in self.inside)
        return [value for value in values if not isinstance(value, Scalar) or value.blank]

    def _described_group(self, key: Scalar | None, mapping: Entries, group: _Group) -> Iterator[Node]:
        """A group with values of its own, such as `{name: Reeds, color: green, cards: […]}`."""
        holders = self._holders(mapping)
        about = [(name, value) for name, value in mapping.entries.values() if value not in holders]
        texts = [(name, value) for name, value in about if isinstance(value, Scalar) and not value.blank]
        labels = [value for name, value in texts if fold(name.text) in _LABEL_KEYS]
        label = next(filter(None, [*labels, key, *(value for _, value in texts)]), None)
        if label:
            group = self._deeper(group, label, [pair for pair in about if pair[1] is not label])
        for holder in holders:
            yield from self._within(holder, group)

    def _deeper(self, group: _Group, label: Scalar, about: list[Pair]) -> _Group:
        level = self.levels[group.depth] if group.depth < len(self.levels) else level_name(group.depth)
        values = group.values | _pair(level, label)
        for key, value in about:
            values |= _pair(f"{level} {key.text}", value)
        return _Group(group.depth + 1, values)


def level_name(depth: int) -> str:
    return f"group {depth + 1}" if depth else "group"


def _without(values: dict[str, Pair], card: Entries) -> dict[str, Pair]:
    """A group's values without those that the card gives itself."""
    return {key: pair for key, pair in values.items() if key not in card.entries}


def as_lines(node: Node) -> str:
    """A list or a mapping as text, an item to a line. An ability's name leads its line, in bold."""
    if isinstance(node, Scalar):
        return "" if node.blank else node.text.strip()
    if isinstance(node, Items):
        return "\n".join(filter(None, map(as_lines, node.items)))
    parts: list[str] = []
    for key, value in node.entries.values():
        text = as_lines(value).replace("\n", ", ") if isinstance(value, Items) else as_lines(value)
        if text and fold(key.text) in _LABEL_KEYS:
            parts.insert(0, f"**{text}**")
        elif text:
            explains_itself = len(node.entries) > 1 and " " in text
            parts.append(text if explains_itself else f"{key.text.replace('_', ' ').capitalize()}: {text}")
    return " · ".join(parts)
