"""What ICU knows of a language: its capitals, quotation marks and line breaks. English does not wait for it to load."""

import re
from functools import cache
from itertools import accumulate
from typing import Any


def without_region(code: str) -> str:
    """The language alone: pt for pt-BR."""
    return re.split("[-_]", code)[0]


@cache
def is_english(language: str) -> bool:
    return without_region(language) == "en"


@cache
def icu() -> Any:
    import icu

    # For a language that it does not know, ICU would follow this machine's.
    icu.Locale.setDefault(icu.Locale("en"))
    return icu


@cache
def locale_of(language: str) -> Any:
    locale = icu().Locale(language)
    return icu().Locale("en") if locale.isBogus() else locale


def capitals(text: str, language: str) -> str:
    """The text in capitals, by its language's rules: Turkish keeps the dot of its i, and Greek drops its accents."""
    return text.upper() if is_english(language) else str(icu().UnicodeString(text).toUpper(locale_of(language)))


@cache
def quotation_marks(language: str) -> tuple[str, str]:
    """The language's outer pair of marks and its inner pair."""
    data, kinds = icu().LocaleData(locale_of(language).getName()), icu().ULocaleDataDelimiterType
    outer, inner = (kinds.QUOTATION_START, kinds.QUOTATION_END), (kinds.ALT_QUOTATION_START, kinds.ALT_QUOTATION_END)
    return "".join(map(data.getDelimiter, outer)), "".join(map(data.getDelimiter, inner))


def line_starts(text: str, language: str) -> set[int]:
    """Where a line may start, by UAX 14 and, in Thai, Lao, Khmer and Burmese, by a dictionary."""
    # Strict, so that no line starts with a small kana. The preview's threads could not share one breaker.
    breaker = icu().BreakIterator.createLineInstance(icu().Locale(f"{locale_of(language).getBaseName()}@lb=strict"))
    breaker.setText(text)
    ends = set(breaker)
    in_utf_16 = accumulate(1 + (character > "\uffff") for character in text[:-1])
    return {index for index, end in enumerate(in_utf_16, 1) if end in ends}
