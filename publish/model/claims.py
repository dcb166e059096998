"""Whether the words of a claim say what its expression gives."""

import re
from collections.abc import Sequence
from fractions import Fraction

from publish.expressions.values import decimal, printed
from publish.language.numbers import NUMBER_WORDS
from publish.markup.names import fold
from publish.sources.problems import Fault
from publish.sources.typed import Number, number_in

_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
COUNTING_WORDS = (
    {word: number for number, word in enumerate(NUMBER_WORDS)}
    | {word: 30 + 10 * index for index, word in enumerate(_TENS)}
    | {"hundred": 100, "thousand": 1000}
)
_OTHER_WORDS = {"no": 0, "none": 0, "nothing": 0, "a": 1, "an": 1, "once": 1, "twice": 2, "double": 2, "both": 2}
PARTS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "tenth": 10,
}
FRACTION_SIGNS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
PERCENT = re.compile(r"([+−-]?[0-9]{1,20}(?:\.([0-9]{1,20}))?) ?%")
LIST_GAP = re.compile(r",? (?:and then|and|or|then) |, ?| ?[+/] ?", re.IGNORECASE)


def _whole_in_words(words: list[str]) -> int | None:
    for name in ("thousand", "hundred"):
        if name in words:
            at, scale = words.index(name), COUNTING_WORDS[name]
            rest = words[at + 2 :] if words[at + 1 : at + 2] == ["and"] else words[at + 1 :]
            times, more = _whole_in_words(words[:at] or ["one"]), _whole_in_words(rest or ["zero"])
            return None if times is None or more is None or more >= scale else times * scale + more
    numbers = [COUNTING_WORDS.get(word, -1) for word in words]
    if len(numbers) == 2 and numbers[0] >= 20 and 0 < numbers[1] < 10:
        return sum(numbers)
    return (COUNTING_WORDS | _OTHER_WORDS).get(" ".join(words))


def _number_in_words(words: list[str]) -> Number | None:
    if part := PARTS.get(words[-1].removesuffix("s")):
        count = _whole_in_words(words[:-1] or ["one"])
        return None if count is None else Fraction(count, part)
    return _whole_in_words(words)


def _number_said(words: str) -> Number | None:
    words = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", FRACTION_SIGNS.get(words, words))
    parts = [number_in(part) for part in re.split("/| in ", words)]
    if len(parts) == 2 and parts[0] is not None and parts[1]:
        return Fraction(parts[0]) / parts[1]
    return parts[0] if len(parts) == 1 and parts[0] is not None else _number_in_words(re.split("[ -]+", words))


def _list_agrees(words: str, items: Sequence[object]) -> bool:
    """Item by item from the front, since a name may itself hold a comma or an "and"."""
    if len(items) <= 1:
        return agrees(words, items[0]) if items else words in ("", "no", "none", "nothing", "nobody")
    gaps = LIST_GAP.finditer(words)
    return any(agrees(words[: gap.start()], items[0]) and _list_agrees(words[gap.end() :], items[1:]) for gap in gaps)


def agrees(words: str, value: object) -> bool:
    words = fold(words)
    if isinstance(value, bool):
        return words in (("yes", "true") if value else ("no", "false"))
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
    return words in ("nobody", "none", "nothing") if value is None else isinstance(value, str) and words == fold(value)


def counting_words(own: Sequence[str]) -> dict[str, int]:
    """A game's own number words, or else English's."""
    return COUNTING_WORDS if tuple(own) == NUMBER_WORDS else {fold(word): number for number, word in enumerate(own)}


def holds(words: str, value: object, number_words: Sequence[str]) -> bool:
    """Whether the words agree, in English or in the game's own number words."""
    own = counting_words(number_words)
    in_digits = re.sub(r"\w+", lambda word: str(own.get(word[0], word[0])), fold(words))
    return bool(words.strip()) and (agrees(words, value) or (own is not COUNTING_WORDS and agrees(in_digits, value)))


def check_claim(words: str, expression: str, value: object, number_words: Sequence[str]) -> None:
    if not words.strip():
        raise Fault("wrong-claim", f"this claim says nothing. Write [{printed(value)}] before it")
    if not holds(words, value, number_words):
        actual = printed(value) or "nothing"
        if isinstance(value, int | Fraction) and (percent := PERCENT.fullmatch(words.strip())):
            actual = decimal(value * 100, len(percent[2] or "")) + "%"
        raise Fault("wrong-claim", f"the text says {words}, but {' '.join(expression.split())} gives {actual}")
