"""What a card's layout is told about the card."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from publish.expressions.values import Choice, Record, Split, Symbol, printed
from publish.faces.emblems import emblem_for
from publish.faces.remembering import Scope, shared
from publish.language.conventions import capitals
from publish.language.speech import Said
from publish.markup.spans import Wording, joined, plain
from publish.model.card_text import shown
from publish.model.cards import CardEntry
from publish.model.fields import Display
from publish.model.rules import CardType
from publish.model.short_labels import ShortLabel, short_labels
from publish.model.writer import Writer
from publish.sources.nodes import Scalar

_NOTHING = Wording()
_TYPED = ("name", "title", "illustrator", "serial", "rarity")


class CardNames:
    """Cards that have a value in common get one object for it, so that a layout can draw it once.

    Such a value points at the first card's line.
    """

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self._met: dict[Hashable, Any] = {}

    def __call__(self, entry: CardEntry) -> Scope:
        values, met = vars(entry.card), self._met
        tags, art = _tags(entry, self.writer), entry.art or emblem_for(entry.name)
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
        is_own = key in ("illustrator", "serial") or (key == "name" and not entry.has_name)
        text = printed(value) if is_own else self.writer.say(value, entry.place_of(key))
        if key == "illustrator" and text == "generated":  # which is nobody's name
            text = self.writer.words("generated")
        if (key, text) not in self._met:
            self._met[key, text] = _typed(entry, key, text)
        words: Wording = self._met[key, text]
        return words

    def _numbers(self, entry: CardEntry, where: str) -> list[Record]:
        """The card's costs, or its stats. Types that show a number alike share it, unless it is to be translated."""
        owner = entry.type if self.writer.translation else None
        numbers = []
        for key, display, value in shown(entry, where):
            look = key, where, display.label, display.color, entry.type.short_labels[key]
            # By identity, since 1 and +1 are equal. The record keeps the value, and so its id.
            same = owner, look, id(display.icon), id(value)
            if same not in self._met:
                self._met[same] = self._number(entry, key, display, value)
            numbers.append(self._met[same])
        return numbers

    def _number(self, entry: CardEntry, key: str, display: Display, value: object) -> Record:
        say = self.writer.say
        is_list = isinstance(value, list) and not isinstance(value, Split)
        text = "/".join(map(say, value)) if is_list else say(value, entry.place_of(key))  # type: ignore[call-overload]
        values = {
            "key": key,
            "value": value,
            "text": _typed(entry, key, text),
            "icon": (value.icon if isinstance(value, Choice) else None) or display.icon,
            "color": display.color,
            "label": display.label,
            "zero": value == 0 and not isinstance(value, Symbol),
        }
        return Record(display.show, values | self._short_labels(entry.type)[key]._asdict())

    def _short_labels(self, card_type: CardType) -> dict[str, ShortLabel]:
        """The type's short labels, which each language makes from its own labels."""
        if not self.writer.translation:
            return card_type.short_labels
        if card_type not in self._met:
            say, displays = self.writer.say, {}
            for key, each in card_type.numbers.items():
                place = (card_type.fields[key].place if key in card_type.fields else None) or each.short_place
                short = say(each.short, each.short_place, f"short for {each.label}")
                label = capitals(say(each.label, place, "a label on the cards"), self.writer.translation.code)
                displays[key] = replace(each, label=label, short=short)
            self._met[card_type] = {key: ShortLabel(*map(Said, each)) for key, each in short_labels(displays).items()}
        labels: dict[str, ShortLabel] = self._met[card_type]
        return labels


def _typed(entry: CardEntry, key: str, text: str) -> Wording:
    node = entry.nodes.get(key)
    return plain(text, source=node if isinstance(node, Scalar) else Scalar(text, entry.place_of(key)))


def _tags(entry: CardEntry, writer: Writer) -> Wording:
    tags, say = [], writer.say
    for key, display, value in shown(entry, "tag"):
        items = value if isinstance(value, list) and not isinstance(value, Split) else [value]
        place = entry.place_of(key)
        if display.always_labelled:
            words = ", ".join(say(item, place) for item in items)
            tags.append(_typed(entry, key, f"{say(display.label).removesuffix(':')}: {words}"))
            continue
        for item in items:
            if item is True:
                tags.append(_typed(entry, key, say(display.label, place)))
            elif item is not False:
                label = "" if isinstance(item, str | Record) else say(display.label, place)  # a number needs one
                tags.append(_typed(entry, key, f"{label} {say(item, place)}".lstrip()))
    return joined(tags, " · ")
