"""Where a language lets a word be hyphenated."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyphen import Pyphen

_REGIONS = {"en": "en_US", "pt": "pt_PT"}


@cache
def _patterns(language: str) -> "Pyphen | None":
    import pyphen

    name = pyphen.language_fallback(
        _REGIONS.get(language, re.sub(r"[-_](\w\w)$", lambda end: f"_{end[1].upper()}", language))
    )
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None


def can_hyphenate(language: str) -> bool:
    return _patterns(language) is not None


def halves_of(word: str, language: str) -> list[tuple[str, str]]:
    """Each way to part a word, longest start first. In a few languages the spelling changes at the break."""
    patterns = _patterns(language)
    return list(patterns.iterate(word)) if patterns else []
