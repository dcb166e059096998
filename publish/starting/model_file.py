"""Writing a guessed rules model, with comments that say how to go on."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction

from publish.markup.names import fold
from publish.model.rules import FORMAT
from publish.model.values import decimal
from publish.starting.card_list import CardList
from publish.starting.guessing import Guess


def _yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_yaml(key)}: {_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    if isinstance(value, Fraction):
        return decimal(value, 20).rstrip("0")
    plain = isinstance(value, str) and re.fullmatch(r"[^\W\d](?:[\w -]*:?[\w-]+)?", value) and value != "null"
    return str(value) if plain else json.dumps(value, ensure_ascii=False).replace("\x85", " ")


def _comment(text: str) -> str:
    return " ".join(text.split())


def _lines(guess: Guess, cards: CardList, title: str, source: str, look: dict[str, str]) -> Iterator[str]:
    yield f"# Guessed from {_comment(source)}, which stays the source of your cards. Change whatever is wrong."
    yield from (f"format: {FORMAT}", f"title: {_yaml(title)}")
    yield f"card_size: {look['card_size']}  # or poker, bridge, tarot, mini, square, or 63 x 88 mm"
    yield f"layout: {look['layout']}  # bars or classic"
    if guess.icons:
        yield from ("", "# Type {name} in a card's text. `publish icons WORD` finds others.", "icons:")
        yield from (f"  {_yaml(name)}: {icon}" for name, icon in guess.icons.items())
    if guess.types:
        yield from ("", "# Each type may have its own color, icon, fields and checks.", "types:")
        yield from (f"  {key}: {_yaml({'label': label})}" for key, label in guess.types.items())
    if guess.fields:
        yield from (
            "",
            "# `min` and `max` are what your cards have now. `show` is cost, stat, tag or text; without it, a",
        )
        yield from ("# field is not printed.", "fields:")
        yield from (f"  {key}: {_yaml(definition)}" for key, definition in guess.fields.items())
    yield from _import_lines(guess, cards)
    number = next(
        (key for key, each in guess.fields.items() if each["type"] == "int" and "optional" not in each), "count"
    )
    yield from (
        "",
        "# Next, state a rule that every card must meet:",
        "# checks:",
        f"#   - require: card.{number} <= 9",
    )
    yield f'#     message: "has too high a {number}"'


def _import_lines(guess: Guess, cards: CardList) -> Iterator[str]:
    repeated = {column.heading for column in cards.columns.values() if column.repeated}
    columns = {heading: key for heading, key in guess.keys.items() if heading != key or heading in repeated}
    lines = []
    if guess.sheets and (cards.other_tabs or len(guess.sheets) > 1):
        lines.append(f"  sheets: {_yaml(guess.sheets if any(guess.sheets.values()) else list(guess.sheets))}")
    if columns:
        lines.append("  columns:  # heading: field. Columns with the same field are joined as lines.")
        lines += [f"    {_yaml(heading)}: {key}" for heading, key in columns.items()]
    if guess.replacements:
        lines.append("  replace:  # your markup: ours")
        lines += [f"    {_yaml(mark)}: {_yaml(new)}" for mark, new in guess.replacements.items()]
    if guess.blank:
        lines.append(f"  blank: {_yaml(guess.blank)}  # cells that mean nothing")
    if cards.skip:
        lines.append(f"  skip: {_yaml(list(dict.fromkeys(map(fold, cards.skip))))}  # rows that are not cards")
    if lines:
        yield from ("", "# How to read your file.", "import:", *lines)


def model_text(guess: Guess, cards: CardList, title: str, source: str, look: dict[str, str]) -> str:
    return "\n".join(_lines(guess, cards, title, source, look)) + "\n"
