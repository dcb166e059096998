"""Lists, plurals, and the way between a key and its label."""

import re
import unicodedata
from collections.abc import Iterable

_ASCII_WORD = re.compile("[a-z0-9]+")
BLANK = re.compile(r"\{(\w+)\}")


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [*map(str, words)] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def plural(count: object, one: str, many: str = "") -> str:
    return one if count == 1 else many or f"{one}s"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {plural(count, thing)}"


def filled(pattern: str, /, **values: object) -> str:
    """The pattern with its blanks filled in, as in "Box for {deck}"."""
    return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), pattern)


def label_for(key: str) -> str:
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]


def default_id(name: str) -> str:
    if name.isascii():
        return "_".join(_ASCII_WORD.findall(name.lower().replace("'", "")))
    kept = (letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in re.sub("['’]", "", name.lower()))
    return "_".join("".join(kept).split())


def some(names: Iterable[object], most: int = 6) -> str:
    """A list of the first few names, and how many more there are."""
    words = list(map(str, names))
    return listed(words if len(words) <= most else [*words[: most - 1], f"{len(words) - most + 1:,} more"])


def terminal_width(text: str) -> int:
    """How many columns of a terminal the text takes. A Chinese or Japanese character takes two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
