"""The numbers that a text states, in digits or in words, and whether its translation states the same."""

import re
from collections import Counter
from fractions import Fraction

from publish.language.grammar import Grammar
from publish.language.numbers import read_in_words

_DIGITS = re.compile(r"\d+(?:[ \xa0\u202f.,٫٬]\d+)*")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[ \xa0\u202f.,٬]\d{3})+")
_FRACTION = re.compile(r"(\d{1,9}) ?[/⁄／] ?(\d{1,9})")
UNSPACED = re.compile(r"[\u0e00-\u0eff\u2e80-\ud7af]")
# English words that another language may put as a number.
_IMPLIED = {
    0: re.compile(r"(?i)\b(?:no|none|nothing)\b"),
    2: re.compile(r"(?i)\b(?:twice|both|doubles?|second|pairs?|couple|either|half|each other)\b"),
    3: re.compile(r"(?i)\b(?:third|triples?|thrice|trio)\b"),
}
_SHORTEST_STEM = 3
_JOINS_SMALL_WORDS = re.compile("[\u0590-\u06ff]")  # Hebrew and Arabic write "and" as a word's first letter


def _values(digits: str) -> list[Fraction]:
    """The numbers in a run of digits. Each of 3,5 and 3.5 and 1 200 is one number, but 4.3.2 is three."""
    parts = re.split(r"\D", digits)
    if _GROUPED.fullmatch(digits):
        return [Fraction(int("".join(parts)))]
    if len(parts) == 2 and not re.search(r"\s", digits):
        return [int(parts[0]) + Fraction(int(parts[1]), 10 ** len(parts[1]))]
    return [Fraction(int(part)) for part in parts]


def in_order(text: str) -> list[Fraction]:
    """The numbers that a text gives in digits, in order."""
    return [value for digits in _DIGITS.findall(text) if len(digits) < 100 for value in _values(digits)]


def in_digits(text: str) -> Counter[Fraction]:
    return Counter(in_order(text))


def in_words(text: str, language: Grammar) -> Counter[Fraction]:
    """The numbers that a text spells out. Longer names are tried first, so twenty-one is not also twenty and one."""
    text, found = text.casefold(), Counter[Fraction]()
    for word in sorted((word for word in language.counting_words if word in text), key=len, reverse=True):
        pattern = re.escape(word) if UNSPACED.match(word) else rf"(?<!\w){re.escape(word)}(?!\w)"
        if language.is_english:
            pattern += r"(?:-(?:one|two|three|four|five|six|seven|eight|nine)\b)?"
        for said in re.findall(pattern, text):
            found[Fraction(language.counting_words.get(said) or read_in_words(said) or 0)] += 1
        text = re.sub(pattern, " ", text)
    return found


def _implied(text: str, language: Grammar) -> Counter[Fraction]:
    if not language.is_english:
        return Counter()
    return Counter(Fraction(number) for number, words in _IMPLIED.items() for _ in words.findall(text))


def _is_inside_a_word(number: Fraction, text: str, language: Grammar) -> bool:
    """Whether a number is part of a word, as in dreimal and troisième, or may be told by an Arabic noun's ending."""
    if number.denominator != 1:
        return False
    if number in (1, 2) and language.has_a_dual:
        return True
    words = (*language.spellings(int(number)), *language.ordinals(int(number)))
    stems = tuple(word.casefold() for word in words if len(word) >= _SHORTEST_STEM)
    for said in re.findall(r"\w+", text.casefold()):
        is_another = language.counting_words.get(said, number) != number  # as dreizehn is, for drei
        starts = (said, said[1:]) if _JOINS_SMALL_WORDS.match(said) else (said,)
        if not is_another and any(start.startswith(stems) for start in starts):
            return True
    return False


def _shown(number: Fraction) -> str:
    return f"{float(number):g}"


class _Changes:
    """The numbers that a translation loses and adds, in digits or words. An added 1 is often only an article."""

    def __init__(self, original: str, source: Grammar, translated: str, target: Grammar) -> None:
        digits, words = in_digits(original), in_words(original, source)
        new_digits, new_words = in_digits(translated), in_words(translated, target)
        before, after = digits + words + _implied(original, source), new_digits + new_words

        def is_gone(number: Fraction) -> bool:
            return not _is_inside_a_word(number, translated, target)

        self.digits_lost = [each for each in digits - after if is_gone(each)]
        self.words_lost = [each for each in words - after if each > 1 and is_gone(each)]
        self.has_a_new_one = (new_digits - before)[Fraction(1)] > 0
        self.digits_added = [each for each in new_digits - before if each != 1]
        # With no spaces, there is no telling 三 from the 三 in 三角形.
        is_spaced = not UNSPACED.search(translated)
        self.words_added = [each for each in new_words if is_spaced and each > 1 and each not in before]


def difference(original: str, source: Grammar, translated: str, target: Grammar) -> str:
    """What is surely wrong with the translation's numbers."""
    changes = _Changes(original, source, translated, target)
    lost = changes.digits_lost + changes.words_lost
    added = changes.digits_added + changes.words_added + [Fraction(1)] * changes.has_a_new_one
    if lost and added:
        return f"says {_shown(added[0])} where the original says {_shown(lost[0])}"
    if changes.digits_lost:
        return f"leaves out the number {_shown(lost[0])}. If it is there in words, give it in digits"
    return f"says {_shown(added[0])}, which the original does not" if changes.digits_added else ""


def doubt(original: str, source: Grammar, translated: str, target: Grammar) -> str:
    """What may be wrong with its numbers. A number's word may be another word too, as neuf is, or unknown to CLDR."""
    changes = _Changes(original, source, translated, target)
    if changes.words_lost and target.counting_words:
        return f"seems to leave out the number {_shown(changes.words_lost[0])}"
    if changes.words_added and source.counting_words:
        return f"seems to say {_shown(changes.words_added[0])}, which the original does not"
    return ""


def claim_difference(original: str, source: Grammar, translated: str, target: Grammar) -> str:
    """What is wrong with a translated claim. Its words are few, so it must have the same numbers and no others."""
    stated = in_digits(original) + in_words(original, source)
    found = in_digits(translated) + in_words(translated, target)
    if not stated and source.is_english and (number := read_in_words(original.casefold())) is not None:
        # A word such as "no", "twice" or "half" has no fixed translation, but must not become another number.
        allowed = (1, *Fraction(number).as_integer_ratio(), number * 100 if 0 < number < 1 else number)
        is_wrong = any(each not in allowed for each in found)
    else:
        lost = [each for each in stated - found if not _is_inside_a_word(each, translated, target)]
        is_wrong = (
            bool(lost)
            or any(each != 1 for each in (found if stated else in_digits(translated)) - stated)
            or any(each[::-1] in _fractions(translated) for each in _fractions(original) - _fractions(translated))
            or not translated.strip()
        )
    return f'says "{translated}" where the original says "{original}"' if is_wrong else ""


def _fractions(text: str) -> set[tuple[int, int]]:
    return {(int(top), int(bottom)) for top, bottom in _FRACTION.findall(text)}
