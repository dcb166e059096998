"""The cards of a YAML or JSON file, however they are grouped."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain

from publish.editing.cards.card_lists import CardList, Importer, Proposal, Slot, TypedCard, headings_for
from publish.importing.card_files import CardFiles
from publish.importing.card_groups import card_nodes
from publish.importing.card_pieces import Pieces, split_cards
from publish.markup.names import fold
from publish.sources.json_reader import read_json
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.problems import Fault, Problems
from publish.sources.yaml_reader import read_yaml
from publish.updating import json_edits, yaml_edits
from publish.updating.splicing.values import Value, as_source, unreadable

Keys = tuple[str | int, ...]
_KEY = "<key>"  # stands for a slot's keys, where the value is the key that the card is typed under


@dataclass(eq=False)
class NestedCard(TypedCard):
    keys: Keys  # from the top of its piece
    home: Node  # what is typed there


def _walk(node: Node, keys: Keys = (), key: Scalar | None = None) -> Iterator[tuple[Keys, Scalar | None, Node]]:
    yield keys, key, node
    if isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _walk(item, (*keys, index))
    elif isinstance(node, Entries):
        for name, value in node.entries.values():
            yield from _walk(value, (*keys, name.text), name)


def _slots(files: CardFiles, heading: Scalar, value: Node, keys: Keys, shared: str) -> Iterator[tuple[str, Slot]]:
    is_mapped = fold(heading.text) in files.importing.columns
    if isinstance(value, Entries) and not is_mapped and files.importing.has_mapped_parts(heading.text):
        for inner, each in value.entries.values():
            named = replace(inner, text=f"{heading.text} {inner.text}")
            yield from _slots(files, named, each, (*keys, inner.text), shared)
        return
    for key, _ in files.renamed(heading, value):
        if key.text in files.keys.lists or isinstance(value, Scalar):
            yield key.text, Slot(heading.text, value, keys, shared)
            continue
        for below, _, leaf in _walk(value):  # a text that is typed as a list of lines, or of abilities
            if isinstance(leaf, Scalar):
                label = " ".join(str(each + 1) if isinstance(each, int) else each for each in (heading.text, *below))
                yield key.text, Slot(label, leaf, (*keys, *below), shared)


def _card(files: CardFiles, raw: Entries, node: Entries, keys: Keys, key: Scalar | None, home: Node) -> NestedCard:
    slots: dict[str, list[Slot]] = {}
    for heading, value in raw.entries.values():
        is_own = value is key or value is home or (isinstance(home, Entries) and home.get(heading.text) is value)
        below: Keys = (heading.text,)
        if value is key:
            below = (_KEY,)
        elif value is home:
            below = ()
        for field, slot in _slots(files, heading, value, below, "" if is_own else "its group"):
            slots.setdefault(field, []).append(slot)
    return NestedCard(node, slots, keys, home)


def _read(importer: Importer, is_json: bool, text: str) -> tuple[list[NestedCard], bool]:
    """The cards, and whether the text has no mistake of syntax."""
    files, problems = importer.files, Problems()
    read = read_json if is_json else read_yaml
    if (root := read(as_source(text), problems)) is None:
        raise unreadable()
    # A mapping starts where its first key does, so a card under a key is known by the key itself.
    homes = list(_walk(root))
    by_key = {key.place: (keys, key, node) for keys, key, node in reversed(homes) if key}
    by_place = {node.place: (keys, key, node) for keys, key, node in reversed(homes) if keys and not key}
    cards = []
    for raw in files.importing.nesting.cards(root) if files.importing.nesting else card_nodes(root):
        if isinstance(raw, Entries) and isinstance(node := files.imported(raw), Entries) and files.is_a_card(node):
            keyed = by_key.get(raw.place) if raw is not root else None
            is_named_by_it = keyed and any(value is keyed[1] for _, value in raw.entries.values())
            home = (keyed if is_named_by_it else by_place.get(raw.place) or keyed) or homes[0]
            cards.append(_card(files, raw, node, *home))
    return cards, not problems.error_count


_read_piece = lru_cache(maxsize=5000)(_read)
_read_whole = lru_cache(maxsize=4)(_read)


class NestedList(CardList):
    """Where it can be, each card is read and changed by its own lines: a long file takes too long for a keystroke."""

    cards: list[NestedCard]

    def __init__(self, importer: Importer, is_json: bool, text: str, *, whole: bool = False) -> None:
        self.importer, self.is_json, self.text = importer, is_json, text
        self.edits = json_edits if is_json else yaml_edits
        self.pieces = None if whole or importer.files.importing.nesting else split_cards(text, is_json=is_json)
        cards = self._by_piece(self.pieces) if self.pieces else None
        self.pieces = self.pieces if cards else None
        self.cards = cards or _read_whole(importer, is_json, text)[0]

    def _by_piece(self, pieces: Pieces) -> list[NestedCard] | None:
        try:
            read = [_read_piece(self.importer, self.is_json, pieces.alone(at)) for at in range(len(pieces.spans))]
        except Fault:
            return None
        if all(len(cards) == 1 and is_clean for cards, is_clean in read):
            return [cards[0] for cards, _ in read]
        return None

    def _edited(self, number: int, edit: Callable[..., str], *arguments: object) -> Proposal:
        def propose() -> CardList:
            new = edit(self.pieces.alone(number) if self.pieces else self.text, *arguments)
            return NestedList(self.importer, self.is_json, self.pieces.with_piece(number, new) if self.pieces else new)

        return propose

    def _whole(self) -> "NestedList":
        return NestedList(self.importer, self.is_json, self.text, whole=True)

    def setting(self, number: int, key: str, part: int, value: Value) -> Iterator[Proposal]:
        card, edited = self.cards[number], partial(self._edited, number)
        slot = card.slot(key, part)
        if slot and slot.keys == (_KEY,):
            yield edited(self.edits.rename_key, card.keys, str(value))
        elif slot and not slot.shared:
            if not value and value != 0 and slot.keys and len(card.slots[key]) == 1:
                yield edited(self.edits.remove, (*card.keys, *slot.keys))
            if isinstance(value, str) and value and isinstance(slot.node, Scalar) and slot.node.text.endswith("\n"):
                value += "\n"  # so that a block of text keeps its mark
            yield edited(self.edits.set_value, (*card.keys, *slot.keys), value)
        else:
            for keys in [slot.keys] if slot else self._keys_for(card, key):
                if isinstance(card.home, Scalar) and not is_blank(card.home):  # a bare name or text becomes a mapping
                    slots = chain(*card.slots.values())
                    bare: dict[str, Value] = {each.heading: card.home.text for each in slots if not each.keys}
                    yield edited(self.edits.set_value, card.keys, bare | {str(keys[0]): value})
                else:
                    yield edited(self.edits.set_value, (*card.keys, *keys), value)

    def _keys_for(self, card: NestedCard | None, key: str) -> list[Keys]:
        """Where a card could have a value that it lacks: first, where the others have theirs."""
        theirs = (slots[0].keys for each in self.cards if len(slots := each.slots.get(key, [])) == 1)
        found = dict.fromkeys([*theirs, *((each,) for each in headings_for(self.importer, key))])
        taken = {keys for keys, _, _ in _walk(card.home)} if card else set()
        return [keys for keys in found if keys not in {(), (_KEY,), *taken} and all(isinstance(k, str) for k in keys)]

    def adding(self, after: int, name: str) -> Iterator[Proposal]:
        whole = self._whole()
        edited = partial(whole._edited, 0)
        keys = whole.cards[after].keys if self.cards else (-1,)
        named = [{str(heading): name} for heading, *below in self._keys_for(None, "name") if not below]
        if keys and isinstance(keys[-1], int):
            yield from (edited(self.edits.insert_item, keys[:-1], keys[-1] + 1, card) for card in named)
        elif keys:
            if len(keys) > 1 and isinstance(keys[-2], int):  # a list of `- Oar: …`
                yield edited(self.edits.insert_item, keys[:-2], keys[-2] + 1, {name: {"count": 1}})
            yield edited(self._with_entry, keys, name)

    def _with_entry(self, text: str, keys: Keys, name: str) -> str:
        # With no value at all, it could be taken for a group.
        return str(self.edits.set_value(self.edits.copy_entry(text, keys, name), (*keys[:-1], name), {"count": 1}))

    def copying(self, number: int, name: str) -> Iterator[Proposal]:
        whole = self._whole()
        edited, keys = partial(whole._edited, 0), whole.cards[number].keys
        if keys and isinstance(keys[-1], int):
            yield edited(self.edits.copy_item, keys)
        elif keys:
            if len(keys) > 1 and isinstance(keys[-2], int):
                copy = (*keys[:-2], keys[-2] + 1, keys[-1])
                yield edited(lambda text: self.edits.rename_key(self.edits.copy_item(text, keys[:-1]), copy, name))
            yield edited(self.edits.copy_entry, keys, name)

    def removing(self, number: int) -> Iterator[Proposal]:
        whole = self._whole()
        keys = whole.cards[number].keys
        if len(keys) > 1 and isinstance(keys[-2], int) and isinstance(keys[-1], str):
            yield whole._edited(0, self.edits.remove, keys[:-1])
        yield whole._edited(0, self.edits.remove, keys)
        yield whole._edited(0, self.edits.remove, keys, True)
