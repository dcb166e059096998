"""What a card's layout is told about the card."""

from collections.abc import Hashable
from typing import Any

from publish.expressions.values import Choice, Record, Split, Symbol, printed
from publish.faces.generated_art import emblem_for
from publish.faces.remembering import Scope, shared
from publish.markup.spans import Wording, joined, plain
from publish.model.card_text import shown
from publish.model.cards import CardEntry
from publish.model.fields import Display
from publish.sources.nodes import Scalar

_NOTHING = Wording()
_TYPED = ("name", "title", "illustrator", "serial", "rarity")


class CardNames:
    """Cards that have a value in common get one object for it, so that a layout can draw it once.

    Such a value points at the first card's line.
    """

    def __init__(self) -> None:
        self._met: dict[Hashable, Any] = {}

    def __call__(self, entry: CardEntry) -> Scope:
        values, met = vars(entry.card), self._met
        tags, art = _tags(entry), entry.art or emblem_for(entry.name)
        return {
            **{key: _NOTHING if values[key] is None else self._words(entry, key, values[key]) for key in _TYPED},
            **({} if entry.has_name else {"name": _NOTHING}),
            "card": entry.card,
            "type": entry.type.name,
            "color": shared(entry.color),
            "art": met.setdefault(art, art),
            "seed": entry.card.id,
            "costs": self._numbers(entry, "cost"),
            "stats": self._numbers(entry, "stat"),
            "tags": met.setdefault(("tags", *(span.text for span in tags)), tags),
            "paragraphs": entry.paragraphs,
            "flavor": entry.flavor,
        }

    def _words(self, entry: CardEntry, key: str, value: object) -> Wording:
        text = printed(value)
        words: Wording = self._met.get((key, text)) or self._met.setdefault((key, text), _typed(entry, key, text))
        return words

    def _numbers(self, entry: CardEntry, where: str) -> list[Record]:
        met, numbers = self._met, []
        for key, display, value in shown(entry, where):
            same = id(entry.type.short_labels[key]), id(value)  # the record keeps the value, and so its id
            numbers.append(met.get(same) or met.setdefault(same, _number(entry, key, display, value)))
        return numbers


def _typed(entry: CardEntry, key: str, text: str) -> Wording:
    node = entry.nodes.get(key)
    return plain(text, source=node if isinstance(node, Scalar) else Scalar(text, entry.place_of(key)))


def _number(entry: CardEntry, key: str, display: Display, value: object) -> Record:
    text = "/".join(map(printed, value)) if isinstance(value, list) and not isinstance(value, Split) else printed(value)
    icon = (value.icon if isinstance(value, Choice) else None) or display.icon
    values = {"key": key, "value": value, "text": _typed(entry, key, text), "icon": icon, "color": display.color}
    zero = value == 0 and not isinstance(value, Symbol)
    return Record(
        display.show, values | {"label": display.label, "zero": zero} | entry.type.short_labels[key]._asdict()
    )


def _tags(entry: CardEntry) -> Wording:
    tags = []
    for key, display, value in shown(entry, "tag"):
        items = value if isinstance(value, list) and not isinstance(value, Split) else [value]
        if display.always_labelled:
            tags.append(_typed(entry, key, f"{display.label.removesuffix(':')}: {', '.join(map(printed, items))}"))
            continue
        for item in items:
            if item is not False:
                named = not isinstance(item, str | bool) and not isinstance(item, Record)
                text = display.label if item is True else f"{display.label} {printed(item)}" if named else printed(item)
                tags.append(_typed(entry, key, text))
    return joined(tags, " · ")
