"""The values that an edit writes, and what a file means to its reader."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal

from publish.sources.decoding import BYTE_ORDER_MARK, LINE_END
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Place, Problems

Keys = Sequence[str | int]
Single = str | int | float | bool
Value = Single | list["Value"] | dict[str, "Value"]
Meaning = str | list["Meaning"] | dict[str, "Meaning"]
Reader = Callable[[Scalar, Problems], Node | None]


class Quoted(str):
    """Text that was typed in quotes, and keeps them in a copy: among constants, "3" is not 3."""


def refusal(message: str) -> Fault:
    return Fault("cannot-edit", message)


def unreadable() -> Fault:
    return refusal("this file has a mistake that stops it being read. Mend that first")


def as_read(text: str) -> str:
    return unicodedata.normalize("NFC", LINE_END.sub("\n", text))


def as_source(text: str) -> Scalar:
    """A file's text as a reader is given it."""
    text = as_read(text.removeprefix(BYTE_ORDER_MARK))
    return Scalar(text, Place(""), text.split("\n"))


def text_of(value: Single) -> str:
    if isinstance(value, str):
        if re.search("[\ud800-\udfff]", value):
            raise refusal("this text has a broken character. Type it again")
        return as_read(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise refusal(f"{value} is not a number that can be written")
        return format(Decimal(f"{value + 0.0:.15g}"), "f")
    return str(value).lower()


def as_keys(keys: Keys) -> Keys:
    return [text_of(key) if isinstance(key, str) else key for key in keys]


def meant(value: Value) -> Meaning:
    if isinstance(value, list):
        return [meant(item) for item in value]
    if isinstance(value, dict):
        return {as_read(key): meant(item) for key, item in value.items()}
    return text_of(value)


def meaning_of(node: Node) -> Meaning:
    if isinstance(node, Items):
        return [meaning_of(item) for item in node.items]
    if isinstance(node, Entries):
        return {as_read(key): meaning_of(item) for key, (_, item) in node.entries.items()}
    return "" if not node.style and node.blank else as_read(node.text)


def reading(text: str, read: Reader) -> tuple[Meaning | None, Counter[str]]:
    """What a text means, if it can be read, and how many problems of each kind it has."""
    problems = Problems()
    root = read(as_source(text), problems)
    return None if root is None else meaning_of(root), Counter(problem.code for problem in problems)


def keys_at(text: str, read: Reader, line: int, column: int) -> list[str | int]:
    root = read(as_source(text), Problems())
    if root is None:
        raise unreadable()
    place = Place("", line, column)
    seen: set[Node] = set()  # an alias gives the same node again, but it was typed where it came first
    waiting: list[tuple[Node, list[str | int]]] = [(root, [])]
    while waiting:
        node, keys = waiting.pop()
        if node.place == place:
            return keys
        if node in seen:
            continue
        seen.add(node)
        if isinstance(node, Items):
            waiting += reversed([(item, [*keys, index]) for index, item in enumerate(node.items)])
        elif isinstance(node, Entries):
            waiting += reversed([(part, [*keys, key]) for key, entry in node.entries.items() for part in entry])
    raise refusal(f"nothing starts at line {line}, column {column}. The file may have changed")
