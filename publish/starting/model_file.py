"""Writing a guessed rules model, with comments that say how to go on."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction

from publish.expressions.values import decimal
from publish.importing.guesses import UNSURE
from publish.importing.options import READ
from publish.language.words import listed
from publish.model.rules import FORMAT
from publish.sources.template_files import CARD_LAYOUTS
from publish.starting.guess import Guess

_HINTS = {
    "card_size": "a name such as poker, bridge, tarot, mini or square, or a size such as 63 x 88 mm",
    "layout": listed(CARD_LAYOUTS, "or"),
    "plain_markdown": "delete this to use values, icons, [[names]] and claims in the rulebook",
    "own_numbers": "or delete this, and the numbers on your headings, to have them numbered for you",
    "encoding": "how the file was saved",
    "pull": "publish pull fetches it again",
    "blank": "cells that mean nothing",
    "unnamed": "what to do with a row that has no name: print or skip",
    "pictures": "a card with no picture takes the one in the art folder that is named so",
    "inside": "keys that only hold cards",
    "groups": "the column that each level of grouping becomes",
    "sections": "rows that are titles",
}
COMMENTS_ABOVE = {
    "import": "# How to read your file.",
    "types": "# Each type may have its own color, icon, fields and checks.",
    "fields": "# `min` and `max` are what your cards have now. `show` is cost, stat, tag, text or back; without it, a\n"
    "# field is not printed.",
}


def as_yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, Fraction):
        return decimal(value, 100).rstrip("0")
    if isinstance(value, str) and re.fullmatch(r"[^\W\d](?:[\w ./-]*:?[\w-]+)?", value) and value != "null":
        return value
    # YAML takes some characters for line breaks, and refuses others.
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff]", lambda odd: f"\\u{ord(odd[0]):04x}", text)


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _line(setting: str, doubt: str = "", hint: str = "") -> str:
    if doubt:
        return f"{setting}  {UNSURE} {one_line(doubt)}"
    return f"{setting}  # {hint}" if hint else setting


def _lines(guess: Guess, title: str, source: str) -> Iterator[str]:
    yield f"# Guessed from {one_line(source)}. Change whatever is wrong."
    yield f"format: {FORMAT}"
    yield f"title: {as_yaml(title)}"
    for key, value in guess.settings.items():
        yield _line(f"{key}: {as_yaml(value)}", guess.doubts.get(key, ""), _HINTS.get(key, ""))
    if guess.icons:
        yield "\n# Type {name} in a card's text. `publish icons WORD` finds others.\nicons:"
        yield from (f"  {as_yaml(name)}: {as_yaml(icon)}" for name, icon in guess.icons.items())
        yield "join_icons: true  # a number, its icon and the name after it stay on one line"
    if guess.types:
        yield f"\n{COMMENTS_ABOVE['types']}\ntypes:"
        yield from (f"  {key}: {as_yaml({'label': label})}" for key, label in guess.types.items())
    if guess.fields:
        yield f"\n{COMMENTS_ABOVE['fields']}\nfields:"
        yield from (f"  {key}: {as_yaml(definition)}" for key, definition in guess.fields.items())
    if lines := list(_import_lines(guess)):
        yield f"\n{COMMENTS_ABOVE['import']}\nimport:"
        yield from lines
    numbers = (key for key, each in guess.fields.items() if each["type"] == "int" and "optional" not in each)
    yield "\n# Next, state a rule that every card must meet:\n# checks:"
    yield example_check(next(numbers, "count"))


def example_check(number: str) -> str:
    return f'#   - require: card.{number} <= 9\n#     message: "has {number} over 9"'


def _import_lines(guess: Guess) -> Iterator[str]:
    if len(guess.sheets) > 1 or any(verdict.key != READ for verdict in guess.sheets.values()):
        yield "  new_sheets: warn"
        yield "  sheets:  # sheet: read, ignore, or the type of its cards"
        yield from (_line(f"    {as_yaml(name)}: {each.key}", each.doubt) for name, each in guess.sheets.items())
    if guess.columns:
        yield "  columns:  # heading: a field, or ignore. Columns with the same field are joined as lines."
        yield from (_line(f"    {as_yaml(name)}: {each.key}", each.doubt) for name, (_, each) in guess.columns.items())
    if guess.replacements:
        yield "  replace:  # your markup: ours"
        for mark, new in guess.replacements.items():
            yield _line(f"    {as_yaml(mark)}: {as_yaml(new)}", guess.doubts.get(mark, ""))
    for key, value in guess.importing.items():
        if key == "skip":
            yield "  skip:  # what is not a card"
            yield from (_line(f"    - {as_yaml(start)}", guess.doubts.get(start, "")) for start in value)
        else:
            yield _line(f"  {key}: {as_yaml(value)}", guess.doubts.get(key, ""), _HINTS.get(key, ""))


def model_text(guess: Guess, title: str, source: str) -> str:
    return "\n".join(_lines(guess, title, source)) + "\n"
