"""Saying a claim's true value in the form in which the claim was written."""

import re
from collections.abc import Sequence
from fractions import Fraction

from publish.expressions.values import Choice, Split, Symbol, decimal, printed
from publish.language.claims import FOR_NOTHING, IRREPLACEABLE, TIMES, cased_like, list_forms
from publish.language.numbers import COUNTING_WORDS, fraction_in_words, whole_in_words
from publish.markup.names import fold
from publish.model.claims import FRACTION_SIGNS, PERCENT, counting_words, holds


def restated(words: str, value: object, number_words: Sequence[str]) -> str | None:
    """Words that are true of the value, in the form of these. None if it cannot be said in that form."""
    if holds(words, value, number_words):
        return words
    said = _said(words.strip(), value, number_words)
    return said if said and holds(said, value, number_words) else None


def _said(old: str, value: object, number_words: Sequence[str]) -> str | None:
    if isinstance(value, bool):
        return cased_like(old, str(value).lower() if fold(old) in ("true", "false") else printed(value))
    if isinstance(value, Symbol):
        return value.typed
    if isinstance(value, int | Fraction | float):
        return _number(old, Fraction(str(value)) if isinstance(value, float) else Fraction(value), number_words)
    if isinstance(value, set | frozenset):
        return _list(old, sorted(value, key=printed), number_words)
    if isinstance(value, list) or type(value) is tuple:
        return _list(old, value, number_words)
    if isinstance(value, Choice) and old.islower():
        return printed(value).lower()
    return cased_like(old, printed(value))


def _number(old: str, number: Fraction, number_words: Sequence[str]) -> str | None:
    if old in FRACTION_SIGNS:
        return {text: sign for sign, text in FRACTION_SIGNS.items()}.get(str(number), str(number))
    if re.search("[0-9]", old) or not old:
        return _in_digits(old, number)
    if fold(old) in TIMES:
        return next((cased_like(old, word) for word, times in TIMES.items() if times == number), None)
    if fold(old) in IRREPLACEABLE:
        return None
    if counting_words(number_words) is not COUNTING_WORDS:
        own = number.denominator == 1 and 0 <= number < len(number_words)
        return cased_like(old, number_words[int(number)]) if own else printed(number)
    words = whole_in_words(int(number)) if number.denominator == 1 else fraction_in_words(number, fold(old))
    return cased_like(old, words) if words else printed(number)


def _in_digits(old: str, number: Fraction) -> str:
    size = abs(number)
    decimals = re.search(r"\.([0-9]+)", old)
    places = len(decimals[1]) if decimals else 0
    if PERCENT.fullmatch(old):
        digits = decimal(size * 100, places) + old[len(old.rstrip(" %")) :]
    elif (bar := re.search(" ?/ ?| in ", old)) and size.denominator > 1:
        # Chances on two dice stay in 36ths. A fraction that was in its lowest terms is so again.
        top, bottom = (int(re.sub("[^0-9]", "", part) or 1) for part in (old[: bar.start()], old[bar.end() :]))
        kept = bottom and Fraction(top, bottom).denominator != bottom and bottom % size.denominator == 0
        bottom = bottom if kept else size.denominator
        digits = f"{size * bottom}{bar[0]}{bottom}"
    elif places and (size * 10**places).denominator == 1:
        digits = decimal(size, places)
    else:
        digits = f"{int(size):,}" if re.search("[0-9],[0-9]{3}", old) and size.denominator == 1 else printed(size)
    plus, minus = ("+", "−") if old.startswith(("+", "−")) else ("", "-")
    return (minus if number < 0 else plus) + digits


def _list(old: str, items: Sequence[object], number_words: Sequence[str]) -> str | None:
    if not items:
        return cased_like(old, FOR_NOTHING[0])
    forms = list_forms(old, len(items), items.separator if isinstance(items, Split) else None)
    said = ""
    for (form, gap), item in zip(forms, items, strict=True):
        if (words := restated(form, item, number_words)) is None:
            return None
        said += words + gap
    return said
