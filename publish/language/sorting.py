"""The order of names in a glossary, an index or a list of cards, and the letter that each stands under."""

import re
import unicodedata
from functools import cache
from typing import Any

from publish.language.conventions import icu, is_english, locale_of

NO_LETTER = "#"


def alphabetical(name: str, language: str) -> tuple[str, str]:
    """A key that sorts as the language's dictionaries do, with numbers by their size and no regard to punctuation."""
    if is_english(language):
        padded = re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold())
        letters = unicodedata.normalize("NFKD", padded).replace("-", " ")
        return "".join(letter for letter in letters if letter.isalnum() or letter == " "), name
    # By its letter first, since Chinese files Latin names among its own.
    words = _words(name)
    return f"{_index(language).getBucketIndex(words):04}{_collator(language).getSortKey(words).hex()}", name


def initial_of(name: str, language: str) -> str:
    """The letter that a name is listed under, such as Czech's CH. Names in a foreign script share an ellipsis."""
    if is_english(language):
        first = alphabetical(name, language)[0].strip()[:1].upper()
        return first if first.isalpha() else NO_LETTER
    words, index = _words(name), _index(language)
    return str(index.getBucket(index.getBucketIndex(words))[0]) if words[:1].isalpha() else NO_LETTER


def _words(name: str) -> str:
    letters = unicodedata.normalize("NFC", name).replace("-", " ")
    return "".join(each for each in letters if each == " " or unicodedata.category(each)[0] in "LMN").strip()


@cache
def _collator(language: str) -> Any:
    collator = icu().Collator.createInstance(locale_of(language))
    collator.setAttribute(icu().UCollAttribute.NUMERIC_COLLATION, icu().UCollAttributeValue.ON)
    return collator


@cache
def _index(language: str) -> Any:
    index = icu().AlphabeticIndex(locale_of(language))
    index.addLabels(locale_of("en"))
    return index.buildImmutableIndex()
