"""Whether the words of a claim say what its expression gives."""

import re
from collections.abc import Sequence
from fractions import Fraction

from publish.expressions.values import decimal, printed
from publish.language.claims import FOR_NO_ITEMS, FOR_NOTHING, FOR_TRUTH, LIST_GAP
from publish.language.grammar import Grammar
from publish.language.numbers import COUNTING_WORDS, NUMBER_WORDS, read_in_words
from publish.language.speech import Speech, speaking
from publish.markup.names import fold
from publish.sources.problems import Fault
from publish.sources.typed import Number, number_in

FRACTION_SIGNS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
PERCENT = re.compile(r"([+−-]?[0-9]{1,20}(?:\.([0-9]{1,20}))?) ?%")


def _number_said(words: str) -> Number | None:
    words = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", FRACTION_SIGNS.get(words, words))
    parts = [number_in(part) for part in re.split("/| in ", words)]
    if len(parts) == 2 and parts[0] is not None and parts[1]:
        return Fraction(parts[0]) / parts[1]
    return parts[0] if len(parts) == 1 and parts[0] is not None else read_in_words(words)


def _list_agrees(words: str, items: Sequence[object]) -> bool:
    """Whether the words list these items. They are read from the front, since a name may hold a comma or "and"."""
    if len(items) <= 1:
        return agrees(words, items[0]) if items else words in FOR_NO_ITEMS
    gaps = LIST_GAP.finditer(words)
    return any(agrees(words[: gap.start()], items[0]) and _list_agrees(words[gap.end() :], items[1:]) for gap in gaps)


def agrees(words: str, value: object) -> bool:
    words = fold(words)
    if isinstance(value, bool):
        return words in FOR_TRUTH[value]
    if words and words == fold(printed(value)):
        return True
    if isinstance(value, int | Fraction | float):
        exact = Fraction(str(value)) if isinstance(value, float) else Fraction(value)
        if percent := PERCENT.fullmatch(words):
            return number_in(percent[1]) == Fraction(decimal(exact * 100, len(percent[2] or "")))
        return _number_said(words) == exact
    if isinstance(value, set | frozenset):
        return _list_agrees(words, sorted(value, key=printed))
    if isinstance(value, list | tuple):
        return _list_agrees(words, value)
    if value is None:
        return words in FOR_NOTHING
    return isinstance(value, str) and words == fold(value)


def counting_words(own: Sequence[str]) -> dict[str, int]:
    """A game's own number words, or else English's."""
    return COUNTING_WORDS if tuple(own) == NUMBER_WORDS else {fold(word): number for number, word in enumerate(own)}


def holds(words: str, value: object, number_words: Sequence[str]) -> bool:
    """Whether the words agree, in English or in the game's own number words."""
    own = counting_words(number_words)
    in_digits = re.sub(r"\w+", lambda word: str(own.get(word[0], word[0])), fold(words))
    return bool(words.strip()) and (agrees(words, value) or (own is not COUNTING_WORDS and agrees(in_digits, value)))


def says_in(language: Grammar, words: str, value: object) -> bool:
    """Whether the words are this language's for the value, as "trois", "3,5" and "1 et 2" are in French."""
    with speaking(Speech(language, str)):
        forms = [printed(value), *(language.spellings(value) if isinstance(value, int) else ())]
    in_digits = re.sub(r"(?<=\d),(?=\d)", ".", words) if language.number(".") == "," else ""
    return fold(words) in map(fold, forms) or bool(words.endswith("%") and agrees(in_digits, value))


def check_claim(words: str, expression: str, value: object, number_words: Sequence[str]) -> None:
    if not words.strip():
        raise Fault("wrong-claim", f"this claim says nothing. Write [{printed(value)}] before it")
    if not holds(words, value, number_words):
        actual = printed(value) or "nothing"
        if isinstance(value, int | Fraction) and (percent := PERCENT.fullmatch(words.strip())):
            actual = decimal(value * 100, len(percent[2] or "")) + "%"
        raise Fault("wrong-claim", f"the text says {words}, but {' '.join(expression.split())} gives {actual}")
