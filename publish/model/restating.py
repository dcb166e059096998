"""Saying a claim's true value in the form in which the claim was written."""

import re
from collections.abc import Sequence
from fractions import Fraction

from publish.expressions.values import Choice, Split, Symbol, decimal, printed
from publish.markup.names import fold
from publish.model.claims import COUNTING_WORDS, FRACTION_SIGNS, LIST_GAP, PARTS, PERCENT, counting_words, holds

_ENGLISH = {number: word for word, number in COUNTING_WORDS.items()}
# No number can stand where these do: "rolls twice" cannot become "rolls three".
_TIMES = {"once": 1, "twice": 2}
_IRREPLACEABLE = ("double", "both")


def restated(words: str, value: object, number_words: Sequence[str]) -> str | None:
    """The same words if they are true already. None if the value cannot be said in that form."""
    if holds(words, value, number_words):
        return words
    said = _said(words.strip(), value, number_words)
    return said if said and holds(said, value, number_words) else None


def _said(old: str, value: object, number_words: Sequence[str]) -> str | None:
    if isinstance(value, bool):
        return _cased(old, str(value).lower() if fold(old) in ("true", "false") else printed(value))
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
    return _cased(old, printed(value))


def _cased(old: str, new: str) -> str:
    if old.isupper() and sum(map(str.isalpha, old)) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def _number(old: str, number: Fraction, number_words: Sequence[str]) -> str | None:
    if old in FRACTION_SIGNS:
        return {text: sign for sign, text in FRACTION_SIGNS.items()}.get(str(number), str(number))
    if re.search("[0-9]", old) or not old:
        return _in_digits(old, number)
    if fold(old) in _TIMES:
        return next((_cased(old, word) for word, times in _TIMES.items() if times == number), None)
    if fold(old) in _IRREPLACEABLE:
        return None
    if counting_words(number_words) is not COUNTING_WORDS:
        own = number.denominator == 1 and 0 <= number < len(number_words)
        return _cased(old, number_words[int(number)]) if own else printed(number)
    words = _whole_in_words(int(number)) if number.denominator == 1 else _fraction_in_words(old, number)
    return _cased(old, words) if words else printed(number)


def _in_digits(old: str, number: Fraction) -> str:
    size, places = abs(number), len(point[1]) if (point := re.search(r"\.([0-9]+)", old)) else 0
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
    if number < 0:
        return ("−" if old.startswith(("+", "−")) else "-") + digits
    return "+" * old.startswith(("+", "−")) + digits


def _whole_in_words(number: int) -> str:
    """Empty past what a sentence would spell out."""
    if not 0 <= number < 1_000_000:
        return ""
    for scale in (1000, 100):
        if number >= scale:
            times, rest = divmod(number, scale)
            more = f" {'and ' * (rest < 100)}{_whole_in_words(rest)}" if rest else ""
            return f"{_whole_in_words(times)} {_ENGLISH[scale]}{more}"
    return _ENGLISH.get(number) or f"{_ENGLISH[number - number % 10]}-{_ENGLISH[number % 10]}"


def _fraction_in_words(old: str, number: Fraction) -> str:
    part = next((word for word, size in PARTS.items() if size == number.denominator), "")
    if not (part and 0 < number < 1):
        return ""
    if part == "half":
        return part
    count = "a" if number.numerator == 1 and fold(old).split()[0] in ("a", "an", "half") else ""
    count = count + "n" * (part == "eighth") if count else _whole_in_words(number.numerator)
    return f"{count}{'-' if '-' in old and len(count) > 2 else ' '}{part}{'s' * (number.numerator > 1)}"


def _list(old: str, items: Sequence[object], number_words: Sequence[str]) -> str | None:
    if not items:
        return _cased(old, "none")
    forms, gaps = LIST_GAP.split(old), LIST_GAP.findall(old)
    if not forms[0] and gaps:  # a sign, and not a gap
        forms, gaps = [old], []
    if isinstance(items, Split) and not gaps:
        gaps = [items.separator]
    last = gaps[-1] if gaps else " and "
    between = gaps[0] if len(gaps) > 1 else ", " if re.search("[A-Za-z]", last) else last
    if len(gaps) != len(items) - 1:
        last = last.removeprefix(",") if len(items) == 2 and re.search("[A-Za-z]", last) else last
        gaps = [*[between] * (len(items) - 2), last][: len(items) - 1]
    # A capital that only starts the sentence is not passed on to the items that are added.
    forms += [forms[-1] if len(forms) > 1 or forms[0].isupper() else forms[0].lower()] * len(items)
    said = [restated(form, item, number_words) for form, item in zip(forms, items, strict=False)]
    return None if None in said else "".join(f"{words}{gap}" for words, gap in zip(said, [*gaps, ""], strict=True))
