"""Lists, plurals, and the way between a key and its label."""

import re
import unicodedata
from collections.abc import Iterable

_ASCII_WORD = re.compile("[a-z0-9]+")


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = [*words] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def label_for(key: str) -> str:
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]


def default_id(name: str) -> str:
    if name.isascii():
        return "_".join(_ASCII_WORD.findall(name.lower().replace("'", "")))
    kept = (letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in re.sub("['’]", "", name.lower()))
    return "_".join("".join(kept).split())
