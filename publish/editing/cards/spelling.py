"""A value from the form, spelt in the way that the file spells such values."""

import re
from collections.abc import Iterator
from contextlib import suppress

from publish.editing.cards.card_lists import Slot
from publish.editing.cards.open_files import OpenFile
from publish.editing.cards.table_lists import TableList
from publish.expressions.values import Choice
from publish.markup.names import fold
from publish.model.fields import Display, Field
from publish.model.keywords import typed_keywords
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.problems import Fault, Place
from publish.sources.typed import read_flag
from publish.updating.splicing.values import Value, refusal, text_of

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
_TICK = Field("tick", "bool", Display("tick"), Place(""), optional=True)


def fields_of(file: OpenFile, number: int) -> dict[str, Field]:
    """A card's fields, with the built-in ones. A card with no known type has those of the first type."""
    types = file.design.model.types
    card_type = file.type_of(number) or next(iter(types.values()))
    names = tuple(each.name for each in types.values())
    return {
        "type": Field("type", "choice", Display("type"), Place(""), choices=names, optional=len(names) == 1),
        "keywords": Field("keywords", "list", Display("keywords"), Place(""), optional=True, item_type="keyword"),
        **file.reader.fields[card_type.name],
    }


def field_for(field: Field | None, slot: Slot | None) -> Field | None:
    return _TICK if slot and slot.is_tick else field


def items_in(field: Field, node: Node) -> list[str]:
    """A list's items as they are typed."""
    if is_blank(node):
        return []
    if field.item_type == "keyword":
        return [f"{name}: {typed.text}" if name else typed.text for name, typed in typed_keywords(node)]
    if isinstance(node, Scalar):
        return [word.strip() for word in node.text.replace("\n", field.split).split(field.split) if word.strip()]
    if isinstance(node, Entries) or not all(isinstance(item, Scalar) for item in node.items):
        raise refusal("this is not typed as a list of words. Change it in the file itself")
    return [item.text for item in node.items if isinstance(item, Scalar)]


def flag_in(text: str) -> bool | None:
    with suppress(Fault):
        return read_flag(text, "")
    return None


def choice_in(field: Field, text: str) -> Choice | None:
    return next((each for each in field.choices if fold(text) in (fold(each), fold(each.label))), None)


def spelt(file: OpenFile, number: int, key: str, part: int, given: str | list[str]) -> Value:
    slot, is_table = file.typed.cards[number].slot(key, part), isinstance(file.typed, TableList)
    field = field_for(fields_of(file, number).get(key), slot)
    others = [each.node for card in file.typed.cards if (each := card.slot(key, part)) and not is_blank(each.node)]
    if isinstance(given, str):
        return _one(field, field.type, given.strip(), others, is_table) if field and given.strip() else given.strip()
    if field is None or field.type != "list":
        raise refusal("this field is no longer a list. Reload the page")
    like = slot.node if slot and not is_blank(slot.node) else next(iter(others), None)
    items = [item.strip() for item in given if item.strip()]
    if slot and items == items_in(field, slot.node) and isinstance(slot.node, Scalar):
        return slot.node.text
    if is_table or isinstance(like, Scalar):
        return _joined(field, items, like)
    values = [_one(field, field.item_type, item, [], is_table) for item in items]
    return _as_named(items, like) if field.item_type == "keyword" else values


def _one(field: Field, kind: str, text: str, others: list[Node], is_table: bool) -> Value:
    typed: Iterator[str] = (node.text.strip() for node in others if isinstance(node, Scalar))
    if kind == "bool" and (flag := flag_in(text)) is not None:
        word = next((each for each in typed if flag_in(each) is flag), text if is_table else text_of(flag))
        return flag if word == text_of(flag) and not is_table else word
    if kind == "choice" and (choice := choice_in(field, text)) is not None:
        return next((each for each in typed if choice_in(field, each) == choice), str(text))
    if (kind in ("int", "number") or field.key == "zoom") and not is_table:
        if _WHOLE.fullmatch(text):
            return int(text)
        if _DECIMAL.fullmatch(text):
            return float(text)
    return text


def _joined(field: Field, items: list[str], like: Node | None) -> str:
    marks = ",;" if field.item_type == "keyword" else ""
    parting = "|".join(map(re.escape, [*(marks or [field.split]), "\n"]))
    for item in items:
        if inside := re.search(parting, item):
            raise refusal(f'"{item}" would be read as two, because "{inside[0]}" parts the items of this list')
    used = re.search(f" *(?:{parting}) *", like.text.strip()) if isinstance(like, Scalar) else None
    usual = f"{field.split} " if field.split in ",;" else field.split
    return (used[0] if used else usual).join(items)


def _as_named(keywords: list[str], like: Node | None) -> Value:
    """`Rally: Heal 2` is a mapping, where the card has them so."""
    pairs = [each.rpartition(": ")[::2] for each in keywords]
    if isinstance(like, Entries) and all(name for name, _ in pairs) and len(dict(pairs)) == len(pairs):
        return dict(pairs)
    has_mappings = isinstance(like, Items) and any(isinstance(item, Entries) for item in like.items)
    return [
        {name: rest} if name and has_mappings else whole for whole, (name, rest) in zip(keywords, pairs, strict=True)
    ]
