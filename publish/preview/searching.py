"""The words that find a card."""

from collections.abc import Iterator

from publish.expressions.values import Choice
from publish.model.cards import CardEntry


def words_of(entry: CardEntry) -> str:
    values = vars(entry.card)
    words = [entry.name, entry.type.name.label, *map(str, entry.paragraphs + entry.back_text), str(entry.flavor)]
    for key in ("title", "serial", "rarity", "illustrator", "status"):
        words += _texts(values.get(key))
    displays = {key: each.display for group in (entry.type.fields, entry.type.derived) for key, each in group.items()}
    for key, display in displays.items():
        # A text box's words are here already as they print, without their markup.
        if display.show not in ("text", "back") and key not in ("text", "flavor"):
            words += [display.label] if values.get(key) is True else _texts(values.get(key))
    return " ".join(words)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.label if isinstance(value, Choice) else value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
