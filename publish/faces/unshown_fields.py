"""A card's fields that have no `show`, and that its layout reads all the same."""

from collections.abc import Iterator
from numbers import Real
from typing import NamedTuple

from publish.expressions.values import Choice, Marked, printed
from publish.faces.renderer import FaceRenderer
from publish.model.cards import CardEntry
from publish.model.writer import Writer

SMALL_PRINT = ("illustrator", "serial", "rarity")


class UnshownField(NamedTuple):
    label: str
    value: str  # empty for a plain yes
    signs: list[str]  # the words that are on the face, if it does show there


def unshown_fields(renderer: FaceRenderer, entry: CardEntry) -> Iterator[UnshownField]:
    """Such fields, in the edition's language. One that no layout reads may be the designer's private note."""
    layout = renderer.template(entry.type.look.layout)
    read = layout.card_fields if layout else set()
    values, writer = vars(entry.card), renderer.writer
    displays = {key: each.display for group in (entry.type.fields, entry.type.derived) for key, each in group.items()}
    for key, display in displays.items():
        if display.show or key not in read or key in ("name", "title", "text", "flavor", *SMALL_PRINT):
            continue
        if (value := values.get(key)) is not False and printed(value) and _may_be_printed(value, writer):
            place = entry.place_of(key)
            items = value if isinstance(value, list) else [value]
            words = "" if value is True else writer.say(value, place)
            # A number or a choice may show as pips or a colour.
            signs = [] if isinstance(value, Real | Choice) else [writer.say(each, place) for each in items]
            yield UnshownField(writer.say(display.label, place, "a label on the web page"), words, signs)


def _may_be_printed(value: object, writer: Writer) -> bool:
    """Words that no face has asked for only steer the layout, and need no translating."""
    if not writer.translation or isinstance(value, Real | Choice):
        return True
    items = value if isinstance(value, list) else [value]
    return all(isinstance(each, Marked) or writer.translation.has_met(printed(each)) for each in items)
